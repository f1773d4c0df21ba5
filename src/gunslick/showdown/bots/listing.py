"""The moves of `legal()` in words, as quickly as plain Python can list them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from gunslick.showdown.bots.aims import AIMS, FIRST_HEADING, destination
from gunslick.showdown.bots.choices import (
    TAKES_A_PATH,
    TAKES_ROUNDS,
    Offer,
    chambers_of,
    declare_offer,
    lay_path,
)
from gunslick.showdown.bots.destinations import all_offers, lay_named_path, spot_of
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move, declare, mover
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.targets import most_rounds
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import with_path, write_move

KEPT = 600  # ways
# An action that is refused for one of these would be, whatever it named.
WHATEVER_IS_NAMED = frozenset(
    (Refusal.MOUNTED, Refusal.LYING, Refusal.HOLSTERED, Refusal.NO_LAW_TO_TELL)
)

Way: TypeAlias = tuple[str, int, Point, Point]  # a move's words, its aim, its start and its goal


@dataclass
class Question:
    """What the rules are asked. Paths that differ only in their aim stand or fall together."""

    cast: Cast
    move: Move
    aims: list[int]
    longer: list["Question"] = field(default_factory=list)  # volleys, if this is of one round

    @cached_property
    def words(self) -> str:
        return write_move(self.cast, self.move)


class Lister:
    """Walls never move and most men stand still, so a way that was worked out is kept."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._town = scenario, scenario.town
        self._questions: dict[tuple[int, int], list[Question]] = {}
        self._ways: dict[Way, str] = {}  # empty for one that leads nowhere
        self._idle: list[Scout] = []  # a thread takes one out while it uses it

    def __reduce__(self) -> tuple[type["Lister"], tuple[Scenario]]:
        return type(self), (self._scenario,)

    def moves(self, known: State) -> list[str]:
        town, found, barred = self._town, [], set()
        for question in self._questions_for(known):
            if question.move.action in barred:
                continue
            reason = refusal(town, known, question.move)
            if question.longer and reason in (Refusal.NONE, Refusal.HOPELESS):
                found += self._volleys(known, question, hopeless=bool(reason))
            elif not reason:
                found += self._paths(known, question) if question.aims else [question.words]
            elif reason in WHATEVER_IS_NAMED:
                barred.add(question.move.action)
        return list(dict.fromkeys(filter(None, found)))

    def _questions_for(self, known: State) -> list[Question]:
        key = known.phase, chambers_of(self._town, known)
        if key not in self._questions:
            alike = groupby(all_offers(self._town, *key), itemgetter(0, 1))
            self._questions[key] = [each for _, some in alike for each in self._about(list(some))]
        return self._questions[key]

    def _about(self, offers: list[Offer]) -> list[Question]:
        """Offers of one action and name."""
        if TAKES_A_PATH >> offers[0][0] & 1:
            return [self._question(offers[0], [aim for _, _, aim in offers])]
        questions = [self._question(offered, []) for offered in offers]
        if TAKES_ROUNDS >> offers[0][0] & 1:
            return [replace(questions[0], longer=questions[1:])]
        return questions

    def _question(self, offered: Offer, aims: list[int]) -> Question:
        declare_offer(self._town, offered, move := Move())
        return Question(self._scenario.cast, move, aims)

    def _volleys(self, known: State, shortest: Question, *, hopeless: bool) -> list[str]:
        """A round more never lowers the chance, so past a lawful volley only the gun matters."""
        town, found = self._town, [] if hopeless else [shortest.words]
        for volley in shortest.longer[: most_rounds(town, known, known.active) - 1]:
            if found or not refusal(town, known, volley.move):
                found.append(volley.words)
        return found

    def _paths(self, known: State, question: Question) -> list[str]:
        if len(self._ways) > KEPT:
            self._ways = {}
        try:
            scout = self._idle.pop()
        except IndexError:
            scout = new_scout(self._scenario.roads)
        town, ways, move, found = self._town, self._ways, Move(), []
        man = mover(known, question.move)
        for aim in question.aims:
            way = question.words, aim, known.men[man].at, self._goal(known, man, aim)
            if way not in ways:
                declare(move, question.move.action, question.move.named)
                leads = (lay_path if aim < AIMS else lay_named_path)(town, scout, known, aim, move)
                ways[way] = with_path(question.words, move) if leads else ""
            found.append(ways[way])
        self._idle.append(scout)
        return found

    def _goal(self, known: State, man: int, aim: int) -> Point:
        if aim < FIRST_HEADING:
            return destination(self._town, known, man, aim)
        return NOWHERE if aim < AIMS else spot_of(self._town, known, man, aim)
