"""The format as a JSON Schema, made from the models. scenarios/schema.json is a copy.

It describes the plain spelling. The reader takes more, such as keys in capitals.
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from gunslick.core.game import Json
from gunslick.showdown.scenario.document import FORMAT, Document, Zone
from gunslick.showdown.scenario.formats import NEEDED
from gunslick.showdown.scenario.people import Horse, Man, Side
from gunslick.showdown.scenario.stakes import KEYS
from gunslick.showdown.scenario.tuning import Rules, Weapon
from gunslick.showdown.scenario.values import is_of_format_2


def _has(key: str, **value: Any) -> Json:
    return {"required": [key], **({"properties": {key: value}} if value else {})}


def _lacks(*conditions: Json) -> Json:
    return {"not": {"anyOf": list(conditions)}}


def _either(one: str, other: str) -> Json:
    return {"oneOf": [_has(one), _has(other)]}


def _keys_of(kind: str) -> Json:
    given = {key: _has(key) for key in ("zone", "what", "who")} | {"wins": _has("wins", const=True)}
    wanted = [_has("zone")] if "zone" in KEYS[kind] else []
    wanted += [_either("what", "who")] if kind == "keep" else []
    others = _lacks(*(given[key] for key in given if key not in KEYS[kind]))
    return {"if": _has("kind", const=kind), "then": {"allOf": [*wanted, others]}}


HIDES, MOUNTED = _has("hides", const=True), _has("mounted", **{"not": {"const": False}})
# What the models check in code.
CONDITIONS: dict[str, Json] = {
    "Building": _either("rect", "outline"),
    "Zone": _either("rect", "outline"),
    "Loot": _either("at", "on"),
    "Goal": {"allOf": [_keys_of(kind) for kind in KEYS]},
    "Man": {
        "if": HIDES,
        "then": _lacks(_has("at"), MOUNTED),
        "else": {"anyOf": [_has("at"), _has("mounted", type="string")]},
        "allOf": [
            {"not": {"required": ["weapon", "weapons"]}},
            {"if": _has("prone", const=True), "then": _lacks(MOUNTED)},
            {
                "if": _has("captive", const=True),
                "then": _lacks(HIDES, MOUNTED, _has("arrives", minimum=2)),
            },
        ],
    },
}
FORMAT_2 = {
    "allOf": [
        {"anyOf": [_has("gangs", minItems=2), _has("law")]},
        {
            "if": _has("gold"),
            "then": _lacks(_has("goals", minItems=1), _has("loot", minItems=1)),
            "else": _has("goals", minItems=1),
        },
    ]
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
    for key in ("what", "who"):  # one name needs no brackets
        names = models["Goal"]["properties"][key]
        names |= {**names["items"], "type": ["array", "string"]}
    made |= {"if": _has("format", const=1), "then": _format_1(), "else": FORMAT_2}
    # Draft 7 is the one that TOML editors know.
    dialect = "http://json-schema.org/draft-07/schema#"
    return {"$schema": dialect, "title": "A scenario for Showdown at Gunslick", **made}


def _format_1() -> Json:
    def table(model: type[BaseModel], **inner: Json) -> Json:
        later = {key: False for key, field in model.model_fields.items() if is_of_format_2(field)}
        needed = {"required": list(NEEDED[model])} if model in NEEDED else {}
        return {"properties": later | inner, **needed}

    man = table(Man, at={"type": "array"}, mounted={"type": "boolean"})
    side = table(Side, men={"items": man})
    return table(
        Document,
        rules=table(Rules),
        weapons={"additionalProperties": table(Weapon)},
        gangs={"minItems": 2, "items": side},
        law=side,
        horses={"items": table(Horse)},
        zones={"items": table(Zone)},
    )


def as_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _plain(node: Any) -> Any:
    """Without titles, and without null, which TOML does not have."""
    if isinstance(node, list):
        return [_plain(item) for item in node]
    if not isinstance(node, dict):
        return node
    if {"type": "null"} in node.get("anyOf", ()):
        kinds = [kind for kind in node["anyOf"] if kind != {"type": "null"}]
        rest = {key: node[key] for key in node if key != "anyOf"}
        node = (kinds[0] if len(kinds) == 1 else {"anyOf": kinds}) | rest
    kept = ((key, value) for key, value in node.items() if key != "title" and value is not None)
    return {KEYWORDS.get(key, key): _plain(value) for key, value in kept}
