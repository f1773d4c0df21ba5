"""Checks outside input against a pydantic model, and words what is wrong with it."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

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
from gunslick.core.wording import FULL_WIDTH, counted, quoted, unknown

MOST_PROBLEMS = 20
LONGEST_NAME = 60

# The way to a value in a document: ("gangs", 0, "men", 1, "at").
KeyPath: TypeAlias = tuple[str | int, ...]


def _no_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"Should be a number, not {value}")
    return value


def fold(value: Any) -> Any:
    """Fixed words are read in any letter case."""
    return value.translate(FULL_WIDTH).strip().lower() if isinstance(value, str) else value


def printable(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError(f"{quoted(text)} holds a control character")
    return text


def _composed(value: Any) -> Any:
    """Done before a text is measured, so that it has the same length when it is read back."""
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


Numeric = BeforeValidator(_no_truth_value)
Folded = BeforeValidator(fold)
Composed = BeforeValidator(_composed)
Whole = Annotated[int, Numeric]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    Composed,
    AfterValidator(printable),
]


class Stray(NamedTuple):
    """Stands in for the value of a key that is unknown or repeated."""

    spelt: str
    known: tuple[str, ...]

    def __str__(self) -> str:
        if (key := as_key(self.spelt)) in self.known:
            return f"The key {key!r} is given twice"
        return unknown("key", self.spelt, self.known)


def as_key(spelt: str) -> str:
    return str(fold(spelt)).replace("-", "_").replace(" ", "_")


class Checked(BaseModel):
    """Keys are read in any letter case, and a misspelt one is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        if type(given) is dict and given.keys() <= cls.__pydantic_fields__.keys():
            return given  # as in every move that the server is sent
        known = tuple(cls.model_fields)
        values = {}
        for spelt, value in given.items():
            key = as_key(str(spelt))
            if key in known and key not in values:
                values[key] = value
            else:  # pydantic refuses it as an extra key, and goes on to find the other problems
                values[f"#{len(values)}"] = Stray(str(spelt), known)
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
        if fold(key) != "format":
            continue
        if isinstance(version, str):
            with suppress(ValueError):
                version = int(version) if version.isdecimal() else float(version)
        if isinstance(version, int | float) and version != math.inf:
            refuse_newer("format", version, ours)


def refuse_newer(field: str, version: float, ours: int) -> None:
    if version > ours:
        raise GunslickError(
            f"{field}: Version {quoted(version)} is newer than this release reads "
            f"(up to {ours}); upgrade Gunslick to open it"
        )


def describe(problems: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's findings, a line each: the field, then the cause."""
    return summary([line for _, line in worded(problems, MOST_PROBLEMS)], len(problems))


def worded(problems: Sequence[Mapping[str, Any]], most: int) -> list[tuple[KeyPath, str]]:
    # A misspelt key comes first, as it may be the reason why another is missing.
    ordered = sorted(problems, key=lambda problem: problem["type"] != "extra_forbidden")
    return [(_path(problem), _line(problem)) for problem in ordered[:most]]


def summary(problems: Sequence[str], total: int = 0) -> str:
    more = max(total, len(problems)) - MOST_PROBLEMS
    return "\n".join([*problems[:MOST_PROBLEMS], *([f"... and {more} more"] if more > 0 else [])])


def _path(problem: Mapping[str, Any]) -> KeyPath:
    steps = tuple(step for step in problem["loc"] if step != "[key]")
    return (*steps[:-1], problem["input"].spelt) if isinstance(problem["input"], Stray) else steps


def _line(problem: Mapping[str, Any]) -> str:
    steps = problem["loc"]
    match problem["type"]:
        case "extra_forbidden" if isinstance(problem["input"], Stray):
            steps, cause = steps[:-1], str(problem["input"])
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
            cause = f"Needs at least {counted(problem['ctx']['min_length'], 'item')}"
        case "string_too_short" if not str(problem["input"]).strip():
            cause = "This is empty"
        case _:
            wanted = problem["msg"].partition(", unable")[0].replace("Input should", "Should")
            cause = f"{wanted}, not {quoted(problem['input'])}"
    place = write_path(steps).removesuffix(".[key]")
    return f"{place}: {cause}" if place else cause


def write_path(path: KeyPath) -> str:
    return "".join(map(_step, path)).lstrip(".")


def _step(step: int | str) -> str:
    if isinstance(step, int):
        return f"[{step + 1}]"  # people count list items from 1
    return f".{step if step.isprintable() and len(step) <= LONGEST_NAME else quoted(step)}"
