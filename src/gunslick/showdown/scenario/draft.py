"""A scenario that may have faults, read key by key so that one bad key hides no other problem.

The keys are `Document`'s own, and so are their checks.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from gunslick.core.checking import KeyPath, as_key
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.town import MAX_MEN
from gunslick.showdown.scenario.document import Building, Document, Ordinance, TableSize, Wall, Zone
from gunslick.showdown.scenario.people import Horse, Man, Side
from gunslick.showdown.scenario.stakes import Goal, Gold, Loot
from gunslick.showdown.scenario.tuning import Rules, Weapon
from gunslick.showdown.scenario.values import WeaponId

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Placed = list[tuple[KeyPath, T]]

WEAPON_IDS = TypeAdapter(dict[WeaponId, Any], config={"defer_build": True})


class Problem(NamedTuple):
    text: str  # whole, as the editor shows it: the thing, then the cause
    path: KeyPath
    at: list[float] | None = None  # where on the map, in inches


class Draft:
    """In a side, a man, a horse, loot or the gold, a refused value is empty: "", 0, [] or None.

    Any other table that has a fault is None, or is left out of its list.
    """

    def __init__(self, given: Document | Mapping[str, Any]) -> None:
        keys = by_key(dict(given))
        self.table = _or_none(TableSize, keys.get("table"))
        self.rules = _or_none(Rules, keys.get("rules", {}))
        self.format = valid(Document, "format", keys.get("format"))
        self.weapons: dict[str, Weapon | None] = {}
        with suppress(ValidationError):
            weapons = WEAPON_IDS.validate_python(keys.get("weapons")).items()
            self.weapons = {key: _or_none(Weapon, weapon) for key, weapon in weapons}
        self.stakes = {key for key in ("gold", "loot", "goals") if keys.get(key)}
        loot = [_salvaged(Loot, piece) for piece in items_of(keys.get("loot"))]
        self.loot = _placed(("loot",), loot)
        self.goals = _sound(Goal, keys, "goals")
        self.gold = _salvaged(Gold, keys.get("gold"))
        self.gangs = [_salvaged(Side, gang) for gang in items_of(keys.get("gangs"))]
        self.sides = _placed(("gangs",), self.gangs)
        if keys.get("law") is not None:
            self.sides.append((("law",), _salvaged(Side, keys["law"])))
        self.men = [man for path, side in self.sides for man in men_of(path, side)]
        horses = [_salvaged(Horse, horse) for horse in items_of(keys.get("horses"))]
        self.horses = _placed(("horses",), horses)
        self.ordinances = _sound(Ordinance, keys, "ordinances")
        self.walls = _sound(Wall, keys, "walls")
        self.areas: Placed[Building | Zone] = [
            *_sound(Building, keys, "buildings"),
            *_sound(Zone, keys, "zones"),
        ]
        lists = keys.get("buildings", []), keys.get("zones", [])
        are_lists = all(isinstance(areas, list | tuple) for areas in lists)
        self.has_every_area = are_lists and len(self.areas) == sum(map(len, lists))

    @property
    def size(self) -> tuple[float, float]:
        """Without a table the largest will do, as it raises no false alarm."""
        return (self.table.width, self.table.height) if self.table else (MAX_INCHES, MAX_INCHES)

    def on_table(self, spot: list[float]) -> bool:
        return spot[0] <= self.size[0] and spot[1] <= self.size[1]


def men_of(path: KeyPath, side: Side) -> Placed[Man]:
    return _placed((*path, "men"), side.men)


@cache
def reader_of(model: type[BaseModel], key: str) -> TypeAdapter[Any]:
    """Checks the value of one key by itself."""
    field = model.model_fields[key]
    kind: Any = Annotated[field.annotation, *field.metadata, key]
    return TypeAdapter(kind, config={"allow_inf_nan": False})


def valid(model: type[BaseModel], key: str, given: Any) -> Any:
    """The key's value as it is read, or None."""
    try:
        return reader_of(model, key).validate_python(given)
    except ValidationError:
        return None


def _salvaged(model: type[M], given: Any) -> M:
    if isinstance(given, model):
        return given
    keys, values = by_key(given), dict[str, Any]()
    for key, field in model.model_fields.items():
        kind: Any = field.annotation
        values[key] = kind() if field.is_required() else field.default
        if key == "men":
            men = items_of(keys.get(key))
            values[key] = [_salvaged(Man, man) for man in men] if len(men) <= MAX_MEN else []
        elif key in keys:
            with suppress(ValidationError):
                values[key] = reader_of(model, key).validate_python(keys[key])
    return model.model_construct(**values)


def _sound(model: type[M], keys: dict[str, Any], key: str) -> Placed[M]:
    return _placed((key,), [_or_none(model, item) for item in items_of(keys.get(key))])


def _or_none(model: type[M], given: Any) -> M | None:
    try:
        return model.model_validate(given)
    except ValidationError:
        return None


def by_key(given: Any) -> dict[str, Any]:
    items = given.items() if isinstance(given, Mapping) else ()
    return {as_key(str(key)): value for key, value in items}


def items_of(given: Any) -> Sequence[Any]:
    return given if isinstance(given, list | tuple) else ()


def _placed(path: KeyPath, items: Sequence[T | None]) -> Placed[T]:
    return [((*path, number), item) for number, item in enumerate(items) if item]
