"""Rule 7: the town that we ship fits the report."""

import pytest

import gunslick
from gunslick.showdown.inches import to_point
from gunslick.showdown.pathfinding.scout import NO_ROUTE, find_route, new_scout
from gunslick.showdown.rules.ground import STOPS_MEN, in_sight
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.places import middle_of
from tests.showdown.scene import wall

GUNSLICK = reading.shipped("gunslick")
AREAS = {area.key: area for area in GUNSLICK.document.areas}
TOWN = GUNSLICK.town


def middles(spans):
    return [to_point([(x1 + x2) / 2, (y1 + y2) / 2]) for x1, y1, x2, y2 in spans]


def middle(zone):
    return middle_of(TOWN.ground, GUNSLICK.cast.zones.find(zone))


def on_foot(scenario, start, goal):
    return find_route(scenario.town.ground, new_scout(scenario.roads), start, goal, STOPS_MEN)


def test_rule_7_the_bridge_is_the_only_way_in_and_out():
    town = gunslick.new("showdown").record()["options"]["scenario"]
    outline = AREAS["bridge"].corners
    town["walls"].append(wall(*(inches for spot in [*outline, outline[0]] for inches in spot)))
    closed = reading.from_mapping(town)
    riders = [man.start for man in TOWN.profiles if man.horse >= 0]
    for outside in *riders, TOWN.way_out:
        assert on_foot(GUNSLICK, outside, TOWN.gold) < NO_ROUTE
        assert on_foot(closed, outside, TOWN.gold) == NO_ROUTE


def test_rule_7_a_door_of_house_b_is_three_moves_from_the_sheffs_post():
    post = TOWN.profiles[GUNSLICK.cast.men.find("sheff")].start
    nearest = min(on_foot(GUNSLICK, post, door) for door in middles(AREAS["house-b"].doors))
    assert 2 * TOWN.walk < nearest <= 3 * TOWN.walk


@pytest.mark.parametrize(
    ("openings", "marks"),
    [
        (AREAS["house-b"].windows, middles(AREAS["house-a"].doors)),
        (AREAS["house-b"].doors, [middle("centre")]),
    ],
    ids=["the door of A from a window", "the centre from the door"],
)
def test_rule_7_what_can_be_seen_from_house_b(openings, marks):
    assert any(in_sight(TOWN.ground, spot, mark) for spot in middles(openings) for mark in marks)


def test_rule_7_the_table_is_36_inches_square_and_all_of_it_is_town():
    assert (TOWN.ground.width, TOWN.ground.height) == (360, 360)
    match = gunslick.new("showdown")
    for move in match.legal()[-1], "ready jim-blue", "done", "done":
        match.play(move)
    assert match.view()["men"]["jim-blue"]["warned"], "even on the road beyond the bridge"
