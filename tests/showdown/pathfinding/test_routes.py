"""Finding a way round walls. The rules judge every route, and Shapely and SciPy its length."""

import random
from itertools import pairwise
from math import dist

import numpy as np
import pytest
import shapely
from scipy.sparse.csgraph import dijkstra

from gunslick.showdown.game import Showdown
from gunslick.showdown.inches import to_point, to_spot
from gunslick.showdown.pathfinding.memory import UNKNOWN, recall
from gunslick.showdown.pathfinding.scout import NO_ROUTE, new_scout
from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.pathfinding.steps import head_for, plan
from gunslick.showdown.pathfinding.survey import ALL_PAIRS_UP_TO
from gunslick.showdown.rules.geometry import distance, point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_HORSES, clear, house_at
from gunslick.showdown.rules.move import Action, Move, path_end
from gunslick.showdown.rules.paths import path_length, path_refusal, stopped_by
from gunslick.showdown.rules.refusal import Refusal
from tests.showdown.scene import BARN, horse, scenario, wall


class Map:
    """A test town with these keys, or else the whole one that is given."""

    def __init__(self, whole="gunslick", **keys):
        self.scenario = Showdown({"scenario": scenario(**keys) if keys else whole}).scenario
        self.town, self.ground = self.scenario.town, self.scenario.town.ground
        self.scout = new_scout(self.scenario.roads)

    def route(self, start, goal, action=Action.MOVE):
        """Its spots in inches, without the start; None if there is no way."""
        start = to_point(start)
        length = plan(self.town, self.scout, action, start, to_point(goal))
        if length == NO_ROUTE:
            return None
        stops = self.scout.route[: self.scout.stops]
        legs = list(pairwise([start, *stops]))
        assert all(clear(self.ground, a, b, stopped_by(action)) for a, b in legs)
        assert length == sum(distance(a, b) for a, b in legs)
        return [tuple(to_spot(at)) for at in stops]

    def inches(self, start, goal, action=Action.MOVE):
        return sum(dist(a, b) for a, b in pairwise([start, *self.route(start, goal, action)]))

    def travel(self, start, goal, action=Action.MOVE, short=0):
        """Card after card, as far as he gets. Returns where, and each card's tenths."""
        at, move, paces = to_point(start), Move(action, 0), []
        while head_for(self.town, self.scout, move, at, to_point(goal), short):
            assert path_refusal(self.town, move, at) == Refusal.NONE
            paces.append(path_length(move, at))
            at = path_end(move, at)
            assert len(paces) < 100
        return tuple(to_spot(at)), paces

    def spots(self, count, outdoors=False):
        rng, found = random.Random(1), []
        while len(found) < count:
            at = point(rng.randint(0, self.ground.width), rng.randint(0, self.ground.height))
            indoors = house_at(self.ground, at) != NONE
            if clear(self.ground, at, at, STOPS_HORSES) and not (outdoors and indoors):
                found.append(tuple(to_spot(at)))
        return found


def test_an_open_way_is_one_straight_leg():
    assert Map(walls=[wall(20, 0, 20, 9)]).route((10, 10), (30, 25)) == [(30, 25)]


@pytest.mark.parametrize("kind", ["wall", "fence", "bank"])
def test_a_route_goes_round_the_nearer_end(kind):
    town = Map(walls=[wall(20, 10, 20, 40, kind=kind)])
    assert all(9 < y < 10 for _, y in town.route((15, 20), (25, 20))[:-1])
    assert all(40 < y < 41 for _, y in town.route((15, 30), (25, 30))[:-1])


def test_a_route_never_leaves_the_table():
    route = Map(walls=[wall(20, 0, 20, 40)]).route((19, 1), (21, 1))
    assert all(y > 40 for _, y in route[:-1])


def test_a_route_leads_away_from_the_goal_to_get_out_of_a_dead_end():
    route = Map(walls=[wall(10, 20, 30, 20, 30, 26, 10, 26)]).route((29, 22), (31, 22))
    assert route[0][0] < 10


def test_a_man_goes_in_by_the_door_and_not_the_window():
    town = Map(buildings=[BARN])
    *_, (x, y), _ = town.route((31, 25), (29, 25))
    assert dist((x, y), (20, 25)) < 1


def test_a_gap_of_seven_tenths_of_an_inch_lets_a_man_through():
    town = Map(walls=[wall(20, 0, 20, 30), wall(20, 30.7, 20, 60)])
    assert town.inches((15, 20), (25, 20)) < 24


@pytest.mark.parametrize("action", [Action.MOVE, Action.RIDE])
def test_there_is_no_way_into_a_closed_yard_or_house(action):
    shut = {"name": "Vault", "rect": [40, 20, 46, 26]}
    town = Map(walls=[wall(10, 10, 20, 10, 20, 20, 10, 20, 10, 10)], buildings=[shut])
    assert town.route((5, 15), (15, 15), action) is None
    assert town.route((5, 15), (43, 23), action) is None
    assert town.travel((5, 15), (15, 15), action) == ((5, 15), [])


def test_a_man_cuts_through_a_house_that_a_horse_must_go_round():
    town = Map(buildings=[BARN | {"doors": BARN["doors"] + BARN["windows"], "windows": []}])
    assert town.inches((18, 25), (32, 25)) == 14
    assert town.inches((18, 25), (32, 25), Action.RIDE) > 20


