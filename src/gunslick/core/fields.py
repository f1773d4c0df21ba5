"""What a model says of its fields, for forms and messages: label, description and range."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

Schema = dict[str, Any]

TENTH = 0.1  # every fraction that a form takes is a length, and is rounded to this


class _OwnTitles(GenerateJsonSchema):
    """A title is a label that somebody wrote, never one made up from a key."""

    def field_title_should_be_set(self, _schema: Any) -> bool:
        return False


@cache
def _schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(schema_generator=_OwnTitles)


def _resolved(model: type[BaseModel], node: Schema) -> Schema:
    node = {**node.get("anyOf", [{}])[0], **node}
    if "$ref" not in node:
        return node
    target: Schema = _schema(model)["$defs"][node["$ref"].rpartition("/")[2]]
    return {key: target[key] for key in target.keys() - {"title", "description"}} | node


def along(model: type[BaseModel], path: Sequence[str | int]) -> Iterator[Schema]:
    """The schema of each step. It is empty from where the model says no more."""
    node = _schema(model)
    for step in path:
        inner = node.get("properties", {}).get(step) or node.get("items")
        inner = inner or node.get("additionalProperties")
        node = _resolved(model, inner) if isinstance(inner, dict) else {}
        yield node


def bounds(node: Schema) -> tuple[float | None, float | None]:
    """The least and the most. Pydantic keeps its own words for a bound behind a validator."""
    least = node.get("ge", node.get("minimum"))
    if (above := node.get("gt", node.get("exclusiveMinimum"))) is not None:
        least = above + (1 if node.get("type") == "integer" else TENTH)
    return least, node.get("le", node.get("maximum"))


def number_wanted(node: Schema) -> str:
    """As in "a whole number from 1 to 20"."""
    kind = "a whole number" if node.get("type") == "integer" else "a number"
    if step := node.get("multiple_of"):
        kind = f"a multiple of {step}"
    least, most = bounds(node)
    if least is None:
        return kind if most is None else f"{kind} up to {most:,}"
    return f"{kind} from {least:,} " + ("up" if most is None else f"to {most:,}")


def for_forms(model: type[BaseModel]) -> dict[str, Schema]:
    """By key: `label`, `description`, and what applies of `min`, `max`, `step` and `longest`."""
    return {key: _for_a_form(next(along(model, [key]))) for key in model.model_fields}


def _for_a_form(node: Schema) -> Schema:
    number = node.get("items", node)
    least, most = bounds(number)
    steps = {"integer": number.get("multiple_of", 1), "number": TENTH}
    facts = {
        "label": node.get("title"),
        "description": node.get("description"),
        "min": least,
        "max": most,
        "step": steps.get(number.get("type")),
        "range": None if least is None or most is None else f"{least:,} to {most:,}",
        "longest": node.get("maxLength"),
    }
    return {key: value for key, value in facts.items() if value is not None}
