"""The whole way to a spot."""

import math
import random

import pytest

from tests.showdown.adapters.aids.asking import way
from tests.showdown.scene import BARN, SHED, Scene, rider, wall


def test_a_straight_way_is_cut_into_cards():
    assert way(Scene(ned=(10, 10)).deal("ned"), "ned", (20, 10)) == {
        "action": "move",
        "path": [[10, 10], [14, 10], [18, 10], [20, 10]],
        "stops": [[14, 10], [18, 10], [20, 10]],
        "inches": 10,
        "cards": 3,
        "move": "move 14,10",
        "caution": None,
        "guns": [],
        "wins": False,
    }


def test_dragging_and_riding_have_their_own_pace():
    scene = Scene(ned=(10, 10), nat=rider(10, 20), gold=(10, 9), rules={"ride": 5})
    dragged = way(scene.deal("ned"), "ned", (20, 10), drag=True)
    assert (dragged["cards"], dragged["move"]) == (5, "drag 12,10")
    ridden = way(scene.play("wait").deal("horse"), "nat", (20, 20))
    assert (ridden["cards"], ridden["move"]) == (2, "ride nat-horse 15,20")


def test_a_way_is_measured_out_of_turn_but_has_no_move():
    scene = Scene(ned=(10, 10), nat=(10, 11)).act("ned", "prone")
    for man, card in ("nat", None), ("ned", "nat"), ("nat", "ned"), ("ned", "ned"):
        found = way(scene.deal(card) if card else scene, man, (13, 10))
        assert (found["cards"], found["move"]) == (1, None)
        scene.play(*["wait"] * bool(card))


def test_he_goes_round_by_the_door_and_can_walk_the_very_path():
    scene = Scene(ned=(32, 25), buildings=[BARN])
    found = way(scene, "ned", (28, 25))
    assert found["inches"] == pytest.approx(5.4 + 10 + 4 + 8.1, abs=2)
    legs = iter(found["path"][1:])
    for stop in found["stops"]:
        waypoints = [*iter(legs.__next__, stop), stop]
        scene.act("ned", "move " + " ".join(f"{x},{y}" for x, y in waypoints))
    assert scene["ned"]["at"] == [28, 25]


def test_a_rider_bound_for_a_house_stops_at_its_door():
    found = way(Scene(ned=rider(10, 25), buildings=[BARN]), "ned", (25, 25))
    assert 19 <= found["path"][-1][0] < 20


def test_there_may_be_no_way():
    scene = Scene(walls=[wall(30, 0, 30, 60, kind="bank")])
    for goal in (40, 5), (30, 5):
        assert way(scene, "ned", goal) == {"refusal": "Ned has no way to get there"}


def test_a_man_who_is_there_already_stays():
    scene = Scene(ned=(10, 10)).deal("ned")
    for found in way(scene, "ned", (10, 10)), way(scene, "ned", (10, 11), up_to=True):
        assert (found["path"], found["cards"], found["move"]) == ([[10, 10]], 0, None)


def test_going_up_to_a_thing_ends_with_the_first_card_that_has_it_in_reach():
    rng, scene = random.Random(1), Scene(ned=(10, 10))
    for _ in range(100):
        goal = rng.randrange(150, 600) / 10, rng.randrange(600) / 10
        *earlier, last = way(scene, "ned", goal, up_to=True)["stops"]
        assert 0.5 < round(math.dist(last, goal), 3) <= 1 < math.dist(earlier[-1], goal)


@pytest.mark.parametrize(
    ("start", "goal", "line"),
    [
        ((14, 20.6), (32.5, 20.7), wall(14.8, 18, 14.8, 20.6)),
        ((16.3, 31.5), (1, 31.8), wall(16, 31.2, 11, 31.6, 6, 31)),
        ((13.2, 11.6), (23.2, 20.1), wall(22.5, 13.5, 22.5, 19.5, 29.5, 19.5)),
    ],
)
def test_a_way_that_shaves_a_corner_is_not_rounded_into_it(start, goal, line):
    found = way(Scene(ned=start, walls=[line]), "ned", goal)
    assert found["path"][-1] == list(goal)
    assert found["inches"] < math.dist(start, goal) + 0.6


def test_every_way_gets_there_without_wasting_a_card():
    rng = random.Random(1)
    scene = Scene(ned=(10, 19.8), buildings=[BARN, SHED], walls=[wall(15, 5, 15, 19.7)])
    for _ in range(300):
        goal = [rng.randrange(310, 600) / 10, rng.randrange(390) / 10]
        found = way(scene, "ned", goal)
        assert found["path"][-1] == goal
        assert found["cards"] <= found["inches"] / 4 + 1.5
