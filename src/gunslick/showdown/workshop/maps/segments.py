"""Segments as arrays of shape (count, 2 ends, 2 axes), in tenths of an inch."""

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

Segments = NDArray[np.float64]

HAIR = 0.2  # tenths by which a line may stray from the table, and still be rounded onto it


def as_lines(segments: ArrayLike) -> np.ndarray:
    return np.asarray(shapely.linestrings(np.asarray(segments)))


def rounded(segments: Segments) -> Segments:
    """Halves go up, as they do in a scenario file."""
    return np.floor(np.round(segments, 6) + 0.5)


def has_length(segments: Segments) -> NDArray[np.bool_]:
    return np.asarray((segments[:, 0] != segments[:, 1]).any(axis=1))


def grouped(segments: Segments) -> tuple[Segments, NDArray[np.intp]]:
    """The first of each group that rounding makes alike, in order, and each segment's group."""
    ends = np.sort(rounded(segments) @ (1 << 16, 1), axis=1)
    _, first, group = np.unique(ends, axis=0, return_index=True, return_inverse=True)
    return segments[np.sort(first)], np.argsort(np.argsort(first))[group]


def distinct(segments: Segments) -> Segments:
    """Without those that come to nothing once rounded, or to one that is there already."""
    firsts, _ = grouped(segments)
    return firsts[has_length(rounded(firsts))]


def clipped(segments: Segments, table: tuple[int, int]) -> Segments:
    """A wall along the table's edge is kept, even if it strays a hair outside."""
    frame = shapely.box(-HAIR, -HAIR, table[0] + HAIR, table[1] + HAIR)
    low, high = segments.min(axis=1), segments.max(axis=1)
    near = ((high >= -1) & (low <= np.add(table, 1))).all(axis=1)
    segments = segments[near & has_length(segments)]
    cut = ((segments < 0) | (segments > table)).any(axis=(1, 2))
    parts = shapely.intersection(as_lines(segments[cut]), frame)
    inside = shapely.length(parts) > 0
    segments[np.flatnonzero(cut)[inside]] = shapely.get_coordinates(parts[inside]).reshape(-1, 2, 2)
    return np.asarray(np.delete(segments, np.flatnonzero(cut)[~inside], axis=0))


def beside(shapes: np.ndarray, segments: Segments, reach: float) -> NDArray[np.bool_]:
    """For each shape, whether it comes within reach of any of the segments."""
    together = shapely.MultiLineString(segments.tolist())
    shapely.prepare(together)
    return np.asarray(shapely.dwithin(together, shapes, reach))


def opened(
    lines: Segments, near: NDArray[np.bool_], portals: Segments, touching: float
) -> Segments:
    """Some programs draw a wall straight through its doors and windows. Only the `near` can be."""
    walls, places = lines[near], np.flatnonzero(near)
    for portal in portals:
        # Where the portal's ends lie along each wall, and whether they are beside its line.
        start, run = walls[:, 0], walls[:, 1] - walls[:, 0]
        length = np.hypot(*run.T)
        (x, y), (across, down) = np.moveaxis(portal[:, None] - start, 2, 0), run.T / length
        first, last = np.sort(x * across + y * down, axis=0)
        in_line = (abs(x * down - y * across) <= touching).all(axis=0)
        overlap = np.minimum(last, length) - np.maximum(first, 0)
        if len(hit := np.flatnonzero(in_line & (overlap > np.minimum(touching, length / 2)))):
            jambs = [
                start[hit] + run[hit] * (at / length).clip(0, 1)[hit, None] for at in (first, last)
            ]
            before = np.stack([start[hit], jambs[0]], axis=1)
            after = np.stack([jambs[1], walls[hit, 1]], axis=1)
            left = np.concatenate([before, after])
            kept = np.concatenate([first[hit] > 0, last[hit] < length[hit]]) & has_length(left)
            walls = np.concatenate([np.delete(walls, hit, axis=0), left[kept]])
            places = np.concatenate([np.delete(places, hit), np.tile(places[hit], 2)[kept]])
    # In the map's order, so that its polylines can be joined again.
    order = np.argsort(np.concatenate([np.flatnonzero(~near), places]), kind="stable")
    return np.concatenate([lines[~near], walls])[order]
