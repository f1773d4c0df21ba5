"""Stopping part of the way along a straight line, on a whole tenth."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import Point, distance, point, within, xy
from gunslick.showdown.rules.ground import Ground, clear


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
        if within(a, point(x, y), length):
            return point(x, y)
    return a


@rule
def along(ground: Ground, a: Point, b: Point, length: int, kinds: int) -> Point:
    """A point toward b, at most this far from a, to which the way is clear; at worst a."""
    length, shortfall = min(length, distance(a, b)), 0
    while shortfall < length:
        spot = toward(a, b, length - shortfall)
        if clear(ground, a, spot, kinds):
            return spot
        shortfall = max(1, 2 * shortfall)
    return a
