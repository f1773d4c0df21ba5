"""As much of a scenario as can be read, so that one bad key hides no other problem.

A value that `Document` would refuse is None here, and so is an item of a list.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from gunslick.core.checking import KeyPath, Name, as_key
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.town import MAX_MEN
from gunslick.showdown.scenario.document import (
    Building,
    Line,
    Ordinance,
    Rules,
    Table,
    Zone,
)
from gunslick.showdown.scenario.ids import id_of
from gunslick.showdown.scenario.naming import numbered
from gunslick.showdown.scenario.values import Cards, Id, Spot, WeaponId

T = TypeVar("T")


class Problem(NamedTuple):
    text: str  # whole, as the editor shows it: the thing, then the cause
    path: KeyPath
    at: list[float] | None = None  # where on the map, in inches


def _or_none(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(value)
    except ValidationError:
        return None


Maybe = Annotated[T | None, WrapValidator(_or_none)]


class Lenient(BaseModel):
    model_config = ConfigDict(from_attributes=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        return {as_key(str(key)): value for key, value in given.items()}


class Member(Lenient):
    name: Maybe[Name] = None
    id: Maybe[Id] = None

    @property
    def key(self) -> str:
        return self.id or id_of(self.name or "")

    def called(self, path: KeyPath) -> str:
        return self.name or numbered(path).capitalize()


class Figure(Member):
    """A man or a horse."""

    at: Maybe[Spot] = None
    cards: Maybe[Cards] = None
    weapon: Maybe[WeaponId] = None
    mounted: Maybe[bool] = None
    hides: Maybe[bool] = None


class Party(Member):
    men: Maybe[Annotated[list[Maybe[Figure]], Field(max_length=MAX_MEN)]] = None

    def roster(self, path: KeyPath) -> list[tuple[KeyPath, Figure]]:
        return list(_read((*path, "men"), self.men))


class Prize(Lenient):
    at: Maybe[Spot] = None
    exit: Maybe[Id] = None


class Sketch(Lenient):
    table: Maybe[Table] = None
    rules: Maybe[Rules] = Rules()
    weapons: Maybe[dict[WeaponId, Any]] = None
    gangs: Maybe[list[Maybe[Party]]] = None
    law: Maybe[Party] = None
    horses: Maybe[list[Maybe[Figure]]] = None
    ordinances: Maybe[list[Maybe[Ordinance]]] = None
    gold: Maybe[Prize] = None
    buildings: Maybe[list[Maybe[Building]]] = []
    zones: Maybe[list[Maybe[Zone]]] = []
    walls: Maybe[list[Maybe[Line]]] = None

    @property
    def size(self) -> tuple[float, float]:
        """Without a table the largest will do, as it raises no false alarm."""
        return (self.table.width, self.table.height) if self.table else (MAX_INCHES, MAX_INCHES)

    def on_table(self, spot: list[float]) -> bool:
        return spot[0] <= self.size[0] and spot[1] <= self.size[1]

    @property
    def sides(self) -> list[tuple[KeyPath, Party]]:
        return [*_read(("gangs",), self.gangs), *([(("law",), self.law)] if self.law else [])]

    @property
    def men(self) -> list[tuple[KeyPath, Figure]]:
        return [man for path, side in self.sides for man in side.roster(path)]

    @property
    def loose_horses(self) -> list[tuple[KeyPath, Figure]]:
        return list(_read(("horses",), self.horses))

    @property
    def town_code(self) -> list[tuple[KeyPath, Ordinance]]:
        return list(_read(("ordinances",), self.ordinances))

    @property
    def areas(self) -> list[tuple[KeyPath, Building | Zone]]:
        return [*_read(("buildings",), self.buildings), *_read(("zones",), self.zones)]

    @property
    def has_every_area(self) -> bool:
        return all(areas is not None and all(areas) for areas in (self.buildings, self.zones))

    @property
    def lines(self) -> list[tuple[KeyPath, Line]]:
        return list(_read(("walls",), self.walls))


def _read(path: KeyPath, items: Sequence[T | None] | None) -> Iterator[tuple[KeyPath, T]]:
    return (((*path, number), item) for number, item in enumerate(items or ()) if item)
