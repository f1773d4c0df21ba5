"""The scenario as its author writes it, checked key by key. Distances are in inches."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from gunslick.core.checking import Checked, Folded, KeyPath, Name, Whole
from gunslick.showdown.rules.ground import MAX_SEGMENTS, MAX_ZONE_EDGES, MAX_ZONES
from gunslick.showdown.rules.town import (
    MAX_GANGS,
    MAX_GOALS,
    MAX_HORSES,
    MAX_LOOT,
    MAX_MEN,
    MAX_ORDINANCES,
)
from gunslick.showdown.scenario import naming
from gunslick.showdown.scenario.ids import id_of
from gunslick.showdown.scenario.people import Absentee, Horse, Side
from gunslick.showdown.scenario.stakes import Goal, Gold, Loot
from gunslick.showdown.scenario.tuning import Gunfire, Rules, Weapon, Wounds
from gunslick.showdown.scenario.values import (
    Id,
    Inches,
    LineKind,
    Named,
    Picture,
    Prose,
    Span,
    Spot,
    WeaponId,
    of_format_2,
)

FORMAT = 2
MOST_ABSENT = 1000


class TableSize(Checked):
    width: Annotated[Inches, Field(ge=2)] = Field(
        title="Width, in inches", description="Inches from left to right."
    )
    height: Annotated[Inches, Field(ge=2)] = Field(
        title="Height, in inches", description="Inches from top to bottom."
    )


class Ordinance(Checked):
    name: Name = Field(title="Name", description="As it is shown.")
    forbids: Annotated[Literal["drawn-gun", "prone"], Folded] = Field(
        title="Forbids", description="The offence."
    )
    zone: Id | None = Field(
        default=None,
        title="Where",
        description="The zone or building where it holds. Without one it holds everywhere.",
    )


class Area(Named):
    rect: Span | None = Field(
        default=None, title="Corners", description="[x1, y1, x2, y2] of two opposite corners."
    )
    outline: Annotated[list[Spot], Field(min_length=3, max_length=MAX_SEGMENTS)] | None = Field(
        default=None, title="Corners", description="Instead of `rect`: a list of corners."
    )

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
    doors: list[Span] = Field(
        default=[],
        max_length=100,
        title="Doors",
        description="Gaps, each [x1, y1, x2, y2] along one wall.",
    )
    windows: list[Span] = Field(
        default=[],
        max_length=100,
        title="Windows",
        description="Cover, each [x1, y1, x2, y2] along one wall.",
    )


class Zone(Area):
    look: Annotated[Literal["none", "street", "water", "bridge", "grass"], Folded] = Field(
        default="none",
        title="Paint",
        description="Only paint: it takes banks to keep men out of water.",
    )
    indoor: bool = Field(default=False, title="Indoors", description="Whether it is a house.")
    conceals: bool = of_format_2(False, "Conceals", "Whether a man may hide there, as in a house.")


class Wall(Checked):
    kind: Annotated[LineKind, Folded] = Field(
        default="wall",
        title="Kind",
        description="A wall also blocks sight. A bank does not, a door is only paint, the rest "
        "give cover.",
    )
    points: Annotated[list[Spot], Field(min_length=2, max_length=MAX_SEGMENTS + 1)] = Field(
        title="Corners", description="The spots that the line runs through."
    )


class Document(Checked):
    format: Annotated[Whole, Field(ge=1)] = Field(
        title="Format", description="The version of the format."
    )
    name: Name = Field(title="Name of the town", description="As it is shown.")
    story: Prose = Field(default="", title="Story", description="A paragraph that sets the scene.")
    table: TableSize = Field(title="The table", description="The table's size.")
    rules: Rules = Field(
        default=Rules(), title="The day", description="Time, paces and the law's powers."
    )
    gunfire: Gunfire = Field(
        default=Gunfire(),
        title="Gunfire, in per cent",
        description="What changes the chance to hit, in per cent.",
    )
    wounds: Wounds = Field(default=Wounds(), title="The wounds", description="What a hit does.")
    weapons: Annotated[dict[WeaponId, Weapon], Field(min_length=1, max_length=MAX_MEN)] = Field(
        title="Weapons", description="By name."
    )
    gangs: Annotated[list[Side], Field(min_length=1, max_length=MAX_GANGS)] = Field(
        title="Gangs", description="In seat order. Each has a deck."
    )
    law: Side | None = Field(
        default=None,
        title="The law",
        description="One more side, whose cards are spread over the gangs' decks.",
    )
    horses: list[Horse] = Field(
        default=[],
        max_length=MAX_HORSES,
        title="Horses",
        description="Horses that are nobody's own.",
    )
    ordinances: list[Ordinance] = Field(
        default=[],
        max_length=MAX_ORDINANCES,
        title="Ordinances",
        description="What the law warns men about, and then shoots them for.",
    )
    gold: Gold | None = Field(
        default=None, title="The gold", description="The sack, and where it must go."
    )
    loot: list[Loot] = of_format_2([], "Loot", "Things for the goals to name.", max_length=MAX_LOOT)
    goals: list[Goal] = of_format_2(
        [], "Goals", "Instead of the gold: what each side scores for.", max_length=MAX_GOALS
    )
    buildings: list[Building] = Field(
        default=[],
        max_length=MAX_ZONES,
        title="Buildings",
        description="Houses with walls round them. Men can hide there, and horses stay out.",
    )
    zones: list[Zone] = Field(
        default=[], max_length=MAX_ZONES, title="Zones", description="Named areas without walls."
    )
    walls: list[Wall] = Field(
        default=[],
        max_length=MAX_SEGMENTS,
        title="Walls",
        description="Lines that stop men and horses.",
    )
    absent: list[Absentee] = of_format_2(
        [],
        "Absent",
        "Men of earlier scenes who are not in this one. Only the next scene reads it.",
        max_length=MOST_ABSENT,
    )
    picture: Picture | None = Field(
        default=None,
        title="Picture",
        description="A background over the whole table, as 'data:image/jpeg;base64,...' (png, "
        "webp).",
    )

    @property
    def sides(self) -> list[Side]:
        return [*self.gangs, *([self.law] if self.law else [])]

    @property
    def areas(self) -> list[Building | Zone]:
        """In the order in which the rules number them."""
        return [*self.buildings, *self.zones]

    @classmethod
    def subject_of(cls, given: Any, path: KeyPath) -> tuple[str, int]:
        return naming.subject_of(given, path)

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
