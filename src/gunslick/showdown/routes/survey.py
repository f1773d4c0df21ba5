"""Builds a town's roads, once, with vectorised geometry."""

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.showdown.routes.roads import MAX_CORNERS, MAX_LINKS, Roads
from gunslick.showdown.rules.geometry import distance, point
from gunslick.showdown.rules.ground import STOPS_MEN, THRESHOLD, Ground
from gunslick.showdown.shapes import as_lines

CLEARANCE = 3  # tenths between a corner and its wall
# Links keep this far from segments, so that a stop part of the way along one, rounded to a
# tenth, is still clear.
MARGIN = 0.9
# Beyond this many corners, each is linked only to its neighbours.
ALL_PAIRS_UP_TO = 250
NEIGHBOURS = 12

Pairs = NDArray[np.int64]


def survey(ground: Ground) -> Roads:
    solid = as_lines([segment for segment in ground.segments if segment.kind & STOPS_MEN])
    doors = as_lines([segment for segment in ground.segments if segment.kind == THRESHOLD])
    walls = shapely.STRtree(solid)
    rings = _outlines(solid) + (_outlines(np.concatenate([solid, doors])) if len(doors) else [])
    corners = _usable(ground, walls, [ring[_juts_out(ring)] for ring in rings])
    if len(corners) <= ALL_PAIRS_UP_TO:
        pairs = np.column_stack(np.triu_indices(len(corners), 1))
    else:
        corners = _usable(ground, walls, rings)
        pairs = _neighbours(corners, rings)
    lines = np.asarray(shapely.linestrings(corners[pairs].astype(float)))
    open_ = ~_near(walls, lines)
    pairs, lines = pairs[open_][: MAX_LINKS // 2], lines[open_][: MAX_LINKS // 2]
    crosses = np.tile(_near(shapely.STRtree(doors), lines) * THRESHOLD, 2)
    links = np.concatenate([pairs, pairs[:, ::-1]])
    order = np.lexsort((links[:, 1], links[:, 0]))
    points = [point(x, y) for x, y in corners.tolist()]
    return Roads(
        corner_count=len(points),
        corners=points,
        first_link=np.searchsorted(links[order, 0], np.arange(len(points) + 1)).tolist(),
        link_to=links[order, 1].tolist(),
        link_length=[distance(points[a], points[b]) for a, b in links[order].tolist()],
        link_crosses=crosses[order].tolist(),
    )


def _outlines(lines: np.ndarray) -> list[Pairs]:
    """Rings round the thickened segments, each with the obstacle on its left."""
    thick = shapely.union_all(shapely.buffer(lines, CLEARANCE, cap_style="square"))
    polygons = shapely.get_parts(shapely.orient_polygons(shapely.simplify(thick, 0.5)))
    rings = shapely.get_rings(polygons)
    return [np.rint(shapely.get_coordinates(ring)[:-1]).astype(np.int64) for ring in rings]


def _juts_out(ring: Pairs) -> NDArray[np.bool_]:
    """A shortest route turns only at such corners."""
    before, after = ring - np.roll(ring, 1, axis=0), np.roll(ring, -1, axis=0) - ring
    return np.asarray(before[:, 0] * after[:, 1] > before[:, 1] * after[:, 0])


def _usable(ground: Ground, walls: shapely.STRtree, rings: list[Pairs]) -> Pairs:
    spots = np.unique(np.concatenate([np.empty((0, 2), np.int64), *rings]), axis=0)
    spots = spots[((spots >= 0) & (spots <= (ground.width, ground.height))).all(axis=1)]
    return np.asarray(spots[~_near(walls, np.asarray(shapely.points(spots)))][:MAX_CORNERS])


def _near(tree: shapely.STRtree, shapes: np.ndarray) -> NDArray[np.bool_]:
    near = np.zeros(len(shapes), bool)
    near[tree.query(shapes, predicate="dwithin", distance=MARGIN)[0]] = True
    return near


def _neighbours(corners: Pairs, rings: list[Pairs]) -> Pairs:
    """The rings lead round each obstacle; the triangles and the nearest corners join them."""
    from scipy.spatial import Delaunay, KDTree  # slow to import, and small towns do without

    tree = KDTree(corners)
    nearest = np.asarray(tree.query(corners, NEIGHBOURS + 1)[1])
    triangles = Delaunay(corners, qhull_options="QJ").simplices
    steps = np.concatenate([np.stack([ring, np.roll(ring, 1, axis=0)], axis=1) for ring in rings])
    pairs = np.concatenate(
        [
            np.column_stack([np.repeat(nearest[:, 0], NEIGHBOURS), nearest[:, 1:].ravel()]),
            np.column_stack([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()]),
            np.asarray(tree.query(steps)[1]),
        ]
    )
    return np.unique(np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1), axis=0).astype(np.int64)
