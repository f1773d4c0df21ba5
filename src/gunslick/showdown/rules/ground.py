"""Rule 5: the table's segments and zones, and what they block."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import (
    Point,
    Segment,
    met_within,
    side_of,
    straddle,
    touches,
    xy,
)

MAX_INCHES = 360
MAX_SEGMENTS = 8_000
MAX_ZONES = 500
MAX_ZONE_EDGES = 16_000
CELLS_A_SIDE = 64
MAX_INDEX = 1_000_000

NONE = -1
ANY_DISTANCE = -1

# Kinds of segment, as bits. A threshold is an open edge of an indoor zone.
WALL, COVER, BANK, THRESHOLD = 1, 2, 4, 8
STOPS_MEN = WALL | COVER | BANK
STOPS_HORSES = STOPS_MEN | THRESHOLD


@dataclass(slots=True)
class Zone:
    """A polygon, its outline included. An indoor zone is a house."""

    first_edge: int
    last_edge: int
    left: int
    top: int
    right: int
    bottom: int
    indoor: bool
    conceals: bool = False  # as every house does


@dataclass(slots=True)
class Ground:
    width: int
    height: int
    segments: Annotated[list[Segment], Capacity(MAX_SEGMENTS + MAX_ZONE_EDGES)]
    zone_count: int
    zones: Annotated[list[Zone], Capacity(MAX_ZONES)]
    edges: Annotated[list[Segment], Capacity(MAX_ZONE_EDGES)]
    # A grid of square cells, 2**cell_bits wide, row by row. The segments that touch cell n are
    # index[cell_start[n]:cell_start[n + 1]].
    cell_bits: int
    columns: int
    cell_start: Annotated[list[int], Capacity(CELLS_A_SIDE**2 + 1)]
    index: Annotated[list[int], Capacity(MAX_INDEX)]


@rule
def on_table(ground: Ground, x: int, y: int) -> bool:
    return 0 <= x <= ground.width and 0 <= y <= ground.height


@rule
def segment_met(ground: Ground, a: Point, b: Point, kinds: int, within: int) -> int:
    """A segment of these kinds that a-b touches within this distance of a, or NONE."""
    ax, ay = xy(a)
    bx, by = xy(b)
    top_x, top, bottom_x, bottom = (ax, ay, bx, by) if ay <= by else (bx, by, ax, ay)
    bits, across, down = ground.cell_bits, bottom_x - top_x, bottom - top
    enters = top_x >> bits
    for row in range(top >> bits, (bottom >> bits) + 1):
        below, cell = (row + 1) << bits, row * ground.columns
        leaves = (top_x + across * (below - top) // down if below < bottom else bottom_x) >> bits
        if across < 0:
            entry, end = ground.cell_start[cell + leaves], ground.cell_start[cell + enters + 1]
        else:
            entry, end = ground.cell_start[cell + enters], ground.cell_start[cell + leaves + 1]
        while entry < end:  # most rows have none, and a range is costly to make
            segment = ground.segments[ground.index[entry]]
            if (
                segment.kind & kinds
                and touches(segment, ax, ay, bx, by)
                and (within == ANY_DISTANCE or met_within(segment, a, b, within))
            ):
                return ground.index[entry]
            entry += 1
        enters = leaves
    return NONE


@rule
def may_lie_near(ground: Ground, at: Point, kinds: int, within: int) -> bool:
    """False only if no segment of these kinds comes this close. Much quicker than a long line."""
    x, y = xy(at)
    bits = ground.cell_bits
    west, east = max(0, x - within) >> bits, min(ground.width, x + within) >> bits
    for row in range(max(0, y - within) >> bits, (min(ground.height, y + within) >> bits) + 1):
        first, last = row * ground.columns + west, row * ground.columns + east
        for entry in range(ground.cell_start[first], ground.cell_start[last + 1]):
            if ground.segments[ground.index[entry]].kind & kinds:
                return True
    return False


@rule
def clear(ground: Ground, a: Point, b: Point, kinds: int) -> bool:
    return segment_met(ground, a, b, kinds, ANY_DISTANCE) == NONE


@rule
def in_sight(ground: Ground, a: Point, b: Point) -> bool:
    return clear(ground, a, b, WALL)


@rule
def inside(ground: Ground, zone: int, at: Point) -> bool:
    x, y = xy(at)
    bounds = ground.zones[zone]
    if not (bounds.left <= x <= bounds.right and bounds.top <= y <= bounds.bottom):
        return False
    # A ray to the right leaves through an odd number of edges.
    odd = False
    for number in range(bounds.first_edge, bounds.last_edge + 1):
        edge = ground.edges[number]
        side = side_of(edge, x, y)
        if side == 0 and touches(edge, x, y, x, y):
            return True
        if (edge.y1 > y) != (edge.y2 > y) and (side > 0) == (edge.y2 > edge.y1):
            odd = not odd
    return odd


@rule
def enters(ground: Ground, zone: int, a: Point, b: Point) -> bool:
    """Whether any point of a-b lies in the zone."""
    ax, ay = xy(a)
    bx, by = xy(b)
    for number in range(ground.zones[zone].first_edge, ground.zones[zone].last_edge + 1):
        if touches(ground.edges[number], ax, ay, bx, by):
            return True
    return inside(ground, zone, b)


@rule
def leaves(ground: Ground, zone: int, a: Point, b: Point) -> bool:
    """Whether a-b, which starts in the zone, gets out of it, if only to come back."""
    ax, ay = xy(a)
    bx, by = xy(b)
    for number in range(ground.zones[zone].first_edge, ground.zones[zone].last_edge + 1):
        if straddle(ground.edges[number], ax, ay, bx, by) < 0:
            return True
    return not inside(ground, zone, b)


@rule
def house_at(ground: Ground, at: Point) -> int:
    for zone in range(ground.zone_count):
        if ground.zones[zone].indoor and inside(ground, zone, at):
            return zone
    return NONE


@rule
def hideout_at(ground: Ground, at: Point) -> int:
    for zone in range(ground.zone_count):
        if ground.zones[zone].conceals and inside(ground, zone, at):
            return zone
    return NONE
