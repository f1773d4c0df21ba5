"""The format as a JSON Schema, made from the models. scenarios/schema.json is a copy.

It describes the plain spelling. The reader takes more, such as keys in capitals.
"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from gunslick.core.game import Json
from gunslick.showdown.scenario.document import FORMAT, Document

ONE_SHAPE = {"oneOf": [{"required": ["rect"]}, {"required": ["outline"]}]}
HIDES = {"properties": {"hides": {"const": True}}, "required": ["hides"]}
ON_FOOT = {"properties": {"mounted": {"const": False}}, "not": {"required": ["at"]}}
# What the models check in code.
CONDITIONS: dict[str, Json] = {
    "Building": ONE_SHAPE,
    "Zone": ONE_SHAPE,
    "Man": {"if": HIDES, "then": ON_FOOT, "else": {"required": ["at"]}},
}
# Pydantic leaves its own words for a bound that follows a validator.
KEYWORDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum"}


class _AsReleased(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        """Other schemas may refer to the definitions by these names."""
        return {"TableSize": "Table", "Wall": "Line"}.get(name) or super().normalize_name(name)


def schema() -> Json:
    refs = "#/definitions/{model}"
    made = _plain(Document.model_json_schema(ref_template=refs, schema_generator=_AsReleased))
    models = made["definitions"] = made.pop("$defs")
    for name, model in {**models, "Document": made}.items():
        model.pop("description", None)
        model |= CONDITIONS.get(name, {})
        for value in model["properties"].values():
            if "$ref" in value:  # draft 7 ignores what stands beside one
                value["allOf"] = [{"$ref": value.pop("$ref")}]
    made["properties"]["format"]["maximum"] = FORMAT
    made["properties"]["picture"]["pattern"] = "^data:image/(jpeg|png|webp);base64,"
    # Draft 7 is the one that TOML editors know.
    dialect = "http://json-schema.org/draft-07/schema#"
    return {"$schema": dialect, "title": "A scenario for Showdown at Gunslick", **made}


def as_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _plain(node: Any) -> Any:
    """Without titles, and without null, which TOML does not have."""
    if isinstance(node, list):
        return [_plain(item) for item in node]
    if not isinstance(node, dict):
        return node
    if {"type": "null"} in node.get("anyOf", ()):
        node = node["anyOf"][0] | {key: node[key] for key in node if key != "anyOf"}
    kept = ((key, value) for key, value in node.items() if key != "title" and value is not None)
    return {KEYWORDS.get(key, key): _plain(value) for key, value in kept}
