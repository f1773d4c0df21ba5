"""What is wrong with one value, in plain words."""

from collections.abc import Mapping
from typing import Any

from gunslick.core.fields import Schema, bounds, number_wanted
from gunslick.core.wording import counted, quoted

BOUNDS = {
    "greater_than": "more than {gt:,}",
    "greater_than_equal": "at least {ge:,}",
    "less_than": "less than {lt:,}",
    "less_than_equal": "at most {le:,}",
    "multiple_of": "a multiple of {multiple_of}",
}
KINDS = {
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing"), "a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    **dict.fromkeys(("tuple_type", "list_type"), "a list"),
    **dict.fromkeys(
        ("model_type", "dict_type", "model_attributes_type"), "a table of keys and values"
    ),
    "finite_number": "a finite number",
    "string_type": "text",
}


def cause_of(problem: Mapping[str, Any], field: Schema) -> str:
    """One of pydantic's findings. With the field's schema, a number is told its whole range."""
    given, limits = problem["input"], problem.get("ctx", {})
    is_number = field.get("type") in ("integer", "number")
    match problem["type"]:
        case "missing":
            has_a_range = None not in bounds(field)
            return "This is missing" + (f"; give {number_wanted(field)}" if has_a_range else "")
        case "value_error":
            return str(limits["error"])
        case "extra_forbidden":
            return "There is no such key"
        case "too_long":
            return f"Has more than the limit of {limits['max_length']} items"
        case "too_short":
            return f"Needs at least {counted(limits['min_length'], 'item')}"
        case "string_too_short" if not str(given).strip():
            return "This is empty"
        case "string_too_long":
            return f"Has more than the limit of {limits['max_length']:,} characters"
        case "finite_number":
            wanted = KINDS["finite_number"]
        case _ if is_number:
            wanted = number_wanted(field)
        case kind if kind in BOUNDS:
            wanted = BOUNDS[kind].format_map(limits).removesuffix(".0")
        case kind if kind in KINDS:
            wanted = KINDS[kind]
        case "literal_error":
            wanted = limits["expected"]
        case _:
            return f"{problem['msg'].replace('Input should', 'Should')}, not {quoted(given)}"
    if given is None or (isinstance(given, str) and not given):
        return f"This is empty; it should be {wanted}"
    return f"Should be {wanted}, not {quoted(given)}"
