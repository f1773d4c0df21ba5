"""From a map's lines to a town's: clipped to the table, and on whole tenths of an inch.

Segments are arrays of shape (count, 2 ends, 2 axes), in tenths.
"""

from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.geometry import TENTHS, Segment
from gunslick.showdown.rules.ground import MAX_SEGMENTS, WALL
from gunslick.showdown.scenario.layout import tangled
from gunslick.workshop.maps.reading import Chart, Spot

Segments = NDArray[np.float64]

TOUCHING = 0.2  # tenths by which a map's lines miss where they are meant to meet
NUDGES = np.array(sorted(product((0, -1, 1), repeat=2), key=np.count_nonzero))


@dataclass
class Tracing:
    walls: Segments
    windows: Segments
    objects: Segments
    doors: Segments

    @property
    def solid(self) -> Segments:
        return np.concatenate([self.walls, self.windows, self.objects])

    def as_walls(self) -> list[Json]:
        """As a scenario lists them, with segments that follow each other joined."""
        kinds = {"wall": self.walls, "cover": self.objects}
        lines: list[Json] = []
        for kind, segments in (kinds | {"window": self.windows, "door": self.doors}).items():
            reached = None
            for ends in segments.astype(int).tolist():
                a, b = ([to_inches(tenths) for tenths in end] for end in ends)
                if a != reached or kind not in kinds:
                    lines.append({"kind": kind, "points": [a]})
                lines[-1]["points"].append(reached := b)
        return lines


def trace(
    chart: Chart, inches_a_square: float, table: tuple[int, int], notes: list[str]
) -> Tracing:
    origin = chart.resolution.map_origin

    def on_the_table(polylines: list[list[Spot]]) -> Segments:
        pairs = (pair for line in polylines for pair in pairwise(line))
        ends = np.array([(a["x"], a["y"], b["x"], b["y"]) for a, b in pairs]).reshape(-1, 2, 2)
        scaled = (ends - (origin["x"], origin["y"])) * (inches_a_square * TENTHS)
        return _distinct(_clipped(scaled, table))

    walls, objects = on_the_table(chart.line_of_sight), on_the_table(chart.objects_line_of_sight)
    doors = on_the_table([portal.bounds for portal in chart.portals if portal.closed])
    windows = on_the_table([portal.bounds for portal in chart.portals if not portal.closed])
    if not len(walls):
        where = " inside its picture" if any(chart.line_of_sight) else ""
        notes.append(f"The map has no walls{where}, so nothing blocks sight until you draw some.")
    room = MAX_SEGMENTS - len(doors) - len(windows)
    _refuse_too_many(walls, room)
    _refuse_tangles(np.concatenate([walls, windows, doors]))
    walls = _opened(walls, np.concatenate([doors, windows]))
    _refuse_too_many(walls, room)
    if len(walls) + len(objects) > room:
        notes.append(f"Its objects are left out, as a town has {MAX_SEGMENTS:,} segments at most.")
        objects = objects[:0]
    elif len(objects):
        notes.append("Its objects stop men and give cover, but do not block sight.")
        _refuse_tangles(np.concatenate([walls, objects]))
    walls, windows = np.split(_mended(np.concatenate([walls, windows]), table), [len(walls)])
    return Tracing(walls, windows, _mended(objects, table), _rounded(doors))


def _lines(segments: ArrayLike) -> np.ndarray:
    return np.asarray(shapely.linestrings(np.asarray(segments)))


def _rounded(segments: Segments) -> Segments:
    """Halves go up, as they do in a scenario file."""
    return np.floor(np.round(segments, 6) + 0.5)


def _distinct(segments: Segments) -> Segments:
    """Without those that come to nothing once rounded, or to one that is there already."""
    ends = np.sort(_rounded(segments) @ (1 << 16, 1), axis=1)
    first = np.sort(np.unique(ends, axis=0, return_index=True)[1])
    return np.asarray(segments[first[ends[first, 0] != ends[first, 1]]])


def _clipped(segments: Segments, table: tuple[int, int]) -> Segments:
    """A wall along the table's edge is kept, even if it strays a hair outside."""
    frame = shapely.box(-TOUCHING, -TOUCHING, table[0] + TOUCHING, table[1] + TOUCHING)
    low, high = segments.min(axis=1), segments.max(axis=1)
    segments = segments[((high >= -1) & (low <= np.add(table, 1))).all(axis=1)]
    cut = ((segments < 0) | (segments > table)).any(axis=(1, 2))
    parts = shapely.intersection(_lines(segments[cut]), frame)
    inside = shapely.length(parts) > 0
    segments[np.flatnonzero(cut)[inside]] = shapely.get_coordinates(parts[inside]).reshape(-1, 2, 2)
    return np.asarray(np.delete(segments, np.flatnonzero(cut)[~inside], axis=0).clip(0, table))


def _refuse_too_many(walls: Segments, room: int) -> None:
    if len(walls) > room:
        raise BadScenario(
            f"line_of_sight: The walls, doors and windows make {len(walls) + MAX_SEGMENTS - room:,}"
            f" segments, and the limit is {MAX_SEGMENTS:,}"
        )


def _refuse_tangles(segments: Segments) -> None:
    """As any scenario would be, but before the work here that grows with them too."""
    rounded = _rounded(segments).astype(int).reshape(-1, 4).tolist()
    for problem in tangled([Segment(x1, y1, x2, y2, WALL) for x1, y1, x2, y2 in rounded]):
        raise BadScenario(problem.text)


def _opened(walls: Segments, portals: Segments) -> Segments:
    """Some programs draw a wall straight through its doors and windows."""
    for portal in portals:
        # Where the portal's ends lie along each wall, and whether they are beside its line.
        start, run = walls[:, 0], walls[:, 1] - walls[:, 0]
        length = np.hypot(*run.T)
        (x, y), (across, down) = np.moveaxis(portal[:, None] - start, 2, 0), run.T / length
        near, far = np.sort(x * across + y * down, axis=0)
        in_line = (abs(x * down - y * across) <= TOUCHING).all(axis=0)
        overlap = np.minimum(far, length) - np.maximum(near, 0)
        if len(hit := np.flatnonzero(in_line & (overlap > TOUCHING))):
            jambs = [
                start[hit] + run[hit] * (at / length).clip(0, 1)[hit, None] for at in (near, far)
            ]
            before = np.stack([start[hit], jambs[0]], axis=1)
            after = np.stack([jambs[1], walls[hit, 1]], axis=1)
            walls = np.concatenate(
                [np.delete(walls, hit, axis=0), _distinct(before), _distinct(after)]
            )
    return _distinct(walls)


def _mended(exact: Segments, table: tuple[int, int]) -> Segments:
    """Rounded, with each loose end still on the wall that it met: a chink would let men through."""
    segments = _rounded(exact)
    ends = segments.reshape(-1, 2)
    _, which, uses = np.unique(ends, axis=0, return_inverse=True, return_counts=True)
    loose = np.flatnonzero(uses[which] == 1)
    tree = shapely.STRtree(_lines(exact))
    tips, met = tree.query(shapely.points(exact.reshape(-1, 2)[loose]), "dwithin", TOUCHING)
    not_its_own = loose[tips] // 2 != met
    for end, other in dict(zip(loose[tips][not_its_own], met[not_its_own], strict=True)).items():
        spots = (ends[end] + NUDGES).clip(0, table)
        far_end = ends[end ^ 1]
        tries = _lines([(far_end, spot) for spot in spots])
        meets = shapely.intersects(tries, shapely.LineString(segments[other]))
        ends[end] = spots[np.argmax(meets & (shapely.length(tries) > 0))]
    return segments
