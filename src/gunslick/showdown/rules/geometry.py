"""Points and segments in whole tenths of an inch, so that every machine measures alike.

Plain Python spends much of its time here, so the busiest functions call nothing, not even `max`.
"""

import math
from dataclasses import dataclass
from typing import TypeAlias

from gunslick.core.rule import rule

TENTHS = 10  # to the inch

# x and y share one integer, so that a point is stored and compared like any other number.
Point: TypeAlias = int
NOWHERE: Point = -1


@dataclass(slots=True)
class Segment:
    x1: int
    y1: int
    x2: int
    y2: int
    kind: int = 0


@rule
def point(x: int, y: int) -> Point:
    return x << 16 | y


@rule
def xy(at: Point) -> tuple[int, int]:
    return at >> 16, at & 0xFFFF


@rule
def ends_of(segment: Segment) -> tuple[Point, Point]:
    return point(segment.x1, segment.y1), point(segment.x2, segment.y2)


@rule
def distance(a: Point, b: Point) -> int:
    """Rounded up to a tenth."""
    across, down = (a >> 16) - (b >> 16), (a & 0xFFFF) - (b & 0xFFFF)
    # Exact: a float's root is correctly rounded, so below 2**52 only a square's root is whole.
    return math.ceil(math.sqrt(across * across + down * down))


@rule
def within(a: Point, b: Point, length: int) -> bool:
    """Whether their `distance` is at most this, found without a square root."""
    across, down = (a >> 16) - (b >> 16), (a & 0xFFFF) - (b & 0xFFFF)
    return across * across + down * down <= length * length


@rule
def side_of(segment: Segment, x: int, y: int) -> int:
    """Positive on one side of the segment's line, negative on the other, and 0 on it."""
    across, down = segment.x2 - segment.x1, segment.y2 - segment.y1
    return across * (y - segment.y1) - down * (x - segment.x1)


@rule
def straddle(segment: Segment, ax: int, ay: int, bx: int, by: int) -> int:
    """Negative if a-b and the segment cross outright, positive if they clearly miss."""
    x1, y1 = segment.x1, segment.y1
    across, down = segment.x2 - x1, segment.y2 - y1
    ends = (across * (ay - y1) - down * (ax - x1)) * (across * (by - y1) - down * (bx - x1))
    if ends > 0:
        return ends
    first = (bx - ax) * (y1 - ay) - (by - ay) * (x1 - ax)
    sides = first * (first + (bx - ax) * down - (by - ay) * across)
    return sides if sides > ends else ends


@rule
def touches(segment: Segment, ax: int, ay: int, bx: int, by: int) -> bool:
    """Whether a-b has any point in common with the segment. a and b may be one point."""
    crossing = straddle(segment, ax, ay, bx, by)
    if crossing != 0:
        return crossing < 0
    return (
        min(ax, bx) <= max(segment.x1, segment.x2)
        and max(ax, bx) >= min(segment.x1, segment.x2)
        and min(ay, by) <= max(segment.y1, segment.y2)
        and max(ay, by) >= min(segment.y1, segment.y2)
    )


@rule
def met_within(segment: Segment, a: Point, b: Point, length: int) -> bool:
    """Whether a-b, which touches the segment, first does so this close to a."""
    ax, ay = xy(a)
    bx, by = xy(b)
    near = side_of(segment, ax, ay)
    whole = near - side_of(segment, bx, by)
    if whole == 0:  # they lie on one line
        first, second = ends_of(segment)
        return min(distance(a, first), distance(a, second)) <= length
    # near / whole of the way to b; arranged so that nothing outgrows 63 bits.
    squared = (ax - bx) * (ax - bx) + (ay - by) * (ay - by)
    return near * near <= length * length * whole * whole // squared
