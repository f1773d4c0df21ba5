"""Checks outside input against a pydantic model, and words what is wrong with it."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from gunslick.core.errors import GunslickError
from gunslick.core.wording import quoted, unknown

MOST_PROBLEMS = 20
LONGEST_NAME = 60


def _no_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"Should be a number, not {value}")
    return value


def fold(value: Any) -> Any:
    """Fixed words are read in any letter case."""
    return value.strip().lower() if isinstance(value, str) else value


def printable(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError(f"{quoted(text)} holds a control character")
    return unicodedata.normalize("NFC", text)


Numeric = BeforeValidator(_no_truth_value)
Folded = BeforeValidator(fold)
Whole = Annotated[int, Numeric]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    AfterValidator(printable),
]


class Checked(BaseModel):
    """Keys are read in any letter case, and a misspelt one is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        values = {}
        for spelt, value in given.items():
            key = fold(str(spelt)).replace("-", "_").replace(" ", "_")
            if key not in cls.model_fields:
                raise ValueError(unknown("key", spelt, cls.model_fields))
            if key in values:
                raise ValueError(f"The key {key!r} is given twice")
            values[key] = value
        return values


M = TypeVar("M", bound=BaseModel)


def check(model: type[M], given: object, error: type[GunslickError]) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as failure:
        raise error(describe(failure.errors())) from None


def refuse_newer_format(document: object, ours: int) -> None:
    """A newer document may have keys that we do not know, so its version speaks first."""
    for key, version in document.items() if isinstance(document, Mapping) else ():
        if fold(key) == "format" and isinstance(version, int | float):
            refuse_newer("format", version, ours)


def refuse_newer(field: str, version: float, ours: int) -> None:
    if version > ours:
        raise GunslickError(
            f"{field}: Version {quoted(version)} is newer than this release reads "
            f"(up to {ours}); upgrade Gunslick to open it"
        )


def describe(problems: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's findings, a line each: the field, then the cause."""
    return summary([_line(problem) for problem in problems])


def summary(problems: Sequence[str]) -> str:
    more = len(problems) - MOST_PROBLEMS
    return "\n".join([*problems[:MOST_PROBLEMS], *([f"... and {more} more"] if more > 0 else [])])


def _line(problem: Mapping[str, Any]) -> str:
    # People count list items from 1.
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem["loc"])
    place = "".join(steps).lstrip(".").removesuffix(".[key]")
    match problem["type"]:
        case "missing":
            cause = "This is missing"
        case "value_error":
            cause = str(problem["ctx"]["error"])
        case "model_type" | "dict_type" | "model_attributes_type":
            cause = f"Should be a table of keys and values, not {quoted(problem['input'])}"
        case "tuple_type" | "list_type":
            cause = f"Should be a list, not {quoted(problem['input'])}"
        case "too_long":
            cause = f"Has more than the limit of {problem['ctx']['max_length']} items"
        case "too_short":
            cause = f"Needs at least {problem['ctx']['min_length']} items"
        case _:
            wanted = problem["msg"].partition(", unable")[0].replace("Input should", "Should")
            cause = f"{wanted}, not {quoted(problem['input'])}"
    return f"{place}: {cause}" if place else cause
