"""The kinds of value that a scenario holds: names and ids, lengths and spots."""

import zlib
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    model_validator,
)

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
Cards = Annotated[Whole, Field(ge=1, le=20)]
Spot = Annotated[list[Inches], Field(min_length=2, max_length=2), _shaped("x", "y")]
Span = Annotated[list[Inches], Field(min_length=4, max_length=4), _shaped("x1", "y1", "x2", "y2")]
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
