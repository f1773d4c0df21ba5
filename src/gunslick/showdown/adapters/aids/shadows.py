"""What lies open from a spot: the visibility polygon, by an angular sweep."""

from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.showdown.pathfinding.shapes import spread

Floats: TypeAlias = NDArray[np.float64]

_TURNS = np.linspace(-np.pi, np.pi, 49)
_CIRCLE = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
RIM = np.stack([_CIRCLE[:-1], _CIRCLE[1:]], axis=1)
FIRST_BATCH = 128  # segments
REFINEMENTS = 6
HAIR = 1e-9  # radians


def unshaded(segments: Floats, centre: tuple[int, int], radius: float) -> shapely.Polygon:
    """A disc, less the shadows cast from its centre. `segments` has two spots in each row."""
    ends = segments - centre
    ends = ends[_nearness(ends) < radius]
    ends = np.concatenate([RIM * radius, ends[_cross(ends[:, 0], ends[:, 1]) != 0]])
    sweep = _Sweep(ends)
    angles = _apart(sweep.spans.ravel())
    # No segment ends within a wedge between two angles, so only a crossing can change the nearest.
    for _ in range(REFINEMENTS):
        wedges = np.column_stack([angles[:-1], angles[1:]])
        nearest = sweep.nearest((wedges + np.array([HAIR, -HAIR])).ravel()).reshape(-1, 2)
        crossings = sweep.crossings(nearest[nearest[:, 0] != nearest[:, 1]])
        finer = _apart(np.concatenate([angles, crossings]))
        if len(finer) == len(angles):
            break
        angles = finer
    bearings, met = wedges.ravel(), nearest.ravel()
    turns = (met != np.roll(met, 1)) | (met != np.roll(met, -1))
    bearings, met = bearings[turns], met[turns]
    rays = _rays(bearings)
    return shapely.Polygon(rays * sweep.depth(rays, met)[:, None] + centre)


class _Sweep:
    """Segments about the origin, nearest first, and the angles that each spans."""

    def __init__(self, ends: Floats) -> None:
        backward = _cross(ends[:, 0], ends[:, 1]) < 0
        ends = np.where(backward[:, None, None], ends[:, ::-1], ends)
        spans = np.arctan2(ends[..., 1], ends[..., 0])
        # One that lies across the cut, where the angles begin and end, is listed on both sides.
        cut = spans[:, 0] > spans[:, 1]
        other_side = spans[cut]
        spans[cut, 1], other_side[:, 0] = np.pi, -np.pi
        ends, spans = np.concatenate([ends, ends[cut]]), np.concatenate([spans, other_side])
        nearness = _nearness(ends)
        order = np.argsort(nearness)
        self.spans, self._nearness = spans[order], nearness[order]
        self._first, self._along = ends[order, 0], ends[order, 1] - ends[order, 0]
        self._moment = _cross(self._first, self._along)

    def depth(self, rays: Floats, segments: NDArray[np.int64]) -> Floats:
        return np.asarray(self._moment[segments] / _cross(rays, self._along[segments]))

    def nearest(self, angles: Floats) -> NDArray[np.int64]:
        """For angles that ascend. A ray is left out once the rest lie beyond what it has met."""
        rays, depths = _rays(angles), np.full(len(angles), np.inf)
        nearest, start = np.zeros(len(angles), np.int64), 0
        while start < len(self.spans):
            going = np.flatnonzero(depths > self._nearness[start])
            batch = self.spans[start : start + max(FIRST_BATCH, start // 2)]
            segment, ray = spread(*np.searchsorted(angles[going], batch).T)
            segment, ray = segment + start, going[ray]
            depth = self.depth(rays[ray], segment)
            np.minimum.at(depths, ray, depth)
            met = depth == depths[ray]
            nearest[ray[met]] = segment[met]
            start += len(batch)
        return nearest

    def crossings(self, pairs: NDArray[np.int64]) -> Floats:
        """The angles at which the lines of these pairs of segments cross."""
        one, other = pairs.T
        slant = _cross(self._along[one], self._along[other])
        one, other, slant = one[slant != 0], other[slant != 0], slant[slant != 0]
        part = _cross(self._first[other] - self._first[one], self._along[other]) / slant
        spots = self._first[one] + self._along[one] * part[:, None]
        return np.asarray(np.arctan2(spots[:, 1], spots[:, 0]))


def _apart(angles: Floats) -> Floats:
    """In order, and with room for two rays between any two."""
    angles = np.sort(angles)
    return np.asarray(angles[np.diff(angles, prepend=-np.inf) > 3 * HAIR])


def _rays(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _cross(a: Floats, b: Floats) -> Floats:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]


def _nearness(ends: Floats) -> Floats:
    """How close each segment comes to the origin."""
    x, y, across, down = *ends[:, 0].T, *(ends[:, 1] - ends[:, 0]).T
    part = np.clip(-(x * across + y * down) / (across * across + down * down), 0, 1)
    return np.asarray(np.hypot(x + part * across, y + part * down))
