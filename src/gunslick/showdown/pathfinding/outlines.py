"""Rings round the thickened segments of a town. Its corners are taken from them."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.showdown.pathfinding.shapes import Numbers, as_lines, spread
from gunslick.showdown.rules.ground import STOPS_HORSES, STOPS_MEN, THRESHOLD, Ground

CLEARANCE = 3  # tenths between a corner and its wall
NOOK = 400  # tenths round the ring of a small enclosure
WAYSIDE_GAP = 100  # tenths
MOST_WAYSIDES = 1_000


class Rings(NamedTuple):
    """The corners of many outlines in one array, each with the obstacle on its left."""

    spots: Numbers
    ring: Numbers  # the one that each is on; they ascend

    def following(self) -> Numbers:
        after = np.arange(1, len(self.ring) + 1)
        is_last = after == np.searchsorted(self.ring, self.ring, side="right")
        return np.where(is_last, np.searchsorted(self.ring, self.ring), after)

    def sides(self) -> Numbers:
        """From each corner to the next."""
        return self.spots[self.following()] - self.spots

    def juts_out(self) -> NDArray[np.bool_]:
        """A shortest route turns only at such corners."""
        after = self.sides()
        before = np.empty_like(after)
        before[self.following()] = after
        return np.asarray(before[:, 0] * after[:, 1] > before[:, 1] * after[:, 0])

    def only(self, kept: NDArray[np.bool_]) -> "Rings":
        return Rings(self.spots[kept], self.ring[kept])

    def without_nooks(self) -> "Rings":
        """In a small enclosure where nothing juts out, every way is straight."""
        juts = np.bincount(self.ring, self.juts_out())
        girth = np.bincount(self.ring, np.abs(self.sides()).sum(axis=1))
        return self.only(((juts > 0) | (girth > NOOK))[self.ring])

    def with_waysides(self) -> "Rings":
        """Corners along the long sides too, so that whatever lies near one is linked to it."""
        sides = self.sides()
        lengths = np.abs(sides).max(axis=1)
        gap = max(WAYSIDE_GAP, int(lengths[lengths > WAYSIDE_GAP].sum()) // MOST_WAYSIDES)
        parts = np.maximum(-(-lengths // gap), 1)
        side, part = spread(np.zeros_like(parts), parts)
        along = np.rint(sides[side] * (part / parts[side])[:, None]).astype(np.int64)
        return Rings(self.spots[side] + along, self.ring[side])


def outlines(ground: Ground) -> Rings:
    thick = thickened(as_lines(ground.segments))
    merged = [shapely.union_all(thick[lot]) for lot in lots(ground)]
    rings = shapely.get_rings(shapely.orient_polygons(shapely.get_parts(merged)))
    # Each by itself: keeping them from crossing one another takes quadratic time.
    spots, ring = shapely.get_coordinates(shapely.simplify(rings, 0.5), return_index=True)
    # A ring ends by repeating its first corner.
    kept = np.flatnonzero(ring[:-1] == ring[1:])
    return Rings(np.rint(spots[kept]).astype(np.int64), ring[kept].astype(np.int64))


def lots(ground: Ground) -> list[NDArray[np.bool_]]:
    """Which segments stop a man and, unless they are the same, which stop a horse."""
    kinds = np.array([segment.kind for segment in ground.segments], np.int64)
    stops = [STOPS_MEN, STOPS_HORSES] if THRESHOLD in kinds else [STOPS_MEN]
    return [kinds & each != 0 for each in stops]


def thickened(lines: np.ndarray) -> np.ndarray:
    return np.asarray(shapely.buffer(lines, CLEARANCE, cap_style="square"))
