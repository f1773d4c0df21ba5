"""The two things that map makers mean differently, and which meaning a map more likely has.

An open portal is a window to Dungeondraft, and a door that stands open to Arkenforge. Objects are
furniture to the one, and may be all the walls to the other.
"""

from typing import Literal

import numpy as np
import shapely

from gunslick.showdown.workshop.maps.reading import Chart
from gunslick.showdown.workshop.maps.segments import Segments, as_lines, beside

OpenPortals = Literal["auto", "doors", "windows"]
Objects = Literal["auto", "cover", "walls"]

LEAST_ROOM = 100  # square tenths
LARGEST_OBJECT = 3  # squares across: a tree or a wagon

NOTES = {
    ("open_portals", "windows"): "Its open portals are read as windows, which stop men.",
    ("open_portals", "doors"): "Its open portals are read as doors, which let men through.",
    ("objects", "cover"): "Its objects stop men and give cover, but do not block sight.",
    ("objects", "walls"): "Its objects are read as walls, which block sight.",
}
OTHER = {"windows": "doors", "doors": "windows", "cover": "walls", "walls": "cover"}


def note_on(key: str, reading: str) -> str:
    return f"{NOTES[key, reading]} They can be read as {OTHER[reading]} instead."


def objects_are_walls(
    chart: Chart, walls: Segments, objects: Segments, portals: Segments, touching: float
) -> bool:
    """They hold most of the doors, or there is no wall and they are too large for furniture."""
    jambs = np.asarray(shapely.points(portals.reshape(-1, 2)))
    in_walls, in_objects = (beside(jambs, lines, touching).sum() for lines in (walls, objects))
    if len(walls):
        return bool(in_objects > in_walls)
    outlines = ([(at["x"], at["y"]) for at in line] for line in chart.objects_line_of_sight if line)
    return bool(in_objects) or any(np.ptp(line, axis=0).max() > LARGEST_OBJECT for line in outlines)


def windows_seal_a_room(walls: Segments, windows: Segments, table: tuple[int, int]) -> bool:
    def rooms(segments: Segments) -> int:
        lines = shapely.union_all([*as_lines(segments), shapely.box(0, 0, *table).exterior])
        faces = shapely.get_parts(shapely.polygonize([lines]))
        return int(np.count_nonzero(shapely.area(faces) >= LEAST_ROOM))

    return rooms(np.concatenate([walls, windows])) > rooms(walls)
