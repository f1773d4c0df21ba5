"""Builds a town's roads, once, with vectorised geometry."""

import numpy as np

from gunslick.showdown.pathfinding.clearance import Clearance
from gunslick.showdown.pathfinding.outlines import CLEARANCE, Rings, outlines
from gunslick.showdown.pathfinding.roads import ALL_PAIRS_UP_TO, MAX_CORNERS, MAX_LINKS, Roads
from gunslick.showdown.pathfinding.shapes import Numbers
from gunslick.showdown.rules.geometry import point
from gunslick.showdown.rules.ground import STOPS_MEN, THRESHOLD, Ground

__all__ = ["CLEARANCE", "survey"]

# Linking every pair of corners, and searching among them all, tests each corner's lines against the
# ground's index. A town is big if it has too many corners, or would need too many tests.
MOST_TESTS = 100_000  # corners times entries in the index
NEIGHBOURS = 12


def survey(ground: Ground) -> Roads:
    walls, rings = Clearance(ground, STOPS_MEN), outlines(ground)
    corners = _usable(ground, walls, rings.spots[rings.juts_out()])
    affordable = max(2 * NEIGHBOURS, MOST_TESTS // max(len(ground.index), 1))
    big = len(corners) > min(ALL_PAIRS_UP_TO, affordable)
    if big:
        rings = rings.without_nooks().with_waysides()
        if len(rings.spots) > MAX_CORNERS:
            rings = rings.only(rings.juts_out())
        corners = _usable(ground, walls, rings.spots)
        corners = corners[np.argsort(_cells(ground, corners), kind="stable")]
        pairs = _neighbours(corners, rings)
    else:
        pairs = np.column_stack(np.triu_indices(len(corners), 1))
    pairs = pairs[~walls.too_near(corners[pairs[:, 0]], corners[pairs[:, 1]])][: MAX_LINKS // 2]
    doors = Clearance(ground, THRESHOLD).too_near(corners[pairs[:, 0]], corners[pairs[:, 1]])
    links = np.concatenate([pairs, pairs[:, ::-1]])
    order = np.argsort(links[:, 0] << 32 | links[:, 1])
    links, crosses = links[order], np.tile(doors, 2)[order]
    squares = np.square(corners[links[:, 0]] - corners[links[:, 1]]).sum(axis=1)
    lengths = np.ceil(np.sqrt(squares)).astype(np.int64)  # as `distance` has it
    roads = Roads(
        corner_count=len(corners),
        corners=[point(x, y) for x, y in corners.tolist()],
        first_link=np.searchsorted(links[:, 0], np.arange(len(corners) + 1)).tolist(),
        link_to=links[:, 1].tolist(),
        link_length=lengths.tolist(),
        link_crosses=(crosses * THRESHOLD).tolist(),
        big=big,
    )
    if big:
        from gunslick.showdown.pathfinding.signposts import signposts  # SciPy is slow to import

        cells = np.arange(len(ground.cell_start))
        roads.first_corner = np.searchsorted(_cells(ground, corners), cells).tolist()
        roads.signs = signposts(len(corners), links, lengths)
        if doors.any():
            roads.for_horses = len(roads.signs)
            roads.signs += signposts(len(corners), links[~crosses], lengths[~crosses])
    return roads


def _usable(ground: Ground, walls: Clearance, spots: Numbers) -> Numbers:
    spots = _distinct(spots[((spots >= 0) & (spots <= (ground.width, ground.height))).all(axis=1)])
    return np.asarray(spots[~walls.too_near(spots, spots)][:MAX_CORNERS])


def _cells(ground: Ground, spots: Numbers) -> Numbers:
    column, row = spots.T >> ground.cell_bits
    return np.asarray(row * ground.columns + column)


def _distinct(pairs: Numbers) -> Numbers:
    """In order. NumPy sorts numbers many times as fast as it finds distinct rows."""
    keys = np.sort(pairs[:, 0] << 32 | pairs[:, 1])
    return np.column_stack(np.divmod(keys[np.diff(keys, prepend=-1) > 0], 1 << 32))


def _neighbours(corners: Numbers, rings: Rings) -> Numbers:
    """The rings lead round each obstacle; the triangles and the nearest corners join them."""
    from scipy.spatial import Delaunay, KDTree  # slow to import, and small towns do without

    tree = KDTree(corners)
    nearest = np.asarray(tree.query(corners, NEIGHBOURS + 1)[1])
    triangles = Delaunay(corners, qhull_options="QJ").simplices
    on_ring = np.asarray(tree.query(rings.spots)[1])
    pairs = np.concatenate(
        [
            np.column_stack([np.repeat(nearest[:, 0], NEIGHBOURS), nearest[:, 1:].ravel()]),
            np.column_stack([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()]),
            np.column_stack([on_ring, on_ring[rings.following()]]),
        ]
    )
    return _distinct(np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1).astype(np.int64))
