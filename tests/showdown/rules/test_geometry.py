"""The geometry and the grid index, against Shapely and exact fractions on seeded segments."""

import math
import random
from fractions import Fraction

import pytest
import shapely

from gunslick.showdown.inches import to_inches, to_tenths
from gunslick.showdown.rules import ground as grounds
from gunslick.showdown.rules.geometry import Segment, distance, met_within, point, touches
from gunslick.showdown.scenario.reading import from_mapping
from tests.showdown.scene import scenario, wall

LONGEST = grounds.MAX_INCHES * 10


def shape(x1, y1, x2, y2):
    return (
        shapely.Point(x1, y1) if (x1, y1) == (x2, y2) else shapely.LineString([(x1, y1), (x2, y2)])
    )


def ends(rng, most, step=1):
    return [rng.randrange(0, most + 1, step) for _ in range(4)]


def ground_of(size=60, **keys):
    # Everybody stands in the far corner, which the random walls keep clear of.
    corner = dict.fromkeys(("ned", "sam", "gold"), (size, size))
    return from_mapping(
        scenario(table={"width": size, "height": size}, **corner, **keys)
    ).town.ground


@pytest.mark.parametrize("most", [6, LONGEST])
def test_a_distance_is_the_true_one_rounded_up(most):
    rng = random.Random(most)
    for ax, ay, bx, by in [(0, 0, most, most), *(ends(rng, most) for _ in range(3000))]:
        squared = (ax - bx) ** 2 + (ay - by) ** 2
        assert distance(point(ax, ay), point(bx, by)) == (squared and math.isqrt(squared - 1) + 1)


@pytest.mark.parametrize("most", [4, 12, LONGEST])
def test_touching_agrees_with_shapely(most):
    # On a small lattice, shared ends and common lines are the usual case.
    rng = random.Random(most)
    for _ in range(3000):
        first, second = ends(rng, most), ends(rng, most)
        assert touches(Segment(*first), *second) == shape(*first).intersects(shape(*second))


@pytest.mark.parametrize("most", [8, 200])
def test_how_soon_a_line_meets_a_segment_agrees_with_shapely(most):
    rng, verdicts = random.Random(most), set()
    for _ in range(3000):
        fence, line, within = ends(rng, most), ends(rng, most), rng.randint(0, most // 2)
        start, met = shapely.Point(line[:2]), shape(*fence).intersection(shape(*line))
        if met.is_empty or fence[:2] == fence[2:] or start.intersects(shape(*fence)):
            continue
        near = met_within(Segment(*fence), point(*line[:2]), point(*line[2:]), within)
        assert near == (start.distance(met) <= within + 1e-9)
        verdicts.add(near)
    assert verdicts == {True, False}


@pytest.mark.parametrize(("size", "step"), [(60, 1), (60, 32), (360, 1), (360, 64)])
def test_the_index_finds_what_a_search_of_every_segment_finds(size, step):
    # Steps of 32 and 64 put the ends on the borders of cells.
    rng, most, lines = random.Random(size + step), size * 10, []
    while len(lines) < 60:
        x1, y1, x2, y2 = ends(rng, most - 10, step)
        if 0 < math.dist((x1, y1), (x2, y2)) < most / 5:
            kind = rng.choice(["wall", "cover", "bank"])
            lines.append(wall(*map(to_inches, (x1, y1, x2, y2)), kind=kind))
    ground, verdicts = ground_of(size, walls=lines), set()
    for _ in range(1500):
        ax, ay, bx, by = ends(rng, most, step)
        bx, by = rng.choice([(bx, by), (ax, by), (bx, ay), (ax, ay)])
        kinds = rng.choice([grounds.WALL, grounds.COVER, grounds.STOPS_MEN])
        met = any(s.kind & kinds and touches(s, ax, ay, bx, by) for s in ground.segments)
        assert grounds.clear(ground, point(ax, ay), point(bx, by), kinds) != met
        assert grounds.clear(ground, point(bx, by), point(ax, ay), kinds) != met
        verdicts.add(met)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(8))
def test_zones_agree_with_shapely(seed):
    rng, polygon = random.Random(seed), shapely.Polygon()
    while not (polygon.is_valid and polygon.area):
        corners = [(rng.randint(0, 12), rng.randint(0, 12)) for _ in range(7)]
        polygon = shapely.Polygon(corners)
    outline = [[to_inches(x), to_inches(y)] for x, y in corners]
    ground = ground_of(zones=[{"name": "Odd", "outline": outline}])
    for _ in range(500):
        ax, ay, bx, by = ends(rng, 13)
        a, b = point(ax, ay), point(bx, by)
        assert grounds.inside(ground, 1, a) == polygon.intersects(shapely.Point(ax, ay))
        assert grounds.enters(ground, 1, a, b) == polygon.intersects(shape(ax, ay, bx, by))


def test_inches_are_rounded_by_their_decimal_spelling():
    for hundredths in range(1000):
        expected = math.floor(Fraction(hundredths, 10) + Fraction(1, 2))
        assert to_tenths(hundredths / 100) == expected
    assert all(to_tenths(to_inches(tenths)) == tenths for tenths in range(LONGEST + 1))
