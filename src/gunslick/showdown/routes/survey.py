"""Builds a town's roads, once, with vectorised geometry."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.showdown.routes.roads import MAX_CORNERS, MAX_LINKS, Roads
from gunslick.showdown.rules.geometry import point
from gunslick.showdown.rules.ground import STOPS_MEN, THRESHOLD, Ground
from gunslick.showdown.shapes import as_lines

CLEARANCE = 3  # tenths between a corner and its wall
# Links keep this far from segments, so that a stop part of the way along one, rounded to a
# tenth, is still clear.
MARGIN = 0.9
# Beyond this many corners, each is linked only to its neighbours.
ALL_PAIRS_UP_TO = 250
NEIGHBOURS = 12
LONGEST_PIECE = 100  # tenths; a long slanting wall would be tested against all in its box

Pairs = NDArray[np.int64]


class Rings(NamedTuple):
    """The corners of many outlines in one array, and the corner that follows each."""

    spots: Pairs
    following: Pairs


def survey(ground: Ground) -> Roads:
    solid = as_lines([segment for segment in ground.segments if segment.kind & STOPS_MEN])
    doors = as_lines([segment for segment in ground.segments if segment.kind == THRESHOLD])
    walls = shapely.STRtree(_in_pieces(solid))
    rings = _outlines([solid, np.concatenate([solid, doors])] if len(doors) else [solid])
    corners = _usable(ground, walls, rings.spots[_juts_out(rings)])
    if len(corners) <= ALL_PAIRS_UP_TO:
        pairs = np.column_stack(np.triu_indices(len(corners), 1))
    else:
        corners = _usable(ground, walls, rings.spots)
        pairs = _neighbours(corners, rings)
    lines = np.asarray(shapely.linestrings(corners[pairs].astype(float)))
    open_ = ~_near(walls, lines)
    pairs, lines = pairs[open_][: MAX_LINKS // 2], lines[open_][: MAX_LINKS // 2]
    crosses = np.tile(_near(shapely.STRtree(doors), lines) * THRESHOLD, 2)
    links = np.concatenate([pairs, pairs[:, ::-1]])
    order = np.lexsort((links[:, 1], links[:, 0]))
    # As `distance` has it.
    lengths = np.ceil(np.sqrt(np.square(corners[links[:, 0]] - corners[links[:, 1]]).sum(axis=1)))
    points = [point(x, y) for x, y in corners.tolist()]
    return Roads(
        corner_count=len(points),
        corners=points,
        first_link=np.searchsorted(links[order, 0], np.arange(len(points) + 1)).tolist(),
        link_to=links[order, 1].tolist(),
        link_length=lengths[order].astype(np.int64).tolist(),
        link_crosses=crosses[order].tolist(),
    )


def _in_pieces(lines: np.ndarray) -> np.ndarray:
    spots, line = shapely.get_coordinates(
        shapely.segmentize(lines, LONGEST_PIECE), return_index=True
    )
    pieces = np.stack([spots[:-1], spots[1:]], axis=1)[line[:-1] == line[1:]]
    return np.asarray(shapely.linestrings(pieces))


def _outlines(obstacles: list[np.ndarray]) -> Rings:
    """Rings round each lot of thickened segments, with the obstacle on their left."""
    thick = [shapely.union_all(shapely.buffer(o, CLEARANCE, cap_style="square")) for o in obstacles]
    polygons = shapely.orient_polygons(shapely.simplify(shapely.get_parts(thick), 0.5))
    spots, ring = shapely.get_coordinates(shapely.get_rings(polygons), return_index=True)
    # A ring ends by repeating its first corner.
    kept = np.flatnonzero(ring[:-1] == ring[1:])
    corners, ring = np.rint(spots[kept]).astype(np.int64), ring[kept]
    after = np.arange(1, len(ring) + 1)
    is_last = after == np.searchsorted(ring, ring, side="right")
    return Rings(corners, np.where(is_last, np.searchsorted(ring, ring), after))


def _juts_out(rings: Rings) -> NDArray[np.bool_]:
    """A shortest route turns only at such corners."""
    after = rings.spots[rings.following] - rings.spots
    before = np.empty_like(after)
    before[rings.following] = after
    return np.asarray(before[:, 0] * after[:, 1] > before[:, 1] * after[:, 0])


def _usable(ground: Ground, walls: shapely.STRtree, spots: Pairs) -> Pairs:
    spots = _distinct(spots[((spots >= 0) & (spots <= (ground.width, ground.height))).all(axis=1)])
    return np.asarray(spots[~_near(walls, np.asarray(shapely.points(spots)))][:MAX_CORNERS])


def _distinct(pairs: Pairs) -> Pairs:
    """In order. NumPy finds distinct numbers many times as fast as distinct rows."""
    return np.column_stack(np.divmod(np.unique(pairs[:, 0] << 32 | pairs[:, 1]), 1 << 32))


def _near(tree: shapely.STRtree, shapes: np.ndarray) -> NDArray[np.bool_]:
    near = np.zeros(len(shapes), bool)
    near[tree.query(shapes, predicate="dwithin", distance=MARGIN)[0]] = True
    return near


def _neighbours(corners: Pairs, rings: Rings) -> Pairs:
    """The rings lead round each obstacle; the triangles and the nearest corners join them."""
    from scipy.spatial import Delaunay, KDTree  # slow to import, and small towns do without

    tree = KDTree(corners)
    nearest = np.asarray(tree.query(corners, NEIGHBOURS + 1)[1])
    triangles = Delaunay(corners, qhull_options="QJ").simplices
    steps = np.stack([rings.spots, rings.spots[rings.following]], axis=1)
    pairs = np.concatenate(
        [
            np.column_stack([np.repeat(nearest[:, 0], NEIGHBOURS), nearest[:, 1:].ravel()]),
            np.column_stack([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()]),
            np.asarray(tree.query(steps)[1]),
        ]
    )
    return _distinct(np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1).astype(np.int64))
