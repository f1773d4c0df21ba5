"""Rules 18 and 19: what each kind of goal scores for."""

import pytest

from tests.showdown.scene import BRUSH, CAMP, Scene, at, goal, horse, piece, rider

# It keeps a game going, and is worth nothing.
IDLE = goal("gangs", "hold", "exit", points=0)
CREEK = {"name": "Creek", "rect": [14, 0, 18, 10]}


def scene(*goals, **keys):
    """Ned and a purse are 2 inches east of the camp, and 2 west of the creek."""
    usual = {"ned": at(12, 5, drawn=True), "nat": (30, 30), "sam": (12, 12), "sid": (40, 40)}
    usual |= {"loot": [piece("Purse", 12, 5)], "zones": [CAMP, CREEK, BRUSH]}
    return Scene(goals=[*goals, IDLE], **usual | keys)


def test_bringing_scores_the_points_times_the_value():
    game = scene(goal("north", "bring", "camp", points=2), loot=[piece("Purse", 12, 5, value=3)])
    assert game.act("ned", "take", "move 10.1,5").points == {}
    assert game.act("ned", "move 10,5").points == {"north": 6}
    assert game.match.log()[-2:] == [
        "Ned gets Purse to Camp.",
        "That is 6 points to North, for bringing off Purse.",
    ]


def test_a_piece_that_is_brought_leaves_the_table():
    game = scene(goal("north", "bring", "camp")).act("ned", "take", "move 9,5", "move 8,5")
    gone = {"at": None, "on": None, "carrier": None, "gone_with": "north", "brought": True}
    assert (game.view["loot"]["purse"], game["ned"]["carries"]) == (gone, None)
    assert game.points == {"north": 1}


def test_a_path_need_only_touch_the_zone():
    game = scene(goal("north", "bring", "camp")).act("ned", "take", "move 10,5 12,5")
    assert game.points == {"north": 1}


def test_a_piece_taken_inside_the_zone_is_brought_at_once():
    game = scene(goal("north", "bring", "camp"), ned=(9.5, 5), loot=[piece("Purse", 10.4, 5)])
    assert game.act("ned", "take").points == {"north": 1}


def test_heavy_loot_is_brought_by_dragging():
    game = scene(goal("north", "bring", "camp"), loot=[piece("Safe", 12, 5, heavy=True)])
    assert game.act("ned", "drag 10,5").points == {"north": 1}


def test_a_rider_brings_what_he_carries_and_all_that_is_on_his_horse():
    loot = [piece("Purse", 12, 5), {"name": "Safe", "on": "ned-horse", "value": 2}]
    loot += [{"name": "Box", "on": "ned-horse", "value": 4}, piece("Watch", 12, 5, value=8)]
    game = scene(goal("north", "bring", "camp"), ned=rider(12, 5), loot=loot)
    assert game.act("ned", "take purse").horse_card(ned="9,5").points == {"north": 7}


def test_only_the_pieces_named_are_brought():
    loot = [piece("Purse", 12, 5), piece("Watch", 12, 5)]
    game = scene(goal("north", "bring", "camp", what=["watch"]), loot=loot)
    assert game.act("ned", "take purse", "move 9,5").points == {}
    assert game["ned"]["carries"] == "purse"


def test_another_sides_zone_is_nothing_to_him():
    game = scene(goal("south", "bring", "camp")).act("ned", "take", "move 9,5")
    assert (game.points, game["ned"]["carries"]) == ({}, "purse")


def test_a_goal_of_the_gangs_scores_for_the_one_that_meets_it():
    game = scene(goal("gangs", "bring", "camp"), sam=(12, 5)).act("sam", "take", "move 9,5")
    assert game.points == {"south": 1}


def test_each_goal_of_the_zone_scores_and_none_of_another():
    goals = [goal("north", "bring", zone, points=n) for zone, n in [("camp", 1), ("creek", 2)]]
    game = scene(*goals, goal("north", "bring", "creek", points=4))
    assert game.act("ned", "take", "move 15,5").points == {"north": 6}


def test_a_man_escapes_by_leaving_from_inside_the_zone():
    game = scene(goal("north", "escape", "camp", points=2))
    assert not game.allows("leave", "ned")
    assert game.act("ned", "move 10,5").points == {}
    assert game.act("ned", "leave").points == {"north": 2}
    assert (game["ned"]["out"], game["ned"]["at"], game["ned"]["dead"]) == ("left", None, False)
    assert game.match.log()[-2:] == [
        "Ned gets clean away.",
        "That is 2 points to North, for the escape of Ned.",
    ]


def test_only_the_men_named_can_leave():
    game = scene(goal("north", "escape", "camp", who=["nat"]), ned=(5, 5), nat=(5, 5), sam=(5, 5))
    assert [game.allows("leave", man) for man in ("ned", "nat", "sam")] == [False, True, False]


def test_he_scores_only_for_the_zone_that_he_leaves_by():
    goals = goal("north", "escape", "camp"), goal("north", "escape", "creek", points=2)
    assert scene(*goals, ned=(15, 5)).act("ned", "leave").points == {"north": 2}


def test_the_cards_of_a_man_who_has_left_pass():
    game = scene(goal("north", "escape", "camp"), ned=(5, 5)).act("ned", "leave")
    assert game.deal("ned").view["phase"] == "card"


def laden_coach(*goals):
    keys = {"ned": {"mounted": "coach"}, "horses": [horse(5, 5, "Coach")], "rules": {"bounds": 1}}
    game = scene(goal("north", "escape", "camp", points=0), *goals, **keys, loot=[
        {"name": "Safe", "on": "coach"}
    ])  # fmt: skip
    return game.act("ned", "leave")


