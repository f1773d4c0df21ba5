"""Spots worth offering: where to hide, where to start, and where to make for."""

from collections.abc import Iterator
from itertools import chain, cycle, islice, product, zip_longest
from types import SimpleNamespace
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from gunslick.showdown.rules.geometry import Point, distance, point, xy
from gunslick.showdown.rules.ground import NONE, WALL, Ground, inside, on_table
from gunslick.showdown.rules.hiding import hideout_refusal
from gunslick.showdown.rules.presence import spot_refusal
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.town import MAX_HIDEOUTS, SPOTS, Town

STEP_BACK = 7  # tenths from a door or a window


def polygon_of(ground: Ground, zone: int) -> BaseGeometry:
    edges = ground.edges[ground.zones[zone].first_edge : ground.zones[zone].last_edge + 1]
    outline = shapely.Polygon([(edge.x1, edge.y1) for edge in edges])
    # A door in a slanting wall bends it a little, and may bend it across another.
    return outline if outline.is_valid else outline.buffer(0) or outline.convex_hull


def middle_of(ground: Ground, zone: int) -> Point:
    spot = polygon_of(ground, zone).representative_point()
    return point(round(spot.x), round(spot.y))


def spots_in(ground: Ground, zone: int, *, mounted: bool) -> list[Point]:
    """SPOTS of them for a man who starts there, some twice if need be; or none if none will do."""
    box, found = ground.zones[zone], [middle_of(ground, zone)]
    for parts in (3, 12):  # the finer grid is for a zone that is thin, or mostly built over
        found += (
            point(
                box.left + (box.right - box.left) * (2 * column + 1) // (2 * parts),
                box.top + (box.bottom - box.top) * (2 * row + 1) // (2 * parts),
            )
            for row, column in product(range(parts), repeat=2)
        )
    lawful = (
        at
        for at in dict.fromkeys(found)
        if on_table(ground, *xy(at)) and spot_refusal(ground, zone, mounted, at) == Refusal.NONE
    )
    return list(islice(cycle(lawful), SPOTS))


def hideouts(ground: Ground, prizes: list[Point]) -> list[Point]:
    """The middle of each house, then behind its openings, nearest to the first prize first.

    `prizes` are the spots of loot and captives, which rule out their houses alike.
    """
    houses = [number for number, zone in enumerate(ground.zones) if zone.conceals]
    prize = prizes[0] if prizes else point(ground.width // 2, ground.height // 2)
    houses.sort(key=lambda house: distance(middle_of(ground, house), prize))
    by_turns = chain.from_iterable(zip_longest(*(_spots(ground, house) for house in houses)))
    # The rule reads no more of a town than this, and a draft may have no more.
    lying = [SimpleNamespace(start=at, horse=NONE) for at in prizes]
    town = cast(Town, SimpleNamespace(ground=ground, pieces=len(lying), loot=lying, men=0))
    # The rule is slow to refuse thousands of spots where many houses lie round the gold.
    others = [house for house in houses if not any(inside(ground, house, at) for at in prizes)]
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
