"""Rules 5 and 6: measuring, what each segment blocks, and the set-up."""

import pytest

import gunslick
from tests.showdown.scene import BARN, HIDES, SHED, Scene, horse, rider, wall


@pytest.mark.parametrize(
    ("kind", "percent"),
    [("wall", None), ("bank", 40), *((k, 10) for k in ("cover", "window", "fence", "trough"))],
)
def test_rule_5_what_each_kind_of_segment_blocks(kind, percent):
    scene = Scene(ned=(10, 10), sam=(12, 10), drawn="ned", walls=[wall(11, 5, 11, 15, kind=kind)])
    assert not scene.allows("move 12,10", "ned")
    assert (scene.percent("ned", "sam") if scene.allows("fire sam 1", "ned") else None) == percent


@pytest.mark.parametrize(("x", "percent"), [(18, 2), (17.9, 32), (11, 32), (21, 32)])
def test_rule_5_cover_counts_within_2_inches_of_the_target(x, percent):
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned", walls=[wall(x, 5, x, 15, kind="fence")])
    assert scene.percent("ned", "sam") == percent


def test_rule_5_cover_is_measured_along_the_line_of_fire():
    # The fence is under an inch from Sam, but the line of fire crosses it 5 inches from him.
    fence = wall(10, 9, 20, 11, kind="fence")
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned", walls=[fence])
    assert scene.percent("ned", "sam") == 32


def test_rule_5_a_door_is_a_gap():
    scene = Scene(ned=(18, 25), sam=(25, 25), drawn="ned", buildings=[BARN])
    assert scene.allows("move 22,25", "ned")
    assert scene.percent("ned", "sam") == 35


def test_rule_5_touching_a_doorpost_is_crossing_the_wall():
    scene = Scene(ned=(18, 24), buildings=[BARN])
    assert not scene.allows("move 21,24", "ned")
    assert scene.allows("move 21,24.1", "ned")


@pytest.mark.parametrize(
    ("ned", "sam", "walls"),
    [
        ((0, 0), (10, 10), [wall(5, 5, 5, 9), wall(5, 5, 9, 5), wall(5, 5, 3, 7)]),
        ((0, 0), (6, 0), [wall(2, 0, 4, 0)]),
    ],
    ids=["where three walls meet", "along a wall"],
)
def test_rule_5_sight_is_blocked_both_ways(ned, sam, walls):
    scene = Scene(ned=ned, sam=sam, walls=walls, drawn="ned sam")
    assert scene.refusal("fire sam 1", "ned") == "Ned cannot see Sam"
    assert scene.refusal("fire ned 1", "sam") == "Sam cannot see Ned"


def test_rule_5_nothing_stands_on_a_wall():
    scene = Scene(ned=(10, 10), walls=[wall(11, 5, 11, 15)])
    assert not scene.allows("move 11,10", "ned")
    assert not scene.allows("move 11,10 12,10", "ned")
    assert scene.allows("move 10.9,10", "ned")


@pytest.mark.parametrize("line", [wall(12, 5, 12, 15), wall(12, 10, 13, 10)], ids=["across", "end"])
def test_rule_5_a_ride_does_not_jump_a_wall(line):
    scene = Scene(ned=rider(10, 10), walls=[line]).play("card horse")
    assert "is in the way" in scene.refusal("ride ned-horse 14,10")


def test_rule_5_every_leg_of_a_path_is_checked():
    scene = Scene(ned=(10, 10), walls=[wall(11, 9, 11, 10.5)])
    assert scene.allows("move 10.5,11 11.5,11 12,10", "ned")
    assert not scene.allows("move 10.5,11 10.5,10 12,10", "ned")


def test_rule_5_figures_block_neither_sight_nor_movement():
    scene = Scene(ned=(10, 10), nat=rider(11, 10), sid=(12, 10), sam=(14, 10), drawn="ned")
    assert scene.percent("ned", "sam") == 38
    assert scene.allows("move 14,10", "ned")


@pytest.mark.parametrize(
    "house",
    [{"buildings": [BARN]}, {"zones": [{"name": "Tent", "rect": BARN["rect"], "indoor": True}]}],
)
def test_rule_5_horses_stay_out_of_indoor_zones(house):
    scene = Scene(ned=rider(18, 25), **house).play("card horse")
    assert scene.allows("ride ned-horse 19.9,25")
    assert not scene.allows("ride ned-horse 20,25")
    assert not scene.allows("ride ned-horse 22,25")


