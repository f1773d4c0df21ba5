"""Where a man can get to and what he can see, as outlines to shade on the map."""

import heapq
from collections.abc import Iterator
from itertools import islice

import numpy as np
import shapely

from gunslick.showdown.adapters.aids.shadows import Floats, unshaded
from gunslick.showdown.pathfinding.roads import Roads
from gunslick.showdown.pathfinding.shapes import as_rows
from gunslick.showdown.rules.geometry import TENTHS, Point, distance, xy
from gunslick.showdown.rules.ground import WALL, Ground, clear
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.town import Town

Outlines = list[list[list[float]]]

MOST_CORNERS = 40  # that a reach is traced round; more would not show
MOST_LOOKS = 100  # at the nearest corners, for those that he can make straight for
# What all the reaches of a prompt may cost, in segments swept. A sweep costs some beyond its own.
EFFORT, A_SWEEP = 24_000, 150


def sight(ground: Ground, at: Point) -> Outlines:
    view = unshaded(_segments(ground, WALL), xy(at), 1.1 * (ground.width + ground.height))
    return _outlines(ground, [view])


def reaches(town: Town, roads: Roads, ways: list[tuple[Move, Point]]) -> list[Outlines]:
    """For each move and its start: what lies open from there, and from corners on the way.

    They share one effort. Among many men and many walls fewer corners are traced, which leaves
    some ground unshaded that he could get to, and shades none that he could not.
    """
    ground, found = town.ground, []
    obstacles = {
        kinds: _segments(ground, kinds) for kinds in {stopped_by(way[0].action) for way in ways}
    }
    for move, at in ways:
        pace, kinds = allowance(town, move), stopped_by(move.action)
        offsets = obstacles[kinds] - xy(at)
        in_range = (offsets.min(axis=1) <= pace) & (offsets.max(axis=1) >= -pace)
        segments = obstacles[kinds][in_range.all(axis=1)]
        affordable = EFFORT // len(ways) // (A_SWEEP + len(segments))
        turns = islice(_turns(ground, roads, at, pace, kinds), min(MOST_CORNERS, affordable))
        views = [unshaded(segments, xy(spot), left) for spot, left in [(at, pace), *turns]]
        found.append(_outlines(ground, views))
    return found


def _turns(
    ground: Ground, roads: Roads, at: Point, pace: int, kinds: int
) -> Iterator[tuple[Point, int]]:
    """The corners in reach, nearest first by Dijkstra's method, and what is left of his pace."""
    offsets = np.array(np.divmod(np.array(roads.corners, np.int64), 1 << 16)).T - xy(at)
    squares = np.square(offsets).sum(axis=1)
    near = np.flatnonzero(squares < pace * pace)
    near = near[np.argsort(squares[near], kind="stable")[:MOST_LOOKS]]
    heap = [(distance(at, roads.corners[corner]), corner, False) for corner in near.tolist()]
    heapq.heapify(heap)
    settled = set()
    while heap:
        far, corner, by_road = heapq.heappop(heap)
        spot = roads.corners[corner]
        if far >= pace or corner in settled or not (by_road or clear(ground, at, spot, kinds)):
            continue
        settled.add(corner)
        yield spot, pace - far
        for link in range(roads.first_link[corner], roads.first_link[corner + 1]):
            if not roads.link_crosses[link] & kinds:
                heapq.heappush(heap, (far + roads.link_length[link], roads.link_to[link], True))


def _segments(ground: Ground, kinds: int) -> Floats:
    rows = as_rows(ground.segments)
    return rows[rows[:, 4] & kinds != 0, :4].reshape(-1, 2, 2).astype(float)


def _outlines(ground: Ground, views: list[shapely.Polygon]) -> Outlines:
    # Rounding can fold the edge of a shadow over itself.
    sound = shapely.make_valid(views, method="structure", keep_collapsed=False)
    region = shapely.union_all(sound)
    on_table = shapely.intersection(region, shapely.box(0, 0, ground.width, ground.height))
    rings = shapely.get_rings(shapely.get_parts(on_table))
    rings = shapely.simplify(rings[shapely.area(shapely.polygons(rings)) > 1], 0.1)
    return [(shapely.get_coordinates(ring) / TENTHS).round(2).tolist() for ring in rings]
