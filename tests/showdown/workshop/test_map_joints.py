"""What a map keeps apart stays apart, however its lines meet."""

import math
import random

import numpy as np
import pytest
import shapely

from gunslick.showdown.inches import to_point, to_tenths
from gunslick.showdown.rules.ground import STOPS_MEN, clear, in_sight
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop import maps
from gunslick.showdown.workshop.maps.tracing import trace
from tests.showdown.workshop.charts import chart, line, portal

SIDE = 10.06  # squares, so that the table's own edge is rounded too
MISS = 0.012  # squares by which lines may miss each other


def test_a_corner_that_touches_a_slanting_wall():
    walls = [line((0, 0.875), (20, 12.125)), line((8, 16), (10.14, 6.57875), (12, 16))]
    ground = reading.from_mapping(maps.import_map(chart((20, 16), walls)).document).town.ground
    for a, b in ([(8.3, 5.6), (11.2, 7.2)], [(9, 6), (11, 7.1)]):
        assert not in_sight(ground, to_point(a), to_point(b))
        assert not clear(ground, to_point(a), to_point(b), STOPS_MEN)


def town_plan(rng):
    """Lines that end or bend on earlier ones, as (kind, spots), and the same without the misses."""
    corners = [(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE), (0, 0)]
    hosts, drawn, meant = [shapely.LineString(corners)], [], []

    def on_a_line():
        host = rng.choice(hosts)
        share = rng.choice([0, 1, *[rng.random()] * 4])
        return np.array(host.interpolate(share, normalized=True).coords[0])

    def off(spot, length):
        angle = rng.uniform(0, math.tau)
        return (spot + length * np.array([math.cos(angle), math.sin(angle)])).clip(0, SIDE)

    for _ in range(rng.randrange(2, 8)):
        spots = [on_a_line() for _ in range(rng.choice([2, 2, 3]))]
        if rng.random() < 0.3:  # a stub so short that rounding may take it away
            spots.insert(1, off(spots[0], rng.uniform(0.01, 0.12)))
        near = [off(spot, rng.choice([0, MISS])) for spot in spots]
        kind = rng.choice(["wall"] * 4 + ["cover", "window", "door"])
        if kind in ("window", "door"):
            near, spots = [near[0], near[-1]], [spots[0], spots[-1]]
        if math.dist(near[0], near[-1]) > 0.5:
            drawn.append((kind, [tuple(spot) for spot in near]))
            hosts.append(shapely.LineString(near))
            joints = [shapely.LineString(pair) for pair in zip(near, spots, strict=True)]
            meant.append((kind, shapely.union_all([hosts[-1], *joints]).buffer(1e-7)))
    return drawn, meant


def traced(drawn, inches):
    walls, things = ([line(*at) for k, at in drawn if k == kind] for kind in ("wall", "cover"))
    portals = [portal(*at, kind == "door") for kind, at in drawn if kind in ("door", "window")]
    data = chart((SIDE, SIDE), walls, portals, objects_line_of_sight=things)
    table = (to_tenths(SIDE * inches),) * 2
    return trace(maps.reading.read(data), inches, table, [], "windows", "cover"), table


def barriers(segments, width=1e-7):
    return shapely.buffer(shapely.linestrings(segments), width)


def rooms(lines, box):
    return shapely.get_parts(box.difference(shapely.union_all(lines)))


@pytest.mark.slow
@pytest.mark.parametrize("inches", [0.5, 1, 3])
def test_no_two_rooms_become_one(inches):
    rng, scale, compared = random.Random(inches), 10 * inches, 0
    for _ in range(180):
        drawn, meant = town_plan(rng)
        tracing, table = traced(drawn, inches)
        # A door is a gap, so where it meets another door or the edge there is nothing to close.
        shut = [*barriers(tracing.solid), *barriers(tracing.doors, 2)]
        views = [({"wall", "cover", "window", "door"}, shut)]
        if not any(kind in ("door", "window") for kind, _ in drawn):  # which may cut a wall
            views.append(({"wall"}, barriers(tracing.walls)))
        for kinds, lines in views:
            before = rooms([s for k, s in meant if k in kinds], shapely.box(0, 0, SIDE, SIDE))
            cores = [core for core in shapely.buffer(before, -4 / scale) if not core.is_empty]
            spots = shapely.points(shapely.get_coordinates(shapely.point_on_surface(cores)) * scale)
            after = shapely.STRtree(rooms(lines, shapely.box(0, 0, *table)))
            found = after.query(spots, "within")[1]
            assert len(set(found)) == len(spots), drawn
            compared += len(spots) - 1
    assert compared > 300


@pytest.mark.parametrize("kind", ["window", "door"])
def test_a_portal_in_a_slanting_wall_opens_no_more_than_itself(kind):
    rng = random.Random(1)
    for _ in range(60):
        left, right, at = rng.uniform(2, 5), rng.uniform(2, 5), rng.uniform(0.3, 0.6)
        wall = shapely.LineString([(0, left), (SIDE, right)])
        jambs = [wall.interpolate(share, normalized=True).coords[0] for share in (at, at + 0.1)]
        middle = wall.interpolate(at + rng.choice([0, 0.05, 0.1]), normalized=True)
        partition = [(middle.x, middle.y + MISS), (rng.uniform(2, 8), SIDE)]
        window = [(x, y - MISS) for x, y in jambs]
        drawn = [("wall", list(wall.coords)), ("wall", partition), (kind, window)]
        tracing, table = traced(drawn, 1)
        lines = barriers(np.concatenate([tracing.solid, tracing.doors]))
        assert sum(shapely.area(rooms(lines, shapely.box(0, 0, *table))) > 100) == 3, drawn
