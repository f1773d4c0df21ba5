"""Everything that is wrong with a draft, at once: for `scenario check` and for the editor."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from gunslick.core.checking import KeyPath, as_key, refuse_newer_format, worded
from gunslick.core.errors import BadScenario, GunslickError
from gunslick.showdown.rules.cards import derive_decks
from gunslick.showdown.rules.town import MAX_MEN
from gunslick.showdown.scenario.access import Access
from gunslick.showdown.scenario.cast import PLAIN_CARDS
from gunslick.showdown.scenario.cost import refuse_if_too_costly
from gunslick.showdown.scenario.document import FORMAT, Document
from gunslick.showdown.scenario.draft import Draft, Placed, Problem
from gunslick.showdown.scenario.feasibility import Feasibility
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.legibility import invisible_names, misleading_names
from gunslick.showdown.scenario.oddities import oddities
from gunslick.showdown.scenario.people import Horse, Man
from gunslick.showdown.scenario.prepared import Scenario, prepare
from gunslick.showdown.scenario.problems import in_setting_up
from gunslick.showdown.scenario.stakes import Gold, Loot
from gunslick.showdown.scenario.whereabouts import Whereabouts

__all__ = ["Inspection", "Problem", "inspect"]

MOST_LISTED = 200

Decks = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Inspection:
    problems: list[Problem]
    unlisted: int = 0  # how many more there are
    warnings: list[Problem] = field(default_factory=list)  # odd, but playable
    decks: Decks | None = None  # side: {card: count}
    document: Document | None = None  # if every key is in order
    scenario: Scenario | None = None  # if there is no problem


def inspect(given: Mapping[str, Any]) -> Inspection:
    """A bad draft raises nothing."""
    try:
        refuse_newer_format(given, FORMAT)
    except GunslickError as error:
        return Inspection([Problem(str(error), ("format",))])
    document, scenario, faults = None, None, []
    try:
        document = Document.model_validate(given)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    readable = _worth_reading(given, faults)
    draft = Draft(document or readable)
    if document:
        with suppress(BadScenario):
            scenario = prepare(document)
    found, layout = ([], scenario.layout) if scenario else in_setting_up(draft)
    where = Whereabouts(draft, layout)
    access, goals = Access(draft, where), Feasibility(draft, where)
    found += beyond_its_format(readable)
    found += [
        *access.problems,
        *where.stranded_captives(),
        *goals.problems,
        *invisible_names(readable),
    ]
    spots = _spots(draft)
    of_keys = [
        Problem(fault.labelled, fault.path, _near(spots, fault.path))
        for fault in worded(faults, MOST_LISTED, Document, given)
    ]
    return Inspection(
        problems=[*of_keys, *found][:MOST_LISTED],
        unlisted=max(0, len(faults) + len(found) - MOST_LISTED),
        warnings=[
            *access.warnings,
            *goals.warnings[:MOST_LISTED],
            *oddities(draft),
            *misleading_names(readable, draft),
            *_too_costly(scenario),
        ],
        decks=_decks(draft),
        document=document,
        scenario=None if found else scenario,
    )


def _too_costly(scenario: Scenario | None) -> list[Problem]:
    """Only a server refuses it, so it is a warning."""
    try:
        if scenario:
            refuse_if_too_costly(scenario)
    except BadScenario as error:
        return [Problem(str(error), ())]
    return []


def _worth_reading(given: object, faults: list[Any]) -> dict[str, Any]:
    """With `...` for the lists that are past a limit, so that the refusal stays quick."""
    refused = {f["loc"] for f in faults if f["type"] in ("too_long", "value_error")}
    items = given.items() if isinstance(given, Mapping) else ()
    refused.discard(("law",))  # for its name
    return {str(key): ... if (as_key(str(key)),) in refused else value for key, value in items}


def _spots(draft: Draft) -> dict[KeyPath, list[float]]:
    things: Placed[Man | Horse | Loot | Gold] = [*draft.men, *draft.horses, *draft.loot]
    things.append((("gold",), draft.gold))
    return {path: thing.at for path, thing in things if thing.at and not isinstance(thing.at, str)}


def _near(spots: dict[KeyPath, list[float]], path: KeyPath) -> list[float] | None:
    return next((spots[path[:n]] for n in range(len(path) + 1) if path[:n] in spots), None)


def _decks(draft: Draft) -> Decks | None:
    """None unless every gang has an id of its own, and every man an id and his cards."""
    gangs = [gang.key for gang in draft.gangs]
    roster = [(seat, man.cards) for seat, (_, side) in enumerate(draft.sides) for man in side.men]
    cards = [key for key, _ in PLAIN_CARDS] + [man.key for _, man in draft.men]
    dealt = all(man.cards for _, man in draft.men) and len(roster) <= MAX_MEN
    distinct = all(all(ids) and len(set(ids)) == len(ids) for ids in (gangs, cards))
    if not (gangs and draft.rules and distinct and dealt):
        return None
    decks = derive_decks(len(gangs), roster, draft.rules.horse_cards)
    return {
        gang: {card: count for card, count in zip(cards, deck.cards, strict=True) if count}
        for gang, deck in zip(gangs, decks, strict=True)
    }
