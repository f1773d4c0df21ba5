"""The table of actions, row by row."""

import pytest

from tests.showdown.scene import BARN, Scene, horse, rider, wall


def at_the_gold(**keys):
    """Ned, Dobbin and the sack, each in reach of the others."""
    return Scene(**{"ned": (10, 10), "gold": (10.5, 10), "horses": [horse(10, 10.5)]} | keys)


def test_move_up_to_4_inches_along_any_path():
    scene = Scene(ned=(10, 10))
    assert not scene.allows("move 14.1,10", "ned")
    assert not scene.allows("move 13,10 11,10", "ned")
    assert scene.act("ned", "move 12,10 12,12")["ned"]["at"] == [12, 12]


@pytest.mark.parametrize(
    "move", ["move 9,10", "drag 9,10", "mount dobbin", "sling dobbin", "prone"]
)
def test_these_are_done_on_foot_and_standing(move):
    assert at_the_gold().allows(move, "ned")
    assert at_the_gold(ned=rider(10, 10)).refusal(move, "ned") == "Ned must dismount first"
    assert "must stand up first" in at_the_gold().act("ned", "prone").refusal(move, "ned")


def test_paces_and_reach_come_from_the_scenario():
    rules = {"walk": 6, "ride": 9, "drag": 3, "reach": 2}
    scene = Scene(ned=(10, 10), nat=rider(10, 20), gold=(12, 10), rules=rules)
    assert [scene.allows(f"move {x},10", "ned") for x in (16, 16.1)] == [True, False]
    assert [scene.allows(f"drag {x},10", "ned") for x in (13, 13.1)] == [True, False]
    scene.play("card horse")
    assert [scene.allows(f"ride nat-horse {x},20") for x in (19, 19.1)] == [True, False]


def test_only_a_drawn_gun_fires():
    scene = Scene(ned=(10, 10), sam=(20, 10))
    assert not scene.allows("fire sam 1", "ned")
    assert scene.act("ned", "draw").allows("fire sam 1", "ned")
    assert not scene.act("ned", "holster").allows("fire sam 1", "ned")


def test_the_laws_rifle_is_always_ready():
    scene = Scene(ned=(10, 10), lee=(20, 10), drawn="ned").miss("ned", "lee")
    assert scene.allows("fire ned 10", "lee")
    assert not scene.allows("holster", "lee")
    assert not scene.allows("draw", "lee")


def test_fire_any_number_of_the_rounds_loaded():
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned").miss("ned", "sam", rounds=4)
    assert scene["ned"]["rounds"] == 2
    assert [rounds for rounds in range(8) if scene.allows(f"fire sam {rounds}", "ned")] == [1, 2]


def test_fire_at_one_living_man_of_another_side_in_sight():
    scene = Scene(
        ned=(10, 10), nat=(11, 10), sam=(20, 10), sid=(10, 20), eli=(12, 12), lee=(5, 10),
        walls=[wall(5, 15, 15, 15)], drawn="ned",
    )  # fmt: skip
    scene.hit("ned", "eli", wound=6).deal("ned")
    targets = {move.split()[1] for move in scene.match.legal() if move.startswith("fire")}
    assert targets == {"sam", "lee"}


def test_fire_from_the_saddle_or_the_ground_at_no_cost():
    scene = Scene(ned=rider(10, 10), sam=(20, 10), drawn="ned sam")
    assert scene.percent("ned", "sam") == 32
    assert scene.act("sam", "prone").percent("sam", "ned") == 32


def test_reload_fills_the_gun_and_spare_rounds_never_run_out():
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned")
    assert not scene.allows("reload", "ned")
    for rounds in 6, 1, 6, 6, 6:
        assert scene.miss("ned", "sam", rounds).act("ned", "reload")["ned"]["rounds"] == 6


def test_go_prone_and_stand():
    scene = Scene()
    assert not scene.allows("stand", "ned")
    assert scene.act("ned", "prone")["ned"]["prone"]
    assert not scene.act("ned", "stand")["ned"]["prone"]


def test_mount_any_riderless_horse_at_its_spot():
    scene = Scene(ned=(10, 10), sam=rider(11, 10))
    assert not scene.allows("mount sam-horse", "ned")
    scene.act("sam", "dismount").act("ned", "mount sam-horse")
    assert (scene["ned"]["at"], scene["ned"]["horse"]) == ([11, 10], "sam-horse")
    assert scene.horse_card(ned="14,10").view["horses"]["sam-horse"]["at"] == [14, 10]


def test_dismount_at_the_horses_spot():
    scene = Scene(ned=rider(10, 10)).horse_card(ned="13,10").act("ned", "dismount")
    assert [scene["ned"][key] for key in ("at", "horse", "prone")] == [[13, 10], None, False]
    assert scene.view["horses"]["ned-horse"] == {"at": [13, 10], "rider": None, "moved": False}
    assert not scene.allows("dismount", "ned")


def test_drag_up_to_2_inches_and_the_sack_ends_at_his_feet():
    scene = at_the_gold()
    assert not scene.allows("drag 7.9,10", "ned")
    scene.act("ned", "drag 8,10")
    assert scene.view["sack"]["at"] == scene["ned"]["at"] == [8, 10]


