"""Spots worth offering: where to hide, and where to make for with the gold."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from types import SimpleNamespace
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from gunslick.showdown.rules.geometry import Point, distance, point, xy
from gunslick.showdown.rules.ground import WALL, Ground, inside, on_table
from gunslick.showdown.rules.hiding import hideout_refusal
from gunslick.showdown.rules.move import Refusal
from gunslick.showdown.rules.town import MAX_HIDEOUTS, Town

STEP_BACK = 7  # tenths from a door or a window


def polygon_of(ground: Ground, zone: int) -> BaseGeometry:
    edges = ground.edges[ground.zones[zone].first_edge : ground.zones[zone].last_edge + 1]
    outline = shapely.Polygon([(edge.x1, edge.y1) for edge in edges])
    # A door in a slanting wall bends it a little, and may bend it across another.
    return outline if outline.is_valid else outline.buffer(0) or outline.convex_hull


def middle_of(ground: Ground, zone: int) -> Point:
    spot = polygon_of(ground, zone).representative_point()
    return point(round(spot.x), round(spot.y))


def hideouts(ground: Ground, gold: Point) -> list[Point]:
    """The middle of each house, then behind its openings. Houses near the gold come first."""
    houses = [number for number, zone in enumerate(ground.zones) if zone.indoor]
    houses.sort(key=lambda house: distance(middle_of(ground, house), gold))
    by_turns = chain.from_iterable(zip_longest(*(_spots(ground, house) for house in houses)))
    # The rule reads no more of a town than this, and a draft may have no more.
    town = cast(Town, SimpleNamespace(ground=ground, gold=gold))
    # The rule is slow to refuse thousands of spots where many houses lie round the gold.
    others = [house for house in houses if not inside(ground, house, gold)]
    likely = (at for at in by_turns if at and any(inside(ground, house, at) for house in others))
    lawful = (
        at
        for at in likely
        if on_table(ground, *xy(at)) and hideout_refusal(town, at) == Refusal.NONE
    )
    return list(dict.fromkeys(islice(lawful, MAX_HIDEOUTS)))


def _spots(ground: Ground, house: int) -> Iterator[Point]:
    yield middle_of(ground, house)
    for edge in ground.edges[ground.zones[house].first_edge : ground.zones[house].last_edge + 1]:
        across, down = edge.x2 - edge.x1, edge.y2 - edge.y1
        length = distance(point(edge.x1, edge.y1), point(edge.x2, edge.y2))
        for step in () if edge.kind == WALL else (STEP_BACK, -STEP_BACK):
            x = (edge.x1 + edge.x2) // 2 + round(step * down / length)
            y = (edge.y1 + edge.y2) // 2 - round(step * across / length)
            if on_table(ground, x, y) and inside(ground, house, point(x, y)):
                yield point(x, y)
