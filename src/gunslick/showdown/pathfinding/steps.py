"""One card's worth of a route, as a move that the rules allow."""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.doors import doorstep
from gunslick.showdown.pathfinding.lines import stop_between
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout, find_route
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.move import MAX_WAYPOINTS, Action, Move, add_waypoint
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.town import Town


@rule
def take_route(town: Town, scout: Scout, move: Move, start: Point, short: int) -> bool:
    """Follow the scout's route as far as the action goes, to stop `short` of its end at most."""
    left, at = allowance(town, move), start
    move.waypoints = 0
    for stop in range(min(scout.stops, MAX_WAYPOINTS)):
        goal = scout.route[stop]
        wanted = distance(at, goal) - (short if stop == scout.stops - 1 else 0)
        reached = stop_between(town.ground, at, goal, min(left, wanted), stopped_by(move.action))
        if reached != at:
            add_waypoint(move, reached)
        if reached != goal:
            break
        left -= distance(at, reached)
        at = reached
    return move.waypoints > 0


@rule
def plan(town: Town, scout: Scout, action: int, start: Point, goal: Point) -> int:
    """The length of the route, or NO_ROUTE. A horse bound for a house makes for its door."""
    if action == Action.RIDE:
        goal = doorstep(town.ground, scout, start, goal)
    if goal == NOWHERE:
        return NO_ROUTE
    return find_route(town.ground, scout, start, goal, stopped_by(action))


@rule
def head_for(town: Town, scout: Scout, move: Move, start: Point, goal: Point, short: int) -> bool:
    """Fill in the path of a declared move, drag or ride. False if it would lead nowhere."""
    if plan(town, scout, move.action, start, goal) == NO_ROUTE:
        return False
    return take_route(town, scout, move, start, short)


@rule
def arms_length(town: Town) -> int:
    """How far short of a thing to stop: safely in reach, but not on top of it."""
    return town.reach * 3 // 4
