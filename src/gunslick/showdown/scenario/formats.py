"""What a file of format 1 may not have, or leave out."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from gunslick.core.checking import KeyPath
from gunslick.core.wording import listed
from gunslick.showdown.scenario.document import Document, Zone
from gunslick.showdown.scenario.draft import Problem, by_key, items_of, valid
from gunslick.showdown.scenario.naming import subject_of
from gunslick.showdown.scenario.people import Horse, Man, Side
from gunslick.showdown.scenario.tuning import Rules, Weapon
from gunslick.showdown.scenario.values import is_of_format_2

CURE = "change the line `format = 1` to `format = 2`"
MOST_APART = 5  # with more, one line says it all
NEEDED: dict[type[BaseModel], tuple[str, ...]] = {
    Document: ("gold",),
    Man: ("weapon",),
    Weapon: ("rounds",),
}
INSTEAD = {"gold": "goals", "weapon": "weapons"}
NAMING = {"at": "A zone", "mounted": "A horse"}  # keys of a man that may name one in format 2


def beyond_its_format(given: Mapping[str, Any]) -> Iterator[Problem]:
    keys = by_key(given)
    if valid(Document, "format", keys.get("format")) != 1:
        return
    causes = list(_causes(keys))
    if len(causes) > MOST_APART:
        used = listed(dict.fromkeys(f"`{path[-1]}`" for path, _ in causes))
        yield Problem(f"This is written in format 2, to judge by {used}; {CURE}", ("format",))
        return
    for path, cause in causes:
        subject = subject_of(given, path).name if len(path) > 1 else ""
        yield Problem(f"{subject}: {cause}" if subject else cause, path)


def _causes(keys: dict[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    if len(items_of(keys.get("gangs"))) == 1:
        yield ("gangs",), f"Format 1 needs at least 2 gangs; for one, {CURE}"
    for path, model, table in _tables(keys):
        for key, field in model.model_fields.items():
            value = table.get(key)
            instead = table.get(INSTEAD.get(key, key))  # which is named for itself
            if value is None and instead is None and key in NEEDED.get(model, ()):
                yield (*path, key), f"`{key}` is missing; to do without it, {CURE}"
            elif value is not None and is_of_format_2(field):
                yield (*path, key), f"`{key}` is a key of format 2; to use it, {CURE}"
            elif model is Man and key in NAMING and isinstance(valid(Man, key, value), str):
                yield (*path, key), f"{NAMING[key]} in `{key}` takes format 2; for that, {CURE}"


def _tables(keys: dict[str, Any]) -> Iterator[tuple[KeyPath, type[BaseModel], dict[str, Any]]]:
    def each_of(*path: str | int, table: dict[str, Any] = keys) -> list[tuple[KeyPath, Any]]:
        return [((*path, n), item) for n, item in enumerate(items_of(table.get(str(path[-1]))))]

    sides = [*each_of("gangs"), (("law",), keys.get("law"))]
    weapons = given if isinstance(given := keys.get("weapons"), Mapping) else {}
    found: dict[type[BaseModel], list[tuple[KeyPath, Any]]] = {
        Document: [((), keys)],
        Rules: [(("rules",), keys.get("rules"))],
        Weapon: [(("weapons", k), v) for k, v in weapons.items()],
        Side: sides,
        Man: [man for path, side in sides for man in each_of(*path, "men", table=by_key(side))],
        Horse: each_of("horses"),
        Zone: each_of("zones"),
    }
    for model, tables in found.items():
        yield from (
            (path, model, by_key(each)) for path, each in tables if isinstance(each, Mapping)
        )
