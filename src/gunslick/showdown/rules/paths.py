"""Rule 5: measuring and checking a given path. Finding one is not a rule."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import (
    ANY_DISTANCE,
    NONE,
    STOPS_HORSES,
    STOPS_MEN,
    enters,
    leaves,
    segment_met,
)
from gunslick.showdown.rules.move import Action, Move, leg_start
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.town import Town


@rule
def allowance(town: Town, move: Move) -> int:
    if move.action == Action.MOVE:
        return town.walk
    if move.action == Action.RIDE:
        return town.steeds[move.named].pace
    if move.action == Action.DRAG:
        return town.drag
    raise NotImplementedError("No rule says how far this action goes")


@rule
def stopped_by(action: int) -> int:
    return STOPS_HORSES if action == Action.RIDE else STOPS_MEN


@rule
def path_length(move: Move, start: Point) -> int:
    length = 0
    for leg in range(move.waypoints):
        length += distance(leg_start(move, start, leg), move.path[leg])
    return length


@rule
def obstacle(town: Town, move: Move, start: Point) -> int:
    """A segment in the way, or NONE."""
    for leg in range(move.waypoints):
        a, b = leg_start(move, start, leg), move.path[leg]
        segment = segment_met(town.ground, a, b, stopped_by(move.action), ANY_DISTANCE)
        if segment != NONE:
            return segment
    return NONE


@rule
def path_refusal(town: Town, move: Move, start: Point) -> Refusal:
    if path_length(move, start) > allowance(town, move):
        return Refusal.TOO_FAR
    return Refusal.NONE if obstacle(town, move, start) == NONE else Refusal.BLOCKED


@rule
def path_enters(town: Town, zone: int, move: Move, start: Point) -> bool:
    for leg in range(move.waypoints):
        if enters(town.ground, zone, leg_start(move, start, leg), move.path[leg]):
            return True
    return False


@rule
def path_leaves(town: Town, zone: int, move: Move, start: Point) -> bool:
    for leg in range(move.waypoints):
        if leaves(town.ground, zone, leg_start(move, start, leg), move.path[leg]):
            return True
    return False
