"""Towns with too many corners to link every pair. Shapely judges what can be reached."""

import random
from hashlib import sha256
from itertools import pairwise

import numpy as np
import pytest
import shapely

import gunslick
from benchmarks.hard_towns import hard_town, lines
from gunslick.showdown.game import Showdown
from gunslick.showdown.pathfinding.clearance import MARGIN, Clearance
from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.rules.ground import STOPS_MEN
from gunslick.showdown.rules.move import Action
from gunslick.showdown.scenario.cost import estimate, refuse_if_too_costly
from tests.showdown.pathfinding.test_routes import Map
from tests.showdown.scene import BARN, HIDES, NO_GUNS, SHED, scenario, wall


def sticks(seed, count, longest):
    rng = random.Random(seed)

    def near(at):
        return min(max(at + rng.uniform(-longest, longest), 8), 48)

    ends = [(rng.uniform(8, 48), rng.uniform(8, 48)) for _ in range(count)]
    return lines(*([(x, y), (near(x) + 0.2, near(y))] for x, y in ends))


@pytest.mark.parametrize(
    ("town", "digest"),
    [
        ("gunslick", "6e148a469eeb416a"),
        ("dry-wells", "8fabe86a3146b3cd"),
        ("copper-junction", "3ec62580c68e20fb"),
    ],
)
def test_the_shipped_towns_keep_the_roads_that_seeded_games_depend_on(town, digest):
    roads = Showdown({"scenario": town}).scenario.roads
    lists = [roads.corners, roads.first_link, roads.link_to, roads.link_length, roads.link_crosses]
    assert sha256(repr(lists).encode()).hexdigest().startswith(digest)
    assert not roads.big


@pytest.mark.parametrize("longest", [1, 30])
def test_a_line_is_too_near_a_wall_just_when_shapely_says_so(longest):
    ground, rng = Map(**sticks(1, 40, longest)).ground, np.random.default_rng(1)
    a = rng.integers(0, 601, (20_000, 2))
    b = np.clip(a + rng.integers(-1, 2, a.shape) * rng.integers(0, 200, a.shape), 0, 600)
    shapes = shapely.convex_hull(shapely.multipoints(np.stack([a, b], axis=1).astype(float)))
    near = shapely.dwithin(shapely.multilinestrings(as_lines(ground.segments)), shapes, MARGIN)
    assert 0.05 < near.mean() < 0.95
    assert (Clearance(ground, STOPS_MEN).too_near(a, b) == near).all()


@pytest.mark.parametrize(("count", "longest"), [(300, 1), (200, 3), (110, 8)])
@pytest.mark.parametrize("seed", [1, 2])
def test_he_gets_wherever_the_gaps_are_wide_enough_and_nowhere_that_is_walled_off(
    seed, count, longest
):
    town = Map(**sticks(seed, count, longest))
    assert town.scenario.roads.big

    def enclosures(clearance):
        walls = shapely.union_all(shapely.buffer(as_lines(town.ground.segments), clearance))
        return shapely.get_parts(shapely.box(0, 0, 600, 600) - walls)

    roomy, tight, arrivals = enclosures(4.5), enclosures(0.01), 0
    for start, goal in pairwise(town.spots(30)):
        ends = shapely.multipoints(np.array([start, goal]) * 10)
        if shapely.covers(roomy, ends).any():
            assert town.travel(start, goal)[0] == goal
            arrivals += 1
        elif not shapely.covers(tight, ends).any():
            assert town.route(start, goal) is None
    assert arrivals > 10


def test_a_horse_goes_round_the_house_that_a_man_cuts_through():
    hall = {"name": "Hall", "rect": [50, 10, 54, 50], "doors": [[50, 20, 50, 22], [54, 29, 54, 31]]}
    town = Map(buildings=[hall], **sticks(1, 300, 1))
    assert town.inches((49.5, 30), (56, 30)) < 25
    assert town.inches((49.5, 30), (56, 30), Action.RIDE) > 40


@pytest.mark.parametrize("spot", [(52, 22), (56.2, 22)], ids=["a cell", "a crack"])
def test_there_is_no_way_into_or_out_of_a_closed_place(spot):
    closed = [wall(x, 20, far, 20, far, 24, x, 24, x, 20) for x, far in ((50, 54), (56, 56.4))]
    town = Map(walls=closed + sticks(1, 300, 1)["walls"])
    assert town.route((2, 2), spot) is None
    assert town.route(spot, (2, 2)) is None


def test_a_search_looks_at_little_of_a_town_that_it_crosses():
    town = Map(hard_town("posts-3000"))
    assert town.inches((5, 5), (355, 355)) < 1.05 * 495
    assert sum(map(bool, town.scout.met_in)) < town.scenario.roads.corner_count / 5


@pytest.mark.xdist_group("compiled")
def test_the_compiled_rules_take_the_same_ways():
    town = scenario(ned=(3, 30), sam=(55, 30), gold=(30, 3), **sticks(1, 300, 1))
    town["rules"] = {"horse_cards": 0, "bounds": 3}
    report = gunslick.simulate("showdown", 3, "deputy,deputy", workers=1, scenario=town)
    for pick in ("longest", "shortest"):
        moves, cards = report.record(pick)["moves"], report.as_json()["length"][pick]["length"]
        assert sum(move.startswith(("move", "drag")) for move in moves) > 10
        assert sum(move.startswith("card") for move in moves) == cards


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "furrows-100",
        "posts-3000",
        "houses",
        "roofs",
        "grit-gunfight",
        "covering",
        "held-40",
        "placed",
    ],
)
def test_a_town_that_is_merely_large_is_let_in_without_a_survey(name, monkeypatch):
    monkeypatch.delattr("gunslick.showdown.scenario.prepared.survey")
    refuse_if_too_costly(Showdown({"scenario": hard_town(name)}).scenario)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("roofs-posts", "too many corners for a server.*Draw fewer walls"),
        ("grit-riders", "Mount fewer men"),
        ("patrolled", "have fewer ordinances"),
        ("grit-covering", "let nobody aim"),
        ("held-ring", "have fewer goals"),
    ],
)
def test_a_town_that_would_take_too_long_is_refused_with_what_to_reduce(name, cure):
    with pytest.raises(gunslick.BadScenario, match=cure):
        refuse_if_too_costly(Showdown({"scenario": hard_town(name)}).scenario)


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"ned": HIDES, "buildings": [BARN]},
        {"ned": HIDES, "sam": HIDES, "buildings": [BARN, SHED]},
        {"zones": [{"name": "Porch", "rect": [20, 20, 40, 30], "indoor": True}]},
        {"walls": [wall(30, 0, 30, 60)], "lee": (9, 9), "ordinances": [NO_GUNS]},
    ],
    ids=["bare", "one hides", "all hide", "no solid wall", "nobody in sight"],
)
def test_a_town_that_lacks_walls_or_men_in_view_costs_next_to_nothing(keys):
    cost = estimate(Showdown({"scenario": scenario(**keys)}).scenario)
    assert 0 <= cost.survey + cost.prompt < 0.01
