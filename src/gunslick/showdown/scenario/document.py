"""The scenario as its author writes it, checked key by key. Distances are in inches."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from gunslick.core.checking import (
    LONGEST_NAME,
    Checked,
    Composed,
    Folded,
    Name,
    Numeric,
    Whole,
    printable,
)
from gunslick.core.wording import quoted
from gunslick.showdown.inches import to_inches, to_tenths
from gunslick.showdown.rules.ground import MAX_INCHES, MAX_SEGMENTS, MAX_ZONE_EDGES, MAX_ZONES
from gunslick.showdown.rules.town import (
    MAX_GANGS,
    MAX_HORSES,
    MAX_MEN,
    MAX_ORDINANCES,
    MAX_WOUND_TABLE,
)
from gunslick.showdown.scenario import picture
from gunslick.showdown.scenario.ids import id_of

FORMAT = 1


def _as_id(text: str) -> str:
    if not id_of(text):
        raise ValueError(f"An id needs a letter or a digit, which {quoted(text)} lacks")
    if len(id_of(text)) > LONGEST_NAME:  # some letters grow in lower case
        raise ValueError(f"An id has at most {LONGEST_NAME} characters")
    return id_of(text)


def _shaped(*parts: str) -> BeforeValidator:
    def check(given: Any) -> Any:
        if not isinstance(given, list | tuple) or len(given) != len(parts):
            raise ValueError(f"Should be [{', '.join(parts)}], not {quoted(given)}")
        return given

    return BeforeValidator(check)


Id = Annotated[Name, AfterValidator(_as_id)]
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
    AfterValidator(lambda text: printable(" ".join(text.split()))),
]
LineKind = Literal["wall", "cover", "window", "fence", "trough", "bank", "door"]
Picture = Annotated[str, Field(strict=True), AfterValidator(picture.checked)]


class Named(Checked):
    name: Name
    id: Id | None = None

    @property
    def key(self) -> str:
        return self.id or id_of(self.name)

    @model_validator(mode="after")
    def _has_an_id(self) -> Self:
        _as_id(self.key or self.name)
        return self


class Table(Checked):
    width: Annotated[Inches, Field(ge=2)]
    height: Annotated[Inches, Field(ge=2)]


class Rules(Checked):
    bounds: Annotated[Whole, Field(ge=1, le=20)] = 6
    horse_cards: Annotated[Whole, Field(ge=0, le=100)] = 18
    walk: Pace = 4
    ride: Pace = 4
    drag: Pace = 2
    reach: Pace = 1
    seize: bool = True
    posse: Annotated[Whole, Field(ge=0, le=20)] = 0


class Gunfire(Checked):
    per_round: Points = 3
    prone: Points = 20
    cover: Points = 30
    per_wound: Points = 10
    cover_within: Annotated[Inches, Field(le=10)] = 2
    deafens_within: Inches = 1


class Wounds(Checked):
    per_earlier_wound: Annotated[Whole, Field(ge=0, le=20)] = 2
    cards_down: list[Annotated[Whole, Field(ge=0, le=20)]] = Field(
        default=[1, 1, 2, 2, 3], max_length=MAX_WOUND_TABLE
    )


class Weapon(Checked):
    accuracy: Points
    rounds: Annotated[Whole, Field(ge=1, le=30)]


class Man(Named):
    cards: Cards
    weapon: Id
    at: Spot | None = None
    mounted: bool = False
    hides: bool = False

    @model_validator(mode="after")
    def _starts_somewhere(self) -> Self:
        if self.hides and (self.at or self.mounted):
            raise ValueError("A man who hides has no horse and no `at`: his player picks the spot")
        if not self.hides and not self.at:
            raise ValueError("A man needs either `at = [x, y]` or `hides = true`")
        return self


class Side(Named):
    men: Annotated[list[Man], Field(min_length=1, max_length=MAX_MEN)]


class Horse(Named):
    at: Spot


class Ordinance(Checked):
    name: Name
    forbids: Annotated[Literal["drawn-gun", "prone"], Folded]
    zone: Id | None = None


class Gold(Checked):
    at: Spot
    exit: Id


class Area(Named):
    rect: Span | None = None
    outline: Annotated[list[Spot], Field(min_length=3, max_length=MAX_SEGMENTS)] | None = None

    @property
    def corners(self) -> list[list[float]]:
        if self.rect is None:
            return self.outline or []
        x1, y1, x2, y2 = self.rect
        return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.rect is None) == (self.outline is None):
            raise ValueError("Give its shape by either `rect` or `outline`")
        return self


class Building(Area):
    doors: list[Span] = Field(default=[], max_length=100)
    windows: list[Span] = Field(default=[], max_length=100)


class Zone(Area):
    look: Annotated[Literal["none", "street", "water", "bridge", "grass"], Folded] = "none"
    indoor: bool = False


class Line(Checked):
    kind: Annotated[LineKind, Folded] = "wall"
    points: Annotated[list[Spot], Field(min_length=2, max_length=MAX_SEGMENTS + 1)]


class Document(Checked):
    format: Annotated[Whole, Field(ge=1)]
    name: Name
    story: Prose = ""
    table: Table
    rules: Rules = Rules()
    gunfire: Gunfire = Gunfire()
    wounds: Wounds = Wounds()
    weapons: Annotated[dict[Id, Weapon], Field(min_length=1, max_length=MAX_MEN)]
    gangs: Annotated[list[Side], Field(min_length=2, max_length=MAX_GANGS)]
    law: Side | None = None
    horses: list[Horse] = Field(default=[], max_length=MAX_HORSES)
    ordinances: list[Ordinance] = Field(default=[], max_length=MAX_ORDINANCES)
    gold: Gold
    buildings: list[Building] = Field(default=[], max_length=MAX_ZONES)
    zones: list[Zone] = Field(default=[], max_length=MAX_ZONES)
    walls: list[Line] = Field(default=[], max_length=MAX_SEGMENTS)
    picture: Picture | None = None

    @property
    def sides(self) -> list[Side]:
        return [*self.gangs, *([self.law] if self.law else [])]

    @property
    def areas(self) -> list[Building | Zone]:
        """In the order in which the rules number them."""
        return [*self.buildings, *self.zones]

    @field_validator("buildings", "zones", "walls", mode="before")
    @classmethod
    def _worth_reading(cls, items: Any, info: ValidationInfo) -> Any:
        """Counting is far quicker than checking. `layout` has the exact count."""
        tables = (
            [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
        )
        count = sum(len(v) - 1 for table in tables for v in table.values() if isinstance(v, list))
        if info.field_name == "walls" and count > MAX_SEGMENTS:
            raise ValueError(f"There are {count:,} segments, and the limit is {MAX_SEGMENTS:,}")
        if count > MAX_ZONE_EDGES:
            raise ValueError(f"There are more than the limit of {MAX_ZONE_EDGES:,} corners")
        return items

    @field_validator("weapons", mode="before")
    @classmethod
    def _no_weapon_twice(cls, weapons: Any) -> Any:
        if isinstance(weapons, dict) and len(weapons) > MAX_MEN:
            raise ValueError(f"There are {len(weapons):,} weapons, and the limit is {MAX_MEN}")
        if isinstance(weapons, dict) and len({id_of(str(key)) for key in weapons}) < len(weapons):
            raise ValueError("Two weapons have the same name")
        return weapons
