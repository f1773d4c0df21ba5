"""The shaded regions agree with the rules that they picture."""

import math
import random

import pytest
import shapely

from gunslick.showdown.adapters.aids import regions
from gunslick.showdown.inches import to_point
from gunslick.showdown.rules.ground import in_sight
from tests.showdown.adapters.aids.asking import knowledge, prompt, way
from tests.showdown.scene import BARN, SHED, Scene, rider, wall

TOWN = {"buildings": [BARN, SHED], "walls": [wall(17, 22, 17, 27, kind="fence")]}


def shaded(outlines):
    """A ring inside another is a hole."""
    region = shapely.Polygon()
    for ring in outlines:
        region ^= shapely.make_valid(shapely.Polygon(ring))
    return region


def samples(region, centre, radius, margin):
    """Spots about the centre, each with whether it is shaded, but none close to an edge."""
    rng = random.Random(1)
    for _ in range(300):
        spot = [round(middle + rng.uniform(-radius, radius), 1) for middle in centre]
        if region.boundary.distance(shapely.Point(spot)) > margin:
            yield spot, region.contains(shapely.Point(spot))


def ground_of(scene):
    return knowledge(scene, None)[0].town.ground


@pytest.mark.parametrize(
    "at", [(10, 25), (25, 25), (20, 25), (19.9, 22), (35, 35), (0, 0)], ids=str
)
def test_sight_is_shaded_where_the_rules_can_see(at):
    ground = ground_of(Scene(**TOWN))
    spots = list(samples(shaded(regions.sight(ground, to_point(at))), (30, 30), 30, 0.05))
    assert {seen for _, seen in spots} == {True, False}
    for spot, seen in spots:
        assert seen == in_sight(ground, to_point(at), to_point(spot)), spot


def test_an_empty_table_is_all_in_sight():
    assert shaded(regions.sight(ground_of(Scene()), to_point((1, 1)))).area == 60 * 60


@pytest.mark.parametrize("at", [(18.5, 22.5), (21, 23), (16, 26), (29, 25)], ids=str)
def test_reach_is_shaded_where_one_card_takes_him(at):
    scene = Scene(ned=at, **TOWN).deal("ned")
    [path] = prompt(scene)["paths"]
    spots = list(samples(shaded(path["reach"]), at, 4.5, 0.25))
    assert {near for _, near in spots} == {True, False}
    for spot, near in spots:
        found = way(scene, "ned", spot)
        assert "refusal" in found or near == (found["cards"] <= 1), spot


def test_reach_in_the_open_is_a_disc_cut_off_by_the_tables_edge():
    move, drag = prompt(Scene(ned=(0, 30), gold=(1, 30)).deal("ned"))["paths"]
    assert shaded(move["reach"]).area == pytest.approx(math.pi * 4**2 / 2, rel=0.01)
    assert shaded(drag["reach"]).area == pytest.approx(math.pi * 2**2 / 2, rel=0.02)


def test_a_horses_reach_stops_at_the_door():
    [path] = prompt(Scene(ned=rider(18, 25), buildings=[BARN]).deal("horse"))["paths"]
    assert shaded(path["reach"]).bounds[2] == pytest.approx(20, abs=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_sight_is_right_among_walls_that_cross_touch_and_overlap(seed):
    rng = random.Random(seed)
    walls = [wall(*(rng.randrange(10, 50, 4) for _ in range(4))) for _ in range(12)]
    walls += [wall(x, y, x + 1, y) for x in range(12, 48, 3) for y in range(11, 48, 3)]
    ground = ground_of(Scene(walls=walls))
    for at in [(8, 30), (30, 8), (29.3, 31.1), (54, 14)]:
        for spot, seen in samples(shaded(regions.sight(ground, to_point(at))), at, 6, 0.05):
            assert seen == in_sight(ground, to_point(at), to_point(spot)), (at, spot)


def test_a_long_ride_among_many_posts_shades_nothing_out_of_reach():
    posts = [wall(x, y, x + 0.5, y + 0.5) for x in range(9, 50, 2) for y in range(9, 50, 2)]
    scene = Scene(ned=rider(30, 30), walls=posts, rules={"ride": 18}).deal("horse")
    [path] = prompt(scene)["paths"]
    region = shaded(path["reach"])
    assert shapely.Point(30, 30).buffer(18.05).covers(region)
    assert region.area > 0.6 * math.pi * 18**2
