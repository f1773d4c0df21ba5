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

from gunslick.core import fields
from gunslick.core.causes import cause_of
from gunslick.core.errors import GunslickError
from gunslick.core.names import NO_NAME, legible
from gunslick.core.wording import FULL_WIDTH, quoted, unknown

MOST_PROBLEMS = 20
LONGEST_NAME = 60
PARTS_OF_AN_ADDRESS = ("query", "path")

# The way to a value in a document: ("gangs", 0, "men", 1, "at").
KeyPath: TypeAlias = tuple[str | int, ...]


def _no_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"Should be a number, not {quoted(value)}")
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
Spelling = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    Composed,
    AfterValidator(printable),
]
Name = Annotated[Spelling, AfterValidator(lambda name: legible(name) or NO_NAME)]


class KeyFault(ValueError):
    """Raised by a check of several keys together, against one of them."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


class Fault(NamedTuple):
    path: KeyPath
    keyed: str  # for whoever wrote a file or a program: the key, then the cause
    labelled: str  # for whoever filled in a form: the thing and the field, then the cause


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

    @classmethod
    def subject_of(cls, _given: Any, _path: KeyPath) -> tuple[str, int]:
        """The named thing that a path leads into, if any, and how many steps lead to it."""
        return "", 0


M = TypeVar("M", bound=BaseModel)


def check(model: type[M], given: object, error: type[GunslickError]) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as failure:
        found = worded(failure.errors(), MOST_PROBLEMS, model, given)
        refusal = error(summary([fault.keyed for fault in found], failure.error_count()))
        refusal.labelled = summary([fault.labelled for fault in found], failure.error_count())
        raise refusal from None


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
    """Pydantic's findings in a request, a line each: the field, then the cause."""
    return summary([fault.labelled for fault in worded(problems, MOST_PROBLEMS)], len(problems))


def worded(
    problems: Sequence[Mapping[str, Any]],
    most: int,
    model: type[BaseModel] = Checked,
    given: object = None,
) -> list[Fault]:
    # A misspelt key comes first, as it may be the reason why another is missing.
    ordered = sorted(problems, key=lambda problem: problem["type"] != "extra_forbidden")
    return [_fault(problem, model, given) for problem in ordered[:most]]


def summary(problems: Sequence[str], total: int = 0) -> str:
    more = max(total, len(problems)) - MOST_PROBLEMS
    return "\n".join([*problems[:MOST_PROBLEMS], *([f"... and {more} more"] if more > 0 else [])])


def _fault(problem: Mapping[str, Any], model: type[BaseModel], given: object) -> Fault:
    path = place = tuple(step for step in problem["loc"] if step != "[key]")
    if isinstance(error := problem.get("ctx", {}).get("error"), KeyFault):
        path = place = (*path, error.key)
    if isinstance(stray := problem["input"], Stray):
        path, place = (*path[:-1], stray.spelt), path[:-1]
    steps = list(fields.along(model, place))
    field = steps[-1] if steps else {}
    cause = str(stray) if isinstance(stray, Stray) else cause_of(problem, field)
    subject, depth = model.subject_of(given, place) if issubclass(model, Checked) else ("", 0)
    titles = [step["title"] for step in steps[depth:] if "title" in step]
    label = ", ".join(filter(None, [subject, *titles[-1:]])) or _spelt_out(place)
    lines = (f"{words}: {cause}" if words else cause for words in (write_path(place), label))
    return Fault(path, *lines)


def _spelt_out(path: KeyPath) -> str:
    """Without a label, the key must do. A parameter of an address needs no more than its words."""
    if len(path) == 2 and path[0] in PARTS_OF_AN_ADDRESS:
        return str(path[1]).replace("_", " ")
    return write_path(path)


def write_path(path: KeyPath) -> str:
    return "".join(map(_step, path)).lstrip(".")


def _step(step: int | str) -> str:
    if isinstance(step, int):
        return f"[{step + 1}]"  # people count list items from 1
    return f".{step if step.isprintable() and len(step) <= LONGEST_NAME else quoted(step)}"
