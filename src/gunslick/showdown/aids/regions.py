"""Where a man can get to and what he can see, as outlines to shade on the map."""

import numpy as np
import shapely

from gunslick.showdown.routes.scout import Scout, find_route
from gunslick.showdown.rules.geometry import TENTHS, Point, distance, xy
from gunslick.showdown.rules.ground import WALL, Ground
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.town import Town
from gunslick.showdown.shapes import as_lines

Outlines = list[list[list[float]]]
MOST_CORNERS = 40  # that a reach is traced round; more would not show


def sight(ground: Ground, at: Point) -> Outlines:
    walls = as_lines([segment for segment in ground.segments if segment.kind == WALL])
    return _outlines(ground, _unshaded(shapely.STRtree(walls), at, ground.width + ground.height))


def reach(town: Town, scout: Scout, action: int, at: Point) -> Outlines:
    """What lies open from his spot, and from each corner that he could turn on the way."""
    pace, kinds = allowance(town, action), stopped_by(action)
    tree = shapely.STRtree(as_lines([s for s in town.ground.segments if s.kind & kinds]))
    near = sorted((distance(at, corner), corner) for corner in scout.roads.corners)
    parts = [_unshaded(tree, at, pace)]
    for far, corner in near[:MOST_CORNERS]:
        left = pace - find_route(town.ground, scout, at, corner, kinds) if far < pace else 0
        if left > 0:
            parts.append(_unshaded(tree, corner, left))
    return _outlines(town.ground, shapely.union_all(parts, grid_size=0.01))


def _unshaded(tree: shapely.STRtree, at: Point, radius: int) -> shapely.Geometry:
    """A disc, less the shadows that the segments cast from its centre."""
    centre = np.array(xy(at), float)
    disc = shapely.Point(centre).buffer(radius, quad_segs=12)
    ends = shapely.get_coordinates(tree.geometries[tree.query(disc)]).reshape(-1, 2, 2) - centre
    rays = ends / np.linalg.norm(ends, axis=2, keepdims=True)
    between = rays.sum(axis=1, keepdims=True)
    between /= np.linalg.norm(between, axis=2, keepdims=True)
    # A third far point keeps the shadow of a long, close wall from cutting into the disc.
    far = 2 * (radius + np.abs(ends).max(initial=0))
    corners = np.concatenate([ends, rays * far, between * far], axis=1) + centre
    shadows = np.asarray(shapely.convex_hull(shapely.multipoints(corners)))
    shade = shapely.union_all(shadows[shapely.area(shadows) > 1], grid_size=0.01)
    return shapely.difference(disc, shade) if not shade.is_empty else disc


def _outlines(ground: Ground, region: shapely.Geometry) -> Outlines:
    on_table = shapely.intersection(region, shapely.box(0, 0, ground.width, ground.height))
    parts = shapely.get_parts(shapely.simplify(on_table, 0.1))
    rings = shapely.get_rings(parts[shapely.area(parts) > 1])
    return [(shapely.get_coordinates(ring) / TENTHS).round(2).tolist() for ring in rings]
