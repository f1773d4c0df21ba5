"""From a scenario's buildings, zones and walls to the ground: segments, polygons and an index."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from gunslick.showdown.inches import to_point, to_tenths, write_point
from gunslick.showdown.rules import ground
from gunslick.showdown.rules.geometry import Point, Segment, distance, ends_of, side_of, xy
from gunslick.showdown.rules.ground import BANK, COVER, THRESHOLD, WALL, Ground, Zone
from gunslick.showdown.scenario.document import Building, Document
from gunslick.showdown.shapes import as_lines

KINDS = {
    "wall": WALL,
    "cover": COVER,
    "window": COVER,
    "fence": COVER,
    "trough": COVER,
    "bank": BANK,
}
SMALLEST_CELL_BITS = 5


def lay_out(document: Document, problems: list[str]) -> Ground:
    """The ground is of no use if any problem was added."""
    segments: list[Segment] = []
    edges: list[Segment] = []
    zones: list[Zone] = []
    for area in document.areas:
        indoor = isinstance(area, Building) or area.indoor
        outline = list(_segments([*area.corners, area.corners[0]], THRESHOLD))
        polygon = shapely.Polygon(area.corners)
        if not polygon.is_valid or not polygon.area:
            problems.append(f"{area.name}: Its outline crosses itself, or encloses nothing")
            continue
        if isinstance(area, Building):
            outline = _walls_of(area, outline, problems)
        left, top, right, bottom = (to_tenths(bound) for bound in polygon.bounds)
        last = len(edges) + len(outline) - 1
        zones.append(Zone(len(edges), last, left, top, right, bottom, indoor))
        edges += outline
        segments += outline if indoor else []
    for line in document.walls:
        segments += _segments(line.points, KINDS[line.kind])

    width, height = to_tenths(document.table.width), to_tenths(document.table.height)
    bits = max(SMALLEST_CELL_BITS, (max(width, height) // ground.CELLS_A_SIDE).bit_length())
    laid = Ground(width, height, segments, len(zones), zones, edges, bits, 0, [], [])
    problems += _over_the_limits(laid)
    if not problems:
        _index(laid)
        if len(laid.index) > ground.MAX_INDEX:
            problems.append("walls: Too many of them run across the whole table")
    return laid


def _segments(spots: list[list[float]], kind: int) -> Iterator[Segment]:
    for a, b in pairwise(map(to_point, spots)):
        if a != b:
            yield Segment(*xy(a), *xy(b), kind)


def _walls_of(building: Building, outline: list[Segment], problems: list[str]) -> list[Segment]:
    """The outline as walls, with the doors and windows cut into it."""
    openings = [
        (to_point(span[:2]), to_point(span[2:]), kind)
        for spans, kind in ((building.doors, THRESHOLD), (building.windows, COVER))
        for span in spans
    ]
    pieces = []
    for edge in outline:
        start, end = ends_of(edge)
        here = [cut for cut in openings if _lies_on(edge, cut[0]) and _lies_on(edge, cut[1])]
        openings = [cut for cut in openings if cut not in here]
        cuts = [
            (sorted((distance(start, tip), tip) for tip in (a, b)), kind) for a, b, kind in here
        ]
        reached, at = 0, start
        for ((near, a), (far, b)), kind in sorted(cuts):
            if near < reached or a == b:
                problems.append(
                    f"{building.name}: The opening at {write_point(a)} overlaps another, "
                    "or has no width"
                )
            pieces += [(at, a, WALL), (a, b, kind)]
            reached, at = far, b
        pieces.append((at, end, WALL))
    problems += (
        f"{building.name}: The {'door' if kind == THRESHOLD else 'window'} from {write_point(a)} "
        f"to {write_point(b)} does not lie along one of its walls"
        for a, b, kind in openings
    )
    return [Segment(*xy(a), *xy(b), kind) for a, b, kind in pieces if a != b]


def _lies_on(edge: Segment, at: Point) -> bool:
    """To within a tenth, since few points of a slanting wall are whole tenths."""
    x, y = xy(at)
    return (
        abs(side_of(edge, x, y)) < math.hypot(edge.x2 - edge.x1, edge.y2 - edge.y1)
        and min(edge.x1, edge.x2) <= x <= max(edge.x1, edge.x2)
        and min(edge.y1, edge.y2) <= y <= max(edge.y1, edge.y2)
    )


def _over_the_limits(laid: Ground) -> Iterator[str]:
    solid = sum(segment.kind != THRESHOLD for segment in laid.segments)
    for what, count, limit in (
        ("segments", solid, ground.MAX_SEGMENTS),
        ("buildings and zones", laid.zone_count, ground.MAX_ZONES),
        ("corners of buildings and zones", len(laid.edges), ground.MAX_ZONE_EDGES),
    ):
        if count > limit:
            yield f"There are {count:,} {what}, and the limit is {limit:,}"


def _index(laid: Ground) -> None:
    laid.columns = (laid.width >> laid.cell_bits) + 1
    cells = np.arange(laid.columns * ((laid.height >> laid.cell_bits) + 1))
    row, column = np.divmod(cells, laid.columns)
    size = 1 << laid.cell_bits
    boxes = shapely.box(column * size, row * size, (column + 1) * size, (row + 1) * size)
    cell, segment = shapely.STRtree(as_lines(laid.segments)).query(boxes, predicate="intersects")
    laid.index = segment[np.lexsort((segment, cell))].tolist()
    laid.cell_start = [0, *np.cumsum(np.bincount(cell, minlength=len(cells))).tolist()]
