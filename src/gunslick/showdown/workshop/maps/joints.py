"""Rounds a map's lines to whole tenths, so that any two that touched still do.

Every ring of lines is then still a ring, and keeps apart what it kept apart. A loose end is moved
onto the line that it met. Any other joint that has come open gets a stitch, a tenth or two long.
"""

from enum import IntEnum
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.core.errors import BadScenario
from gunslick.showdown.workshop.maps.segments import (
    Segments,
    as_lines,
    distinct,
    grouped,
    has_length,
    rounded,
)

MOST_STITCHES = 20_000
NUDGES = np.array(sorted(product((0, -1, 1), repeat=2), key=np.count_nonzero))

Indices = NDArray[np.intp]


class Kind(IntEnum):
    WALL = 0
    WINDOW = 1
    COVER = 2
    DOOR = 3
    EDGE = 4  # of the table, which closes a ring as a wall does


def joined(
    exact: dict[Kind, Segments], table: tuple[int, int], touching: float
) -> dict[Kind, Segments]:
    """Lines touch if they come within `touching` of each other."""
    groups = [grouped(segments) for segments in exact.values()]
    firsts = np.concatenate([first for first, _ in groups])
    kinds = np.repeat(list(exact), [len(first) for first, _ in groups])
    # Lines that rounding merges, or shrinks to a point, may each touch something else.
    hulls = np.concatenate(list(map(_hulls, exact.values(), (group for _, group in groups))))
    # A portal may lie a little off the wall that was cut for it.
    reach = touching * np.where(np.isin(kinds, (Kind.WINDOW, Kind.DOOR)), 2.001, 1.001)
    pairs = shapely.STRtree(hulls).query(hulls, "dwithin", reach)
    one, other = np.unique(np.sort(pairs[:, pairs[0] != pairs[1]], axis=0), axis=1)

    segments = rounded(firsts)
    _nudge_loose_ends(segments, firsts, kinds, table, touching)
    shapes = _shapes(segments)
    solid = np.minimum(kinds[one], kinds[other]) < Kind.DOOR
    parted = solid & ~shapely.intersects(shapes[one], shapes[other])
    one, other = one[parted], other[parted]
    if len(one) > MOST_STITCHES:
        raise BadScenario(
            f"The walls nearly touch one another more than the limit of {MOST_STITCHES:,} times"
        )
    stitches = _stitches(segments[one], segments[other], table)
    both = np.stack([kinds[one], kinds[other]])
    opaque = (both == Kind.WALL).any(axis=0) & (both != Kind.COVER).all(axis=0)
    segments = np.concatenate([segments, stitches])
    kinds = np.concatenate([kinds, np.where(opaque, Kind.WALL, Kind.COVER)])
    return {kind: distinct(segments[kinds == kind]) for kind in exact}


def _hulls(segments: Segments, group: Indices) -> np.ndarray:
    order = np.argsort(group, kind="stable")
    lines = shapely.linestrings(segments[order].reshape(-1, 2), indices=group[order].repeat(2))
    return np.asarray(shapely.convex_hull(lines))


def _shapes(segments: Segments) -> np.ndarray:
    """Shapely does not reliably test a line without length."""
    points = np.asarray(shapely.points(segments[:, 0]))
    return np.where(has_length(segments), as_lines(segments), points)


def _nudge_loose_ends(
    segments: Segments, exact: Segments, kinds: Indices, table: tuple[int, int], touching: float
) -> None:
    """In place. It closes most joints without adding a segment."""
    lines = np.flatnonzero(has_length(segments) & (kinds < Kind.DOOR))
    ends = segments[lines].reshape(-1, 2)
    _, which, uses = np.unique(ends, axis=0, return_inverse=True, return_counts=True)
    loose = np.flatnonzero(uses[which] == 1)
    tips = shapely.points(exact[lines].reshape(-1, 2)[loose])
    tip, met = shapely.STRtree(as_lines(exact[lines])).query(tips, "dwithin", touching)
    not_its_own = loose[tip] // 2 != met
    for end, other in dict(zip(loose[tip][not_its_own], met[not_its_own], strict=True)).items():
        spots = (ends[end] + NUDGES).clip(0, table)
        tries = as_lines([(ends[end ^ 1], spot) for spot in spots])
        meets = shapely.intersects(tries, shapely.LineString(ends[2 * other : 2 * other + 2]))
        ends[end] = spots[np.argmax(meets & (shapely.length(tries) > 0))]
    segments[lines] = ends.reshape(-1, 2, 2)


def _stitches(ones: Segments, others: Segments, table: tuple[int, int]) -> Segments:
    """For each pair, the shortest line on whole tenths from an end of either to the other one."""
    stitches = np.empty_like(ones)
    for number, pair in enumerate(zip(ones, others, strict=True)):
        starts, targets = np.concatenate(pair), np.repeat(pair[::-1], 2, axis=0)
        gaps = shapely.shortest_line(shapely.points(starts), _shapes(targets))
        end = np.argmin(shapely.length(gaps))
        nearest = rounded(shapely.get_coordinates(gaps[end])[1])
        spots = np.concatenate([(nearest + NUDGES).clip(0, table), targets[end]])
        tries = np.array([(starts[end], spot) for spot in spots])
        shapes = _shapes(tries)
        meets = shapely.intersects(shapes, _shapes(targets)[end])
        stitches[number] = tries[np.argmin(np.where(meets, shapely.length(shapes), np.inf))]
    return stitches
