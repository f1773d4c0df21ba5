"""The moves of `legal()` in words, as quickly as plain Python can list them."""

from itertools import groupby
from typing import TypeAlias

from gunslick.showdown.bots.aims import AIMS, FIRST_HEADING, destination
from gunslick.showdown.bots.choices import TAKES_A_PATH, Offer, chambers_of, declare_offer
from gunslick.showdown.bots.destinations import all_offers, spot_of, work_out_any
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move, mover
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import write_move

KEPT = 600

Way: TypeAlias = tuple[Offer, Point, Point]  # with its start and its goal


class Lister:
    """Walls never move and most men stand still, so a way that was worked out is kept."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._town = scenario, scenario.town
        self._groups: dict[tuple[int, int], list[list[Offer]]] = {}
        self._written: dict[Offer | Way, str] = {}  # empty for a way that leads nowhere

    def __reduce__(self) -> tuple[type["Lister"], tuple[Scenario]]:
        return type(self), (self._scenario,)

    def moves(self, known: State) -> list[str]:
        if len(self._written) > KEPT:
            self._written = {}
        town, written, move, found = self._town, self._written, Move(), []
        scouts: list[Scout] = []  # one is made if a way is new
        for group in self._offers(known):
            declare_offer(town, offered := group[0], move)
            if refusal(town, known, move):
                continue
            if TAKES_A_PATH >> move.action & 1:
                found += self._ways(known, group, move, scouts)
            else:
                if offered not in written:
                    written[offered] = write_move(self._scenario.cast, move)
                found.append(written[offered])
        return list(dict.fromkeys(filter(None, found)))

    def _offers(self, known: State) -> list[list[Offer]]:
        """Paths that differ only in their aim are allowed or refused together."""
        key = known.phase, chambers_of(self._town, known)
        if key not in self._groups:
            offers = all_offers(self._town, *key)
            alike = groupby(offers, lambda it: it[:2] if TAKES_A_PATH >> it[0] & 1 else it)
            self._groups[key] = [list(group) for _, group in alike]
        return self._groups[key]

    def _ways(self, known: State, group: list[Offer], move: Move, scouts: list[Scout]) -> list[str]:
        town, written, man, found = self._town, self._written, mover(known, move), []
        for offered in group:
            way = offered, known.men[man].at, self._goal(known, man, offered[2])
            if way not in written:
                scouts += [] if scouts else [new_scout(self._scenario.roads)]
                leads = work_out_any(town, scouts[0], known, offered, move)
                written[way] = write_move(self._scenario.cast, move) if leads else ""
            found.append(written[way])
        return found

    def _goal(self, known: State, man: int, aim: int) -> Point:
        if aim < FIRST_HEADING:
            return destination(self._town, known, man, aim)
        return NOWHERE if aim < AIMS else spot_of(self._town, known, man, aim)
