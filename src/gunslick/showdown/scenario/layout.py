"""From a scenario's buildings, zones and walls to the ground: segments, polygons and an index."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from gunslick.core.checking import KeyPath
from gunslick.showdown.inches import to_point, to_spot, to_tenths, write_point
from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.rules import ground
from gunslick.showdown.rules.geometry import Point, Segment, distance, ends_of, side_of, xy
from gunslick.showdown.rules.ground import BANK, COVER, THRESHOLD, WALL, Ground
from gunslick.showdown.scenario.document import Building, Zone
from gunslick.showdown.scenario.draft import Draft, Problem

KINDS = {
    "wall": WALL,
    "cover": COVER,
    "window": COVER,
    "fence": COVER,
    "trough": COVER,
    "bank": BANK,
}
SMALLEST_CELL_BITS = 5
# The work of finding ways grows with these, and they with the square of the segments.
MAX_CROSSINGS = 20_000
MAX_OVERLAPS = 1_000_000  # pairs of segments whose bounding boxes meet


class Layout(NamedTuple):
    ground: Ground
    areas: list[Building | Zone]  # by the ground's numbers: those with a sound outline

    def zone(self, key: str | None) -> int:
        return next((n for n, area in enumerate(self.areas) if area.key == key), ground.NONE)


def lay_out(draft: Draft, problems: list[Problem]) -> Layout | None:
    """As much of the map as is sound, or None if it is past a limit."""
    segments: list[Segment] = []
    edges: list[Segment] = []
    zones: list[ground.Zone] = []
    areas = []
    for path, area in draft.areas:
        indoor = isinstance(area, Building) or area.indoor
        conceals = indoor or (isinstance(area, Zone) and area.conceals)
        outline = list(_segments([*area.corners, area.corners[0]], THRESHOLD))
        polygon = shapely.Polygon([xy(to_point(corner)) for corner in area.corners])
        if not polygon.is_valid or not polygon.area:
            text = f"{area.name}: Its outline crosses itself, or encloses nothing"
            shape = "outline" if area.rect is None else "rect"
            problems.append(Problem(text, (*path, shape), area.corners[0]))
            continue
        if isinstance(area, Building):
            outline = _walls_of(path, area, outline, problems)
        left, top, right, bottom = map(int, polygon.bounds)
        last = len(edges) + len(outline) - 1
        zones.append(ground.Zone(len(edges), last, left, top, right, bottom, indoor, conceals))
        areas.append(area)
        edges += outline
        segments += outline if indoor else []
    for _, line in draft.walls:
        if line.kind != "door":  # which is only paint
            segments += _segments(line.points, KINDS[line.kind])

    width, height = map(to_tenths, draft.size)
    bits = max(SMALLEST_CELL_BITS, (max(width, height) // ground.CELLS_A_SIDE).bit_length())
    laid = Ground(width, height, segments, len(zones), zones, edges, bits, 0, [], [])
    too_much = list(_over_the_limits(laid)) or list(tangled(segments))
    if not too_much:
        _index(laid)
        if len(laid.index) > ground.MAX_INDEX:
            too_much = [Problem("Too many walls run across the whole table", ("walls",))]
    problems += too_much
    return None if too_much else Layout(laid, areas)


def _segments(spots: list[list[float]], kind: int) -> Iterator[Segment]:
    for a, b in pairwise(map(to_point, spots)):
        if a != b:
            yield Segment(*xy(a), *xy(b), kind)


class Opening(NamedTuple):
    a: Point
    b: Point
    kind: int
    path: KeyPath


def _walls_of(
    path: KeyPath, building: Building, outline: list[Segment], problems: list[Problem]
) -> list[Segment]:
    """The outline as walls, with the doors and windows cut into it."""
    openings = [
        Opening(to_point(span[:2]), to_point(span[2:]), kind, (*path, key, number))
        for key, kind in (("doors", THRESHOLD), ("windows", COVER))
        for number, span in enumerate(getattr(building, key))
    ]
    pieces = []
    for edge in outline:
        start, end = ends_of(edge)
        here = [cut for cut in openings if _lies_on(edge, cut.a) and _lies_on(edge, cut.b)]
        openings = [cut for cut in openings if cut not in here]
        cuts = [(sorted((distance(start, tip), tip) for tip in cut[:2]), cut) for cut in here]
        reached, at = 0, start
        for ((near, a), (far, b)), cut in sorted(cuts):
            if near < reached or a == b:
                cause = f"The opening at {write_point(a)} overlaps another, or has no width"
                problems.append(Problem(f"{building.name}: {cause}", cut.path, to_spot(a)))
            pieces += [(at, a, WALL), (a, b, cut.kind)]
            reached, at = far, b
        pieces.append((at, end, WALL))
    for a, b, kind, place in openings:
        what = "door" if kind == THRESHOLD else "window"
        span = f"from {write_point(a)} to {write_point(b)}"
        text = f"{building.name}: The {what} {span} does not lie along one of its walls"
        problems.append(Problem(text, place, to_spot(a)))
    return [Segment(*xy(a), *xy(b), kind) for a, b, kind in pieces if a != b]


def _lies_on(edge: Segment, at: Point) -> bool:
    """To within a tenth, since few points of a slanting wall are whole tenths."""
    x, y = xy(at)
    return (
        abs(side_of(edge, x, y)) < math.hypot(edge.x2 - edge.x1, edge.y2 - edge.y1)
        and min(edge.x1, edge.x2) <= x <= max(edge.x1, edge.x2)
        and min(edge.y1, edge.y2) <= y <= max(edge.y1, edge.y2)
    )


def _over_the_limits(laid: Ground) -> Iterator[Problem]:
    solid = sum(segment.kind != THRESHOLD for segment in laid.segments)
    for key, what, count, limit in (
        ("walls", "segments", solid, ground.MAX_SEGMENTS),
        ("zones", "buildings and zones", laid.zone_count, ground.MAX_ZONES),
        ("zones", "corners of buildings and zones", len(laid.edges), ground.MAX_ZONE_EDGES),
    ):
        if count > limit:
            yield Problem(f"There are {count:,} {what}, and the limit is {limit:,}", (key,))


def tangled(segments: list[Segment]) -> Iterator[Problem]:
    """Counted a few segments at a time, so as to stop soon after a limit."""
    lines = as_lines(segments)
    tree, ends = shapely.STRtree(lines), shapely.get_coordinates(lines).reshape(-1, 2, 2)
    overlaps = crossings = 0
    for start in range(0, len(lines), 50):
        first, second = tree.query(lines[start : start + 50])
        later = second > first + start
        a, b = ends[first[later] + start], ends[second[later]]
        overlaps += len(a)
        crossings += int(np.count_nonzero(_parted_by(a, b) & _parted_by(b, a)))
        if crossings > MAX_CROSSINGS:
            cause = f"The walls cross one another more than the limit of {MAX_CROSSINGS:,} times"
        elif overlaps > MAX_OVERLAPS:
            cause = f"More than the limit of {MAX_OVERLAPS:,} pairs of walls lie in the same box"
        else:
            continue
        yield Problem(cause, ("walls",))
        return


def _parted_by(lines: np.ndarray, segments: np.ndarray) -> np.ndarray:
    """Whether each segment has an end on either side of its line."""
    along, to_ends = lines[:, 1:] - lines[:, :1], segments - lines[:, :1]
    sides = along[..., 0] * to_ends[..., 1] - along[..., 1] * to_ends[..., 0]
    return np.asarray(sides[:, 0] * sides[:, 1] < 0)


def _index(laid: Ground) -> None:
    laid.columns = (laid.width >> laid.cell_bits) + 1
    cells = np.arange(laid.columns * ((laid.height >> laid.cell_bits) + 1))
    row, column = np.divmod(cells, laid.columns)
    size = 1 << laid.cell_bits
    boxes = shapely.box(column * size, row * size, (column + 1) * size, (row + 1) * size)
    cell, segment = shapely.STRtree(as_lines(laid.segments)).query(boxes, predicate="intersects")
    laid.index = segment[np.lexsort((segment, cell))].tolist()
    laid.cell_start = [0, *np.cumsum(np.bincount(cell, minlength=len(cells))).tolist()]
