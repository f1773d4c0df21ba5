"""The kinds of value that a scenario holds: names and ids, lengths and spots."""

import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializeAsAny,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic.fields import FieldInfo

from gunslick.core.checking import (
    LONGEST_NAME,
    Checked,
    Composed,
    Name,
    Numeric,
    Spelling,
    Whole,
    as_key,
    printable,
)
from gunslick.core.names import NO_NAME, is_visible, legible, without_turns
from gunslick.core.wording import quoted
from gunslick.showdown.inches import to_inches, to_tenths
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.scenario import picture
from gunslick.showdown.scenario.ids import id_of

A_SPOT = "[x, y] in inches from the top left corner, with y downward."
FLAG = TypeAdapter(bool)
MOST_NAMED = 100  # in one list of a goal


def of_format_2(default: Any, title: str, description: str, **limits: Any) -> Any:
    """A key that is left out when it has its default, so that format 1 is written as it was."""
    return Field(
        default=default,
        title=title,
        description=description,
        exclude_if=lambda value: value == default,
        json_schema_extra={"since": 2},
        **limits,
    )


def is_of_format_2(field: FieldInfo) -> bool:
    return field.json_schema_extra == {"since": 2}


def _as_id(text: str) -> str:
    if not id_of(text):
        raise ValueError(f"A name needs a letter or a digit, which {quoted(text)} lacks")
    if len(id_of(text)) > LONGEST_NAME:  # some letters grow in lower case
        raise ValueError(f"An id has at most {LONGEST_NAME} characters")
    return id_of(text)


def _visible_id(key: str) -> str:
    """A weapon is shown by its id."""
    if is_visible(key):
        return key
    return f"weapon-{zlib.crc32(key.encode()):x}"


def _or_id(kind: Any, is_a_name: Callable[[Any], bool]) -> WrapValidator:
    """Reads it as the one that it looks like: a union would report a fault for each."""
    readers = [TypeAdapter(each, config={"allow_inf_nan": False}) for each in (kind, Id)]
    return WrapValidator(lambda given, _: readers[is_a_name(given)].validate_python(given))


def _is_no_spot(given: Any) -> bool:
    return isinstance(given, str) and not re.fullmatch(r"[\W\d]*[,;][\W\d]*|\W*", given)


def _is_no_flag(given: Any) -> bool:
    with suppress(ValidationError):
        FLAG.validate_python(given)
        return False
    return isinstance(given, str)


def _shaped(*parts: str) -> BeforeValidator:
    def check(given: Any) -> Any:
        if not isinstance(given, list | tuple) or len(given) != len(parts):
            raise ValueError(f"Should be [{', '.join(parts)}], not {quoted(given)}")
        return given

    return BeforeValidator(check)


Id = Annotated[Spelling, AfterValidator(_as_id)]
WeaponId = Annotated[Id, AfterValidator(_visible_id)]
Inches = Annotated[
    float,
    Numeric,
    Field(ge=0, le=MAX_INCHES),
    AfterValidator(lambda inches: to_inches(to_tenths(inches))),
]
Pace = Annotated[Inches, Field(gt=0, le=36)]
Points = Annotated[Whole, Field(ge=0, le=200)]
MOST_CARDS = 20  # of a man
Cards = Annotated[Whole, Field(ge=1, le=MOST_CARDS)]
Spot = Annotated[list[Inches], Field(min_length=2, max_length=2), _shaped("x", "y")]
Span = Annotated[list[Inches], Field(min_length=4, max_length=4), _shaped("x1", "y1", "x2", "y2")]
Ids = Annotated[
    list[Id],
    Field(min_length=1, max_length=MOST_NAMED),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
IdOrIds = Annotated[Id | Ids, _or_id(Ids, lambda given: not isinstance(given, list | tuple))]
SpotOrId = Annotated[Spot | Id, _or_id(Spot, _is_no_spot), SerializeAsAny()]
FlagOrId = Annotated[bool | Id, _or_id(bool, _is_no_flag)]
Prose = Annotated[
    str,
    StringConstraints(max_length=2000),
    Composed,
    AfterValidator(lambda text: printable(" ".join(without_turns(text).split()))),
]
LineKind = Literal["wall", "cover", "window", "fence", "trough", "bank", "door"]
Picture = Annotated[str, Field(strict=True), AfterValidator(picture.checked)]


class Named(Checked):
    name: Name = Field(title="Name", description="As it is shown.")
    id: Id | None = Field(
        default=None,
        title="Id",
        description="How moves and other keys refer to it. Without one, Big Ed is big-ed.",
    )

    @property
    def key(self) -> str:
        return self.id or id_of(self.name)

    @model_validator(mode="before")
    @classmethod
    def _id_as_it_was_spelt(cls, given: Any) -> Any:
        """Stored moves use it, so it stays when the name is made legible."""
        items = given.items() if isinstance(given, Mapping) else ()
        spelt = {as_key(str(key)): value for key, value in items}
        name = spelt.get("name")
        if not isinstance(name, str) or spelt.get("id") is not None:
            return given
        key = id_of(name[: 4 * LONGEST_NAME])
        if key in ("", id_of(legible(name[: 4 * LONGEST_NAME]) or NO_NAME)):
            return given
        return {**given, "id": key}

    @model_validator(mode="after")
    def _has_an_id(self) -> Self:
        _as_id(self.key or self.name)
        return self