def test_a_man_who_leaves_takes_his_horse_and_its_loot():
    game = laden_coach()
    assert game.view["horses"]["coach"] == {"at": None, "rider": None, "moved": False}
    assert [game.view["loot"]["safe"][key] for key in ("at", "gone_with", "brought")] == [
        None,
        "north",
        False,
    ]
    assert game.match.log()[-1] == "Ned gets clean away, and takes loot with him."


def test_loot_that_leaves_with_a_man_is_kept_by_his_side_alone():
    assert laden_coach(goal("gangs", "keep", what=["safe"])).end_bound().points == {"north": 1}


def test_loot_that_he_leaves_with_is_brought_if_that_is_its_zone():
    assert laden_coach(goal("north", "bring", "camp", points=5)).points == {"north": 5}


def test_loot_that_he_does_not_bear_stays_behind():
    game = scene(goal("north", "escape", "camp"), ned=(5, 5), loot=[piece("Purse", 5, 5)])
    assert game.act("ned", "leave").view["loot"]["purse"]["at"] == [5, 5]


def test_a_death_scores_for_defeat_and_a_wound_does_not():
    game = scene(goal("north", "defeat", points=3))
    assert game.hit("ned", "sam", 1).points == {}
    assert game.hit("ned", "sam", 6).points == {"north": 3}
    assert game.match.log()[-1] == "That is 3 points to North, for the defeat of Sam."


def test_a_defeat_scores_by_whomever_but_never_for_his_own_side():
    game = scene(goal("gangs", "defeat", who=["gangs"]), eli=(50, 50))
    assert game.hit("ned", "sam", 6).points == {"north": 1, "east": 1}


@pytest.mark.parametrize(
    ("who", "points"), [("sam", {"north": 1}), ("south", {"north": 1}), ("sid", {})]
)
def test_only_the_men_named_count_as_defeated(who, points):
    assert scene(goal("north", "defeat", who=[who])).hit("ned", "sam", 6).points == points


def test_a_man_who_leaves_is_not_defeated():
    game = scene(goal("north", "defeat"), goal("south", "escape", "camp", points=0), sam=(5, 5))
    assert game.act("sam", "leave").points == {}


def holding(**keys):
    return scene(goal("north", "hold", "brush", points=2), **{"ned": at(35, 11, drawn=True)} | keys)


def test_a_zone_scores_at_the_end_of_each_bound_the_last_included():
    game = holding(rules={"bounds": 2}).act("ned", "wait")
    assert game.points == {}
    assert game.end_bound().points == {"north": 2}
    assert "That is 2 points to North, for holding Brush." in game.match.log()
    assert game.end_bound().points == {"north": 4}


def test_an_empty_zone_is_not_held():
    assert holding(ned=(33, 11)).end_bound().points == {}


def test_a_rival_in_the_zone_denies_it():
    assert holding(sam=(36, 11)).end_bound().points == {}


def test_a_zone_scores_only_for_the_side_whose_goal_it_is():
    assert holding(ned=(33, 11), sam=(36, 11)).end_bound().points == {}


def test_a_rival_who_is_down_does_not_deny_it():
    game = holding(sam=at(36, 11, cards=1)).hit("ned", "sam", 5)
    assert game.end_bound().points == {"north": 2}


def test_a_captive_does_not_deny_it():
    assert holding(sam=at(36, 11, captive=True)).end_bound().points == {"north": 2}


def test_a_hidden_man_does_not_hold_it():
    assert holding(ned={}, hide={"ned": (35, 11)}).end_bound().points == {}


def keeping(*goals, **keys):
    return scene(*goals, rules={"bounds": 1}, **keys)


def test_loot_is_kept_at_the_end_times_its_value_even_in_a_rivals_hand():
    loot = [piece("Purse", 12, 5, value=3), piece("Watch", 40, 5)]
    game = keeping(goal("south", "keep", what=["purse"], points=2), loot=loot).act("ned", "take")
    assert game.points == {}
    assert game.end_bound().points == {"south": 6}
    assert game.match.log()[-2] == "That is 6 points to South, for keeping Purse."


def test_loot_that_was_brought_is_kept_by_nobody():
    game = keeping(goal("gangs", "keep", what=["purse"], points=5), goal("north", "bring", "camp"))
    assert game.act("ned", "take", "move 9,5").end_bound().points == {"north": 1}


def test_men_are_kept_unless_they_are_dead_or_have_left():
    goals = goal("north", "keep", who=["south", "east"]), goal("east", "escape", "camp", points=0)
    game = keeping(*goals, sid=at(40, 40, captive=True), eli=(5, 5), wes=(50, 50))
    game.act("eli", "leave")
    assert game.hit("ned", "sam", 6).end_bound().points == {"north": 1}
    assert "That is 1 point to North, for keeping Sid." in game.match.log()


def test_a_broken_man_is_alive_and_so_is_kept():
    game = keeping(goal("south", "keep", who=["sam"]), sam=at(12, 12, nerve=1))
    assert game.hit("ned", "sam", 1).play("nerve 6").end_bound().points == {"south": 1}


def test_the_gold_is_a_piece_of_loot_with_goals_of_its_own():
    game = Scene(ned=(7, 57), gold=(7, 57), lee=(30, 30))
    assert game.view["loot"]["gold"]["at"] == [7, 57]
    assert game.act("ned", "drag 5,57").points == {"north": 1}
    assert Scene(lee=(50, 6)).act("lee", "seize").points == {"law": 1}
    assert not [line for line in game.match.log() if "point" in line or "gets" in line]
