"""One card's worth of a route, as a move that the rules allow."""

from gunslick.core.rule import rule
from gunslick.showdown.routes.scout import NO_ROUTE, Scout, find_route
from gunslick.showdown.rules.geometry import Point, distance, point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_HORSES, STOPS_MEN, clear, house_at
from gunslick.showdown.rules.move import MAX_WAYPOINTS, Action, Move, add_waypoint
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.town import Town


@rule
def along(town: Town, a: Point, b: Point, length: int, kinds: int) -> Point:
    """A point toward b, at most this far from a, to which the way is clear; at worst a."""
    ax, ay = xy(a)
    bx, by = xy(b)
    whole, shortfall = distance(a, b), 0
    while shortfall < min(length, whole):
        part = min(length, whole) - shortfall
        x = ax + (2 * (bx - ax) * part + whole) // (2 * whole)
        y = ay + (2 * (by - ay) * part + whole) // (2 * whole)
        if distance(a, point(x, y)) <= length and clear(town.ground, a, point(x, y), kinds):
            return point(x, y)
        shortfall = max(1, 2 * shortfall)
    return a


@rule
def take_route(town: Town, scout: Scout, move: Move, start: Point, short: int) -> bool:
    """Follow the scout's route as far as the action goes, to stop `short` of its end at most."""
    left, at = allowance(town, move.action), start
    move.waypoints = 0
    for stop in range(min(scout.stops, MAX_WAYPOINTS)):
        goal = scout.route[stop]
        wanted = distance(at, goal) - (short if stop == scout.stops - 1 else 0)
        reached = along(town, at, goal, min(left, wanted), stopped_by(move.action))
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
    ground = town.ground
    if action != Action.RIDE or house_at(ground, goal) == NONE:
        return find_route(ground, scout, start, goal, stopped_by(action))
    if find_route(ground, scout, start, goal, STOPS_MEN) == NO_ROUTE:
        return NO_ROUTE
    stop = scout.stops - 1
    while stop > 0 and house_at(ground, scout.route[stop - 1]) != NONE:
        stop -= 1
    outside = start if stop == 0 else scout.route[stop - 1]
    door = along(town, outside, scout.route[stop], NO_ROUTE, STOPS_HORSES) if stop == 0 else outside
    return find_route(ground, scout, start, door, STOPS_HORSES)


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