def test_drag_needs_the_sack_on_the_ground_in_reach_and_a_clear_path():
    assert not at_the_gold(gold=(11.1, 10)).allows("drag 9,10", "ned")
    assert not at_the_gold().act("ned", "sling dobbin").allows("drag 9,10", "ned")
    assert not at_the_gold(walls=[wall(9.5, 5, 9.5, 15)]).allows("drag 9,10", "ned")


def test_a_plain_move_or_ride_leaves_the_sack_behind():
    scene = at_the_gold(nat=rider(10.5, 10)).act("ned", "move 8,10").horse_card(nat="13,10")
    assert scene.view["sack"] == {"at": [10.5, 10], "on": None}


def test_sling_puts_the_sack_on_a_horse_that_then_carries_it():
    scene = at_the_gold().act("ned", "sling dobbin")
    assert scene.view["sack"] == {"at": [10, 10.5], "on": "dobbin"}
    scene.act("ned", "mount dobbin").horse_card(ned="10,14")
    assert scene.view["sack"] == {"at": [10, 14], "on": "dobbin"}


def test_sling_needs_the_sack_and_a_riderless_horse_in_reach():
    assert not at_the_gold(gold=(11.1, 10)).allows("sling dobbin", "ned")
    assert not at_the_gold(horses=[horse(11.1, 10)]).allows("sling dobbin", "ned")
    assert not at_the_gold(nat=rider(10, 10)).allows("sling nat-horse", "ned")


def test_unsling_drops_the_sack_at_the_horses_feet():
    scene = at_the_gold(sam=(10, 11))
    assert not scene.allows("unsling dobbin", "sam")
    scene.act("ned", "sling dobbin").act("sam", "unsling dobbin")
    assert scene.view["sack"] == {"at": [10, 10.5], "on": None}


def test_unsling_standing_from_a_riderless_horse_in_reach():
    scene = at_the_gold(sam=(10, 11), sid=(10, 11.6), nat=(10, 10)).act("ned", "sling dobbin")
    assert not scene.allows("unsling dobbin", "sid")
    assert not scene.act("nat", "prone").allows("unsling dobbin", "nat")
    assert not scene.act("ned", "mount dobbin").allows("unsling dobbin", "sam")


def test_yell_names_another_gang_man_who_has_the_sack_in_reach():
    scene = at_the_gold(nat=(11.5, 10), sid=(11.6, 10), lee=(10, 10))
    for man, yells in ("sam", ["yell ned", "yell nat"]), ("ned", ["yell nat"]), ("lee", []):
        assert [move for move in scene.deal(man).match.legal() if "yell" in move] == yells
        scene.play("wait")


def test_yell_needs_a_law_to_yell_to():
    assert not at_the_gold().allows("yell ned", "sam")


def test_seize_takes_a_lawman_on_foot_and_standing_with_the_sack_in_reach():
    assert at_the_gold(lee=(11.5, 10)).allows("seize", "lee")
    assert not at_the_gold(lee=(11.5, 10)).allows("seize", "ned")
    assert not at_the_gold(lee=(11.6, 10)).allows("seize", "lee")
    assert not at_the_gold(lee=rider(11, 10)).allows("seize", "lee")
    assert not at_the_gold(lee=(11, 10)).act("lee", "prone").allows("seize", "lee")


def test_seize_only_with_the_sack_outside_every_house():
    assert not Scene(lee=(19.5, 25), gold=(20.2, 25), buildings=[BARN]).allows("seize", "lee")
    assert Scene(lee=(20.2, 25), gold=(19.5, 25), buildings=[BARN]).allows("seize", "lee")


def test_seize_from_a_saddle_only_while_it_is_empty():
    scene = at_the_gold(lee=(10, 11)).act("ned", "sling dobbin")
    assert scene.allows("seize", "lee")
    assert not scene.act("ned", "mount dobbin").allows("seize", "lee")


def test_seize_can_be_switched_off():
    for spot in (11, 10), (30, 30):
        scene = at_the_gold(lee=spot, rules={"seize": False})
        assert scene.refusal("seize", "lee") == "In this scenario the law cannot seize the sack"


def test_wait_only_spends_the_card():
    scene = at_the_gold()
    before = scene.view
    after = scene.act("ned", "wait").view
    assert [key for key in before if before[key] != after[key]] == ["deck", "card", "decks"]


@pytest.mark.parametrize(
    ("start", "edge", "beyond"),
    [
        ((1, 30), "0,30", "-0.1,30"),
        ((59, 30), "60,30", "60.1,30"),
        ((30, 1), "30,0", "30,-0.1"),
        ((30, 59), "30,60", "30,60.1"),
    ],
)
def test_rule_5_a_man_may_go_to_the_tables_edge_and_no_further(start, edge, beyond):
    scene = Scene(ned=start)
    assert scene.allows(f"move {edge}", "ned")
    assert not scene.allows(f"move {beyond}", "ned")


def test_nothing_is_in_reach_through_a_wall():
    place = {"ned": (9.8, 10), "gold": (10.2, 10)}
    assert Scene(**place).allows("drag 9,10", "ned")
    assert not Scene(**place, walls=[wall(10, 5, 10, 15)]).allows("drag 9,10", "ned")