@pytest.mark.parametrize("start", [(2, 25), (5, 10), (19.8, 25), (25, 50), (40, 25), (19.5, 21)])
@pytest.mark.parametrize("goal", [(20, 25), (21, 21), (29, 25)])
def test_a_horse_bound_for_a_house_stops_before_its_door(start, goal):
    town = Map(buildings=[BARN], horses=[horse(1, 1)])
    assert town.travel(start, goal, Action.RIDE)[0] == (19.3, 25)


def test_a_horse_takes_the_door_that_a_man_would():
    town = Map(buildings=[BARN | {"doors": [[20, 24, 20, 26], [24, 30, 26, 30]]}])
    assert town.route((10, 25), (25, 25), Action.RIDE)[-1] == (19.3, 25)
    assert town.route((25, 40), (25, 25), Action.RIDE)[-1] == (25, 30.7)


def test_a_horse_stops_at_the_edge_of_a_roof_without_walls():
    town = Map(zones=[{"name": "Porch", "rect": [20, 20, 40, 30], "indoor": True}])
    assert dist(town.route((22, 5), (22, 25), Action.RIDE)[-1], (22, 20)) <= 0.2


def test_a_horse_gets_to_a_door_of_every_house_in_gunslick():
    town = Map()
    for house in town.scenario.document.buildings:
        goal = shapely.Polygon(house.corners).representative_point()
        at, _ = town.travel((18, 34), (round(goal.x, 1), round(goal.y, 1)), Action.RIDE)
        doors = [((x1 + x2) / 2, (y1 + y2) / 2) for x1, y1, x2, y2 in house.doors]
        assert min(dist(at, door) for door in doors) < 1, house.name


@pytest.mark.parametrize(("action", "pace"), [(Action.MOVE, 40), (Action.DRAG, 20)])
def test_every_card_but_the_last_takes_him_nearly_as_far_as_he_may_go(action, pace):
    at, paces = Map(buildings=[BARN]).travel((40, 25), (28, 22), action)
    assert at == (28, 22)
    assert all(pace - 2 <= tenths <= pace for tenths in paces[:-1])


def test_he_can_stop_short_of_the_goal():
    assert Map(walls=[]).travel((10, 10), (20, 10), short=7)[0] == (19.3, 10)


@pytest.mark.parametrize("action", [Action.MOVE, Action.RIDE])
def test_routes_across_gunslick_are_as_short_as_any_over_its_corners(action):
    town = Map()
    spots = [spot for spot in town.spots(40, action == Action.RIDE) if spot[1] < 26]
    nodes = np.array([*map(xy, map(to_point, spots)), *map(xy, town.scenario.roads.corners)])
    solid = [segment for segment in town.ground.segments if segment.kind & stopped_by(action)]
    legs = np.stack(np.broadcast_arrays(nodes[:, None], nodes[None, :]), axis=2).astype(float)
    lines = shapely.linestrings(legs)
    blocked = shapely.intersects(shapely.multilinestrings(as_lines(solid)), lines)
    shortest = dijkstra(np.where(blocked, 0, shapely.length(lines))) / 10
    for a, b in pairwise(range(len(spots))):
        # Legs are rounded up to a tenth, so a route may trade a little length for a leg less.
        assert town.inches(spots[a], spots[b], action) == pytest.approx(shortest[a, b], abs=0.4)


def test_a_man_gets_from_anywhere_in_town_to_anywhere_else():
    town = Map()
    for start, goal in pairwise(spot for spot in town.spots(40) if spot[1] < 26):
        assert town.travel(start, goal)[0] == goal


def test_a_town_too_big_to_link_every_pair_of_corners_still_has_short_routes():
    sheds = [
        {"name": f"Shed {x} {y}", "rect": [x, y, x + 4, y + 4], "doors": [[x + 1, y, x + 3, y]]}
        for x in range(7, 50, 7)
        for y in range(7, 50, 7)
    ]
    town = Map(buildings=sheds)
    assert town.scenario.roads.corner_count > ALL_PAIRS_UP_TO
    for start, goal in pairwise(town.spots(15)):
        assert town.inches(start, goal) < 1.5 * dist(start, goal) + 12
        assert town.travel(start, goal)[0] == goal


def test_one_search_leaves_nothing_behind_for_the_next():
    town = Map()
    for action in (Action.MOVE, Action.RIDE):
        for start, goal in pairwise(town.spots(20)):
            assert town.route(start, goal, action) == Map().route(start, goal, action)


def test_a_route_is_remembered_for_whoever_is_stopped_by_the_same_walls():
    town, start, goal = Map(buildings=[BARN]), (31, 25), (29, 25)
    way = town.scout, to_point(start), to_point(goal)
    assert recall(*way, stopped_by(Action.MOVE)) == UNKNOWN
    route = town.route(start, goal)
    town.route((5, 5), (25, 25))
    assert recall(*way, stopped_by(Action.MOVE)) > distance(*way[1:])
    assert town.route(start, goal) == route
    assert recall(*way, STOPS_HORSES) == UNKNOWN
