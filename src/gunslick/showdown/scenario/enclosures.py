"""The parts into which walls, cover and banks cut the table.

The rules let a path through any gap, so this keeps no clearance, as the routes do. Nothing passes
between two enclosures: no man, no horse, and no arm that reaches for loot.
"""

import shapely

from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.rules.ground import STOPS_MEN, Ground

SLIVER = 1e-6  # square tenths; less is only the rounding where two walls cross


class Enclosures:
    """They are known by number."""

    def __init__(self, ground: Ground, barriers: int = STOPS_MEN) -> None:
        table = shapely.box(0, 0, ground.width, ground.height)
        solid = as_lines([segment for segment in ground.segments if segment.kind & barriers])
        lines = shapely.union_all([*solid, table.exterior])
        faces = shapely.get_parts(shapely.polygonize([lines]))
        self._faces = faces[shapely.covers(table.buffer(SLIVER), shapely.envelope(faces))]
        self._tree = shapely.STRtree(self._faces)

    def of(self, shape: shapely.Geometry) -> set[int]:
        """Those in which a spot or some of an area lies. A spot on a wall is on both its sides."""
        met = self._tree.query(shape, predicate="intersects")
        if shapely.area(shape):
            met = met[shapely.area(shapely.intersection(self._faces[met], shape)) > SLIVER]
        return set(met.tolist())
