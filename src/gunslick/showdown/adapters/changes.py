"""A scenario with some values replaced, for `--set` and `--sweep`."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from gunslick.core.game import Json
from gunslick.lab import keys
from gunslick.showdown.scenario.document import FORMAT, Document
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.ids import id_of

UNWRITTEN = object()  # stands for a key that a dump leaves out, so that it can be found
# To give one of these is to take back the other.
EITHER = {"weapon": "weapons", "weapons": "weapon", "on": "at", "at": "on"}


def changed(document: Document, changes: Mapping[str, Any]) -> Json:
    """Its format rises if a change calls for that."""
    scenario = document.model_dump(warnings=False)
    _spell_out(document, scenario)
    for key, value in changes.items():
        places = dict(_places(scenario))  # anew, as the last change may have replaced a list
        # In format 1, `cover` goes on meaning `gunfire.cover`, though a horse could have one too.
        unwritten = {path for path, (holder, at) in places.items() if holder[at] is UNWRITTEN}
        lesser = unwritten if document.format == 1 else ()
        _put(*places[keys.find(key, places, _examples(document), lesser)], value)
    for _, (holder, index) in list(_places(scenario)):
        if holder[index] is UNWRITTEN:
            del holder[index]
    if document.format == 1 and any(beyond_its_format(scenario)):
        scenario["format"] = FORMAT
    return scenario


def _examples(document: Document) -> str:
    man, weapon = document.gangs[0].men[0].key, next(iter(document.weapons))
    stake = "gold.at.x" if document.gold else "goals.1.points"
    return f"{man}.cards, {weapon}.accuracy, rules.bounds or {stake}"


def _spell_out(given: Any, dumped: Any) -> None:
    if isinstance(given, BaseModel):
        for key, value in given:
            _spell_out(value, dumped.setdefault(key, UNWRITTEN))
    elif isinstance(dumped, dict | list):
        for index, value in given.items() if isinstance(given, dict) else enumerate(given):
            _spell_out(value, dumped[index])


def _put(holder: Any, index: Any, value: Any) -> None:
    is_a_zone = index == "at" and isinstance(value, str)
    takes_a_list = isinstance(holder[index], list) or (index == "weapons" and "cards" in holder)
    is_one = not isinstance(value, list | tuple) and not is_a_zone
    may_go = value is None and index in (*EITHER, "what", "who")
    holder[index] = [value] if takes_a_list and is_one and not may_go else value
    if value is not None and index in EITHER and EITHER[index] in holder:
        holder[EITHER[index]] = UNWRITTEN


def _places(node: Any, path: keys.Path = ()) -> Iterator[tuple[keys.Path, tuple[Any, Any]]]:
    """Each value's path, and where it is held. List items go by id, or by number from 1."""
    for index, item in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(index, str):
            name = index
        elif isinstance(item, dict) and "id" in item:
            name = id_of(str(item["id"] or item.get("name")))
        else:
            name = "xy"[index] if path[-1] == "at" and index < 2 else str(index + 1)
        yield (*path, name), (node, index)
        if isinstance(item, dict | list):
            yield from _places(item, (*path, name))
