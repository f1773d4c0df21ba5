"""Stopping part of the way along a straight line, on a whole tenth."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import Point, distance, point, touches, within, xy
from gunslick.showdown.rules.ground import ANY_DISTANCE, NONE, Ground, clear, on_table, segment_met


@rule
def toward(a: Point, b: Point, length: int) -> Point:
    """A point on the way to b, as near to this far from a as can be without going over."""
    ax, ay = xy(a)
    bx, by = xy(b)
    whole = distance(a, b)
    if whole <= length:
        return b
    for part in range(length, 0, -1):
        x = ax + (2 * (bx - ax) * part + whole) // (2 * whole)
        y = ay + (2 * (by - ay) * part + whole) // (2 * whole)
        spot = point(x, y)
        if within(a, spot, length):
            return spot
    return a


@rule
def along(ground: Ground, a: Point, b: Point, length: int, kinds: int) -> Point:
    """A point toward b, at most this far from a, to which the way is clear; at worst a."""
    length, shortfall, wall = min(length, distance(a, b)), 0, NONE
    ax, ay = xy(a)
    while shortfall < length:
        spot = toward(a, b, length - shortfall)
        x, y = xy(spot)
        # What barred the last try most likely bars this one.
        if wall == NONE or not touches(ground.segments[wall], ax, ay, x, y):
            wall = segment_met(ground, a, spot, kinds, ANY_DISTANCE)
            if wall == NONE:
                return spot
        shortfall = max(1, 2 * shortfall)
    return a


@rule
def stop_between(ground: Ground, a: Point, b: Point, length: int, kinds: int) -> Point:
    """As `along`, for a clear line, and with the rest of the way still clear.

    Where the line shaves a corner, the nearest tenth may be on the wrong side of it.
    """
    spot = toward(a, b, length)
    if spot == b or (clear(ground, a, spot, kinds) and clear(ground, spot, b, kinds)):
        return spot
    x, y = xy(toward(a, b, length - 1))
    for neighbour in range(9):
        near_x, near_y = x + neighbour % 3 - 1, y + neighbour // 3 - 1
        spot = point(near_x, near_y)
        usable = on_table(ground, near_x, near_y) and spot != a and within(a, spot, length)
        if usable and clear(ground, a, spot, kinds) and clear(ground, spot, b, kinds):
            return spot
    return along(ground, a, b, length, kinds)
