"""What the editor calls the things of a draft, however broken it is."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from gunslick.core.checking import LONGEST_NAME, KeyPath, as_key
from gunslick.core.names import NO_NAME, legible
from gunslick.showdown.scenario.values import Named

ONE_OF = {
    "gangs": "gang",
    "men": "man",
    "horses": "horse",
    "loot": "loot",
    "goals": "goal",
    "ordinances": "ordinance",
    "buildings": "building",
    "zones": "zone",
    "walls": "wall",
    "doors": "door",
    "windows": "window",
}
NAMED_LISTS = ONE_OF.keys() - {"walls", "doors", "windows"}
GOLD = "The gold"
MOST_KEYS = 50  # no more are searched, since a table with more is refused anyway


class Subject(NamedTuple):
    name: str
    steps: int  # how many of the path's steps lead to it


def subject_of(given: Any, path: KeyPath) -> Subject:
    """The innermost thing that the path leads into."""
    match path:
        case ("gold", *_):
            return Subject(GOLD, 1)
        case ("weapons", str(name), *_):
            return Subject(_shown(name) or NO_NAME, 2)
        case ("buildings", int(), "doors" | "windows" as openings, int(number), *_):
            building = subject_of(given, path[:2]).name
            return Subject(f"{building}: {ONE_OF[openings]} {number + 1}", 4)
        case ("walls", int(number), *_):
            kind = _shown(_at(given, (*path[:2], "kind"))) or "wall"
            return Subject(line_called(kind, number), 2)
        case ("gangs", int(), "men", int(), *_):
            steps = 4
        case ("law", "men", int(), *_):
            steps = 3
        case ("law", *_):
            steps = 1
        case (str(key), int(), *_) if key in NAMED_LISTS:
            steps = 2
        case _:
            return Subject("", 0)
    name = _shown(_at(given, (*path[:steps], "name")))
    return Subject(name or numbered(path[:steps]).capitalize(), steps)


def called(thing: Named, path: KeyPath) -> str:
    return thing.name or numbered(path).capitalize()


def line_called(kind: str, number: int) -> str:
    return f"{kind.capitalize()} {number + 1}"


def numbered(path: KeyPath) -> str:
    """By its place, as in "man 2 of gang 1"."""
    match path:
        case (*owner, str(key), int(number)):
            one = f"{ONE_OF[key]} {number + 1}"
            return f"{one} of {numbered(tuple(owner))}" if owner else one
        case _:
            return "the law"


def names_in(given: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each as its author wrote it, with the path to it."""
    if isinstance(name := _at(given, ("name",)), str):
        yield (*path, "name"), name
    if not path:
        weapons = _at(given, ("weapons",))
        keys = weapons if isinstance(weapons, Mapping) else ()
        yield from ((("weapons", key), key) for key in keys if isinstance(key, str))
        yield from names_in(_at(given, ("law",)), ("law",))
    is_side = path[:1] in [("gangs",), ("law",)] and "men" not in path
    for key in ["men"] if is_side else [] if path else sorted(NAMED_LISTS - {"men"}):
        items = _at(given, (key,))
        for number, item in enumerate(items if isinstance(items, list) else ()):
            yield from names_in(item, (*path, key, number))


def _at(given: Any, path: KeyPath) -> Any:
    """Keys are read in any letter case."""
    for step in path:
        if isinstance(given, Mapping):
            items = islice(given.items(), MOST_KEYS)
            given = next((value for key, value in items if as_key(str(key)) == step), None)
        elif isinstance(given, list | tuple) and isinstance(step, int):
            given = given[step]
        else:
            return None
    return given


def _shown(name: Any) -> str:
    if not isinstance(name, str):
        return ""
    return legible("".join(filter(_fit_to_print, name[:LONGEST_NAME])))


def _fit_to_print(letter: str) -> bool:
    return letter.isprintable() or letter in "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
