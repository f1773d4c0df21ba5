"""The places that a man has a reason to go to, for a button each."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import shapely
from shapely.ops import nearest_points

from gunslick.core.game import Json
from gunslick.core.wording import within
from gunslick.showdown.inches import to_point, to_spot
from gunslick.showdown.pathfinding.scout import NO_ROUTE, new_scout
from gunslick.showdown.pathfinding.steps import plan
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.goals import counts
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.loot import bearer_of, burden, is_lying, piece_at_hand
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import State, Status, in_the_open, sack
from gunslick.showdown.rules.town import Goal, GoalKind, are_rivals, has_gold, is_lawman
from gunslick.showdown.scenario.prepared import Scenario

MOST_OF_A_KIND = 3
INSIDE = 0.4  # inches past a zone's border, so that no rounding leaves him short of it


class Place(NamedTuple):
    kind: str  # loot, horse, man or zone
    id: str
    label: str
    at: Point
    up_to: bool = True  # he stops in reach of it
    dragging: bool = False  # it is offered to a man who drags, too


class Places:
    def __init__(self, scenario: Scenario, known: State, man: int) -> None:
        self.scenario, self.known, self.man = scenario, known, man
        self.town, self.cast, self.me = scenario.town, scenario.cast, known.men[man]
        self.goals = [goal for goal in self.town.goals if goal.side == self.town.profiles[man].side]

    def as_json(self) -> list[Json]:
        return [place._asdict() | {"at": to_spot(place.at)} for place in self.all()]

    def all(self) -> list[Place]:
        """The most pressing first."""
        if has_gold(self.town):
            gold = Place("loot", self.cast.loot.ids[0], "the gold", sack(self.known).at)
            way = self.cast.zones.ids[self.town.exit]
            out = Place("zone", way, "the way out", self.town.way_out, up_to=False, dragging=True)
            found = [*self._captives(), gold, *self._horse(), out, *self._rival()]
        else:
            found = [
                *self._zones(GoalKind.BRING),
                *self._captives(),
                *self._loot(),
                *self._zones(GoalKind.ESCAPE),
                *self._zones(GoalKind.HOLD),
                *self._rival(),
                *self._horse(),
            ]
        unique = {(place.kind, place.id): place for place in reversed(found)}
        return [place for place in found if unique[place.kind, place.id] is place]

    def _nearest(self, places: Iterable[Place], most: int = MOST_OF_A_KIND) -> list[Place]:
        there = (place for place in places if place.at != NOWHERE)
        return sorted(there, key=lambda place: distance(self.me.at, place.at))[:most]

    def _loot(self) -> list[Place]:
        """What his side is to bring or keep, unless a friend has it or he has no hand free."""
        town, known, found = self.town, self.known, []
        for number, piece in enumerate(known.loot):
            bearer, heavy = bearer_of(known, number), town.loot[number].heavy
            wanted = piece.gone_with == NONE and any(g.loot >> number & 1 for g in self.goals)
            safe = bearer != NONE and not are_rivals(town, self.man, bearer)
            if wanted and not safe and (heavy or self.me.load == NONE):
                key, name = self.cast.loot.ids[number], within(self.cast.loot.names[number])
                found.append(Place("loot", key, name, piece.at, not self._in_a_heap(number)))
        return self._nearest(found)

    def _in_a_heap(self, number: int) -> bool:
        """He drags the nearest piece, so to be sure of this one he must stand on it."""
        town, loot = self.town, self.known.loot
        heavy = [n for n, piece in enumerate(loot) if town.loot[n].heavy and is_lying(piece)]
        return number in heavy and any(
            n != number and distance(loot[n].at, loot[number].at) <= 2 * town.reach for n in heavy
        )

    def _horse(self) -> list[Place]:
        steeds = self.scenario.document.horses
        coaches = {horse.key: within(horse.name) for horse in steeds if horse.look != "horse"}
        free = (
            Place("horse", key, coaches.get(key, "a horse"), horse.at, dragging=True)
            for key, horse in zip(self.cast.horses.ids, self.known.horses, strict=True)
            if horse.rider == NONE
        )
        return self._nearest(free, 1) if self.me.horse == NONE else []

    def _captives(self) -> list[Place]:
        return self._nearest(
            self._man(number)
            for number, other in enumerate(self.known.men)
            if other.status == Status.CAPTIVE and not are_rivals(self.town, self.man, number)
        )

    def _rival(self) -> list[Place]:
        """The nearest whom he could arrest or, in a game for goals, fight."""
        town = self.town
        arrests = is_lawman(town, self.man) and town.actions >> Action.ARREST & 1
        rivals = (
            self._man(number)
            for number, other in enumerate(self.known.men)
            if are_rivals(town, self.man, number) and in_the_open(other)
            if not has_gold(town) or (arrests and other.wanted)
        )
        return self._nearest(rivals, 1)

    def _man(self, number: int) -> Place:
        men = self.cast.men
        return Place("man", men.ids[number], within(men.names[number]), self.known.men[number].at)

    def _zones(self, kind: GoalKind) -> Iterator[Place]:
        goals = {goal.zone: goal for goal in self.goals if goal.kind == kind and self._his(goal)}
        by_distance = sorted(goals.values(), key=lambda goal: distance(self.me.at, goal.spot))
        for goal in islice(by_distance, MOST_OF_A_KIND):
            key, name = self.cast.zones.ids[goal.zone], within(self.cast.zones.names[goal.zone])
            yield Place("zone", key, name, self._way_in(goal), False, kind == GoalKind.BRING)

    def _his(self, goal: Goal) -> bool:
        """Whether he would score by going there."""
        town, known, man = self.town, self.known, self.man
        if goal.kind == GoalKind.BRING:
            piece = piece_at_hand(town, known, man, NONE)
            at_hand = piece != NONE and counts(goal, GoalKind.BRING, piece)
            return at_hand or bool(goal.loot & burden(town, known, man))
        outside = not inside(town.ground, goal.zone, self.me.at)
        return outside and (goal.kind == GoalKind.HOLD or counts(goal, GoalKind.ESCAPE, man))

    def _way_in(self, goal: Goal) -> Point:
        """The zone's nearest part, unless its middle is the shorter way, as it is in a house."""
        inner = shapely.Polygon(self.scenario.document.areas[goal.zone].corners).buffer(-INSIDE)
        if inner.is_empty or inside(self.town.ground, goal.zone, self.me.at):
            return goal.spot
        near, _ = nearest_points(inner, shapely.Point(to_spot(self.me.at) or []))
        action = Action.MOVE if self.me.horse == NONE else Action.RIDE
        scout = new_scout(self.scenario.roads)
        ways = {
            at: plan(self.town, scout, action, self.me.at, at)
            for at in (to_point([near.x, near.y]), goal.spot)
        }
        return min(ways, key=lambda at: (ways[at] == NO_ROUTE, ways[at]))
