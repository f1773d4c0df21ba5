"""A scenario that may have faults, read key by key so that one bad key hides no other problem.

The keys are `Document`'s own, and so are their checks.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import Annotated, Any, NamedTuple, TypeVar, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from gunslick.core.checking import LONGEST_NAME, KeyPath, as_key
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.town import MAX_MEN
from gunslick.showdown.scenario.document import Building, Document, Ordinance, TableSize, Wall, Zone
from gunslick.showdown.scenario.people import Horse, Man, Side
from gunslick.showdown.scenario.stakes import Goal, Gold, Loot
from gunslick.showdown.scenario.tuning import Gunfire, Rules, Weapon, Wounds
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
    """In a side, man, horse, piece, goal or the gold, a refused value is its default, or empty.

    Any other table that has a fault is None, or is left out of its list.
    """

    def __init__(self, given: Document | Mapping[str, Any]) -> None:
        keys = self._keys = by_key(dict(given))
        self._unread: dict[int, set[str]] = {}
        self.table = _or_none(TableSize, keys.get("table"))
        self.rules = _or_none(Rules, keys.get("rules", {}))
        self.gunfire = _or_none(Gunfire, keys.get("gunfire", {}))
        self.wounds = _or_none(Wounds, keys.get("wounds", {}))
        self.format = valid(Document, "format", keys.get("format"))
        self.weapons: dict[str, Weapon | None] = {}
        with suppress(ValidationError):
            weapons = WEAPON_IDS.validate_python(keys.get("weapons")).items()
            self.weapons = {key: _or_none(Weapon, weapon) for key, weapon in weapons}
        self.stakes = {key for key in ("gold", "loot", "goals") if keys.get(key)}
        self.loot = self._each(Loot, "loot")
        self.goals = self._each(Goal, "goals")
        self.gold = self._salvaged(Gold, keys.get("gold"))
        self.sides = self._each(Side, "gangs")
        self.gangs = [gang for _, gang in self.sides]
        if keys.get("law") is not None:
            self.sides.append((("law",), self._salvaged(Side, keys["law"])))
        self.men = [man for path, side in self.sides for man in men_of(path, side)]
        self.horses = self._each(Horse, "horses")
        self.ordinances = _sound(Ordinance, keys, "ordinances")
        self.walls = _sound(Wall, keys, "walls")
        self.areas: Placed[Building | Zone] = [
            *_sound(Building, keys, "buildings"),
            *_sound(Zone, keys, "zones"),
        ]
        self.has_every_area = self._holds(self.areas, "buildings", "zones")
        self.has_every_ordinance = self._holds(self.ordinances, "ordinances")
        # A name that is not found is no fault, if it may be that of a thing which is unreadable.
        self.has_every_piece = self._holds([p for _, p in self.loot if p.key], "loot")
        self.has_every_horse = self._holds([h for _, h in self.horses if h.key], "horses")
        named = all(side.key for _, side in self.sides)
        self.has_every_side = named and self._holds(self.gangs, "gangs")
        named = all(side.men and all(man.key for man in side.men) for _, side in self.sides)
        self.has_every_man = named and self._holds(self.gangs, "gangs")

    def unread(self, thing: BaseModel, *keys: str) -> bool:
        """Whether its author may have meant something else by one of these keys, or by any."""
        unread = self._unread.get(id(thing), set())
        return bool(unread & set(keys) if keys else unread)

    def _holds(self, read: Sequence[object], *keys: str) -> bool:
        lists = [self._keys.get(key, []) for key in keys]
        are_lists = all(isinstance(items, list | tuple) for items in lists)
        return are_lists and len(read) == sum(map(len, lists))

    def _each(self, model: type[M], key: str) -> Placed[M]:
        return _placed((key,), [self._salvaged(model, it) for it in items_of(self._keys.get(key))])

    def _salvaged(self, model: type[M], given: Any) -> M:
        if isinstance(given, model):
            return given
        keys, values, fields = by_key(given), dict[str, Any](), model.model_fields
        unread = {key for key in fields if fields[key].is_required()} | (
            keys.keys() & fields.keys()
        )
        for key, field in fields.items():
            values[key] = _empty(field.annotation) if field.is_required() else field.default
            if key == "men" and len(men := items_of(keys.get(key))) <= MAX_MEN:
                values[key] = [self._salvaged(Man, man) for man in men]
            elif key in keys and key != "men":
                with suppress(ValidationError):
                    values[key] = reader_of(model, key).validate_python(keys[key])
                    unread.remove(key)
        absent = fields.keys() - keys.keys()
        for stray in islice((key for key in keys if key not in fields), len(fields)):
            unread.update(get_close_matches(stray[:LONGEST_NAME], absent) or absent)
        thing = model.model_construct(**values)
        self._unread[id(thing)] = unread
        return thing

    @property
    def size(self) -> tuple[float, float]:
        """Without a table the largest will do, as it raises no false alarm."""
        return (self.table.width, self.table.height) if self.table else (MAX_INCHES, MAX_INCHES)

    @property
    def prizes(self) -> list[list[float]]:
        """The spots of the loot and the captives, where nobody may hide."""
        loot = [self.gold.at, *(piece.at for _, piece in self.loot)]
        return [at for at in (*loot, *(man.spot for _, man in self.men if man.captive)) if at]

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


def _empty(kind: Any) -> Any:
    return kind() if isinstance(kind, type) or get_origin(kind) is list else ""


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
