"""The parts into which walls, cover and banks cut the table.

The rules let a path through any gap, so this keeps no clearance, as the routes do. Nothing passes
between two enclosures: no man, no horse, and no arm that reaches for the sack.
"""

import numpy as np
import shapely

from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.rules.geometry import Point, xy
from gunslick.showdown.rules.ground import STOPS_MEN, Ground

SLIVER = 1e-6  # square tenths; less is only the rounding where two walls cross


class Enclosures:
    """They are known by number."""

    def __init__(self, ground: Ground) -> None:
        table = shapely.box(0, 0, ground.width, ground.height)
        solid = as_lines([segment for segment in ground.segments if segment.kind & STOPS_MEN])
        lines = shapely.union_all([*solid, table.exterior])
        faces = shapely.get_parts(shapely.polygonize([lines]))
        self._faces = faces[shapely.covers(table.buffer(SLIVER), shapely.envelope(faces))]
        self._tree = shapely.STRtree(self._faces)

    def at(self, spot: Point) -> set[int]:
        """One, unless the spot is on a wall."""
        return set(self._tree.query(shapely.Point(xy(spot)), predicate="intersects").tolist())

    def overlap(self, enclosures: set[int], area: shapely.Geometry) -> bool:
        shared = shapely.intersection(self._faces[sorted(enclosures)], area)
        return bool(np.any(shapely.area(shared) > SLIVER))
