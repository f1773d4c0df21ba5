"""Stopping part of the way along a straight line, on a whole tenth."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import Point, distance, point, xy
from gunslick.showdown.rules.ground import Ground, clear


@rule
def along(ground: Ground, a: Point, b: Point, length: int, kinds: int) -> Point:
    """A point toward b, at most this far from a, to which the way is clear; at worst a."""
    ax, ay = xy(a)
    bx, by = xy(b)
    whole, shortfall = distance(a, b), 0
    while shortfall < min(length, whole):
        part = min(length, whole) - shortfall
        x = ax + (2 * (bx - ax) * part + whole) // (2 * whole)
        y = ay + (2 * (by - ay) * part + whole) // (2 * whole)
        if distance(a, point(x, y)) <= length and clear(ground, a, point(x, y), kinds):
            return point(x, y)
        shortfall = max(1, 2 * shortfall)
    return a