def test_rule_5_reach_is_1_inch():
    assert Scene(ned=(10, 10), horses=[horse(10.6, 10.8)]).allows("mount dobbin", "ned")
    assert not Scene(ned=(10, 10), horses=[horse(11, 10.1)]).allows("mount dobbin", "ned")


@pytest.mark.parametrize("kind", ["wall", "fence", "bank"])
def test_rule_5_nobody_reaches_through_a_segment(kind):
    scene = Scene(ned=(10, 10), horses=[horse(11, 10)], walls=[wall(10.5, 5, 10.5, 15, kind=kind)])
    assert not scene.allows("mount dobbin", "ned")


def test_rule_5_each_leg_is_rounded_up_to_a_tenth():
    # Each slanting leg is 1.414 inches, and counts as 1.5.
    scene = Scene(ned=(10, 10))
    assert scene.allows("move 11,11 12,10 13,10", "ned")
    assert "That path is 4.1 inches" in scene.refusal("move 11,11 12,10 13.1,10", "ned")


def test_rule_5_a_whole_length_is_measured_exactly():
    assert "That path is 5.5 inches" in Scene(ned=(0, 0)).refusal("move 3.3,4.4", "ned")
    assert Scene(ned=(0, 0), rules={"walk": 5.5}).allows("move 3.3,4.4", "ned")


def test_rule_5_nobody_leaves_the_table():
    scene = Scene(ned=(1, 1), sam=(59, 59))
    assert scene.allows("move 0,0", "ned")
    assert scene.allows("move 60,60", "sam")
    for man, path in ("ned", "-0.1,1"), ("ned", "1,-1 1,0"), ("sam", "60.1,59"), ("sam", "59,60.1"):
        assert scene.refusal(f"move {path}", man).startswith("Nobody leaves the table")


def test_rule_6_the_articles_set_up():
    match = gunslick.new("showdown")
    men = match.view()["men"]
    assert [key for key, man in men.items() if man["hidden"]] == ["kid-grey"]
    assert [key for key, man in men.items() if not man["horse"]] == ["kid-grey", "sheff"]
    town = match.record()["options"]["scenario"]
    [house] = [house for house in town["buildings"] if house["name"] == "House A"]
    corners = house.get("outline") or [house["rect"][:2], house["rect"][2:]]
    for gold, sides in zip(town["gold"]["at"], zip(*corners, strict=True), strict=True):
        assert min(sides) < gold < max(sides)


def test_rule_6_a_man_hides_in_any_house_but_the_golds():
    scene = Scene(ned=HIDES, gold=(43, 43), buildings=[BARN, SHED], set_up=False)
    assert scene.allows("hide ned 21.3,28.7")
    for spot in "44,44", "10,10", "20,21", "30,25":
        assert not scene.allows(f"hide ned {spot}")


def test_rule_6_he_must_hide_and_only_once():
    scene = Scene(ned=HIDES, buildings=[BARN], set_up=False)
    assert not scene.allows("done")
    scene.play("hide ned 25,25")
    assert not scene.allows("hide ned 26,26")
    assert scene.allows("done")


def test_rule_6_the_spot_is_secret():
    match = Scene(hide={"ned": (25, 25)}, lee=(1, 1), buildings=[BARN]).match
    spots = [match.view(seat)["men"]["ned"]["at"] for seat in ("north", "south", "law", None)]
    assert spots == [[25, 25], None, None, None]


def test_rule_6_each_gang_chooses_whose_guns_start_drawn():
    scene = Scene(nat=(6, 6), lee=(1, 1), set_up=False)
    assert scene.match.legal() == ["done", "ready ned", "ready nat"]
    scene.play("ready nat", "done")
    assert scene.match.legal() == ["done", "ready sam"]
    assert scene.play("done").match.to_act == "chance"
    assert [man for man, known in scene.view["men"].items() if known["drawn"]] == ["nat", "lee"]


def test_rule_6_a_rider_starts_on_his_own_horse():
    scene = Scene(ned=rider(7, 8))
    assert scene["ned"]["horse"] == "ned-horse"
    assert scene.view["horses"] == {"ned-horse": {"at": [7, 8], "rider": "ned", "moved": False}}
