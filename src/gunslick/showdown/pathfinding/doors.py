"""Where a horse stops when its rider is bound for a spot indoors."""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.lines import along
from gunslick.showdown.pathfinding.memory import UNKNOWN, recall, remember
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout, find_route
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance, ends_of, point, side_of, xy
from gunslick.showdown.rules.ground import (
    ANY_DISTANCE,
    NONE,
    STOPS_HORSES,
    STOPS_MEN,
    THRESHOLD,
    Ground,
    clear,
    house_at,
    on_table,
    segment_met,
)

PORCH = 7  # tenths from a door to its doorstep
WIDEST_DOOR = 40  # a wider opening has no one doorstep
TO_A_DOORSTEP = -1  # in place of the kinds of wall: it is remembered as a route of one stop


@rule
def doorstep(ground: Ground, scout: Scout, start: Point, goal: Point) -> Point:
    """The last spot out of doors on a man's way to the goal, or NOWHERE if he has no way."""
    if house_at(ground, goal) == NONE:
        return goal
    if recall(scout, start, goal, TO_A_DOORSTEP) == UNKNOWN:
        scout.route[0], scout.stops = find_doorstep(ground, scout, start, goal), 1
        remember(scout, start, goal, TO_A_DOORSTEP, 0)
    return scout.route[0]


@rule
def find_doorstep(ground: Ground, scout: Scout, start: Point, goal: Point) -> Point:
    if find_route(ground, scout, start, goal, STOPS_MEN) == NO_ROUTE:
        return NOWHERE
    stop = scout.stops - 1
    while stop > 0 and house_at(ground, scout.route[stop - 1]) != NONE:
        stop -= 1
    outside, inside = start if stop == 0 else scout.route[stop - 1], scout.route[stop]
    # Halve the leg that goes in, to find how much of it is out of doors.
    sill, out, in_ = outside, 0, distance(outside, inside)
    while in_ - out > 1:
        half = (out + in_) // 2
        spot = along(ground, outside, inside, half, STOPS_MEN)
        if house_at(ground, spot) == NONE:
            sill, out = spot, half
        else:
            in_ = half
    door = segment_met(ground, sill, inside, THRESHOLD, ANY_DISTANCE)
    return sill if door == NONE else before_the_door(ground, door, sill)


@rule
def before_the_door(ground: Ground, door: int, sill: Point) -> Point:
    """A shortest route brushes the doorpost, but a horse belongs before the middle."""
    gap = ground.segments[door]
    first, second = ends_of(gap)
    width = distance(first, second)
    x, y = xy(sill)
    step = PORCH if side_of(gap, x, y) > 0 else -PORCH
    x = (gap.x1 + gap.x2) // 2 - step * (gap.y2 - gap.y1) // width
    y = (gap.y1 + gap.y2) // 2 + step * (gap.x2 - gap.x1) // width
    fits = width <= WIDEST_DOOR and on_table(ground, x, y)
    return point(x, y) if fits and clear(ground, sill, point(x, y), STOPS_HORSES) else sill
