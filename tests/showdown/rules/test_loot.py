"""Rules 22 to 24: heavy and light loot, and horses that differ."""

import pytest

from tests.showdown.scene import BARN, CAMP, Scene, at, goal, horse, piece, rider, wall


def scene(*loot, goals=(), **keys):
    usual = {"ned": (20, 10), "sam": at(25, 10, drawn=True), "nat": (40, 40), "zones": [CAMP]}
    return Scene(goals=[goal("gangs", "bring", "camp"), *goals], loot=list(loot), **usual | keys)


def heavy(name, x, y, **keys):
    return piece(name, x, y, heavy=True, **keys)


def where(game, key="at"):
    return {name: loot[key] for name, loot in game.view["loot"].items()}


PURSE = piece("Purse", 21, 10)


@pytest.mark.parametrize("order", [1, -1])
def test_he_drags_the_nearest_heavy_piece(order):
    loot = [heavy("Safe", 20.9, 10, value=9), heavy("Box", 20.5, 10), piece("Purse", 20, 10)]
    game = scene(*loot[::order]).act("ned", "drag 19,10")
    assert where(game) == {"safe": [20.9, 10], "box": [19, 10], "purse": [20, 10]}
    assert game.match.log()[-1] == "Ned drags Box 1 inch."


def test_of_several_as_near_he_slings_the_first_of_the_most_valuable():
    loot = [heavy(name, 20, 10, value=n) for name, n in (("Box", 1), ("Safe", 2), ("Trunk", 2))]
    game = scene(*loot, horses=[horse(20, 11)]).act("ned", "sling dobbin")
    assert where(game, "on") == {"box": None, "safe": "dobbin", "trunk": None}


def test_a_horse_carries_several_and_the_most_valuable_comes_off_first():
    loot = heavy("Box", 20, 10), heavy("Safe", 20, 10.5, value=2)
    game = scene(*loot, horses=[horse(20, 11)]).act("ned", "sling dobbin", "sling dobbin")
    assert where(game) == {"box": [20, 11], "safe": [20, 11]}
    assert where(game.act("ned", "unsling dobbin"), "on") == {"box": "dobbin", "safe": None}


def test_loot_that_starts_on_a_horse_goes_with_it():
    game = scene({"name": "Safe", "on": "dobbin"}, heavy("Box", 20, 11), horses=[horse(20, 11)])
    assert where(game)["safe"] == [20, 11]
    game.act("ned", "mount dobbin").horse_card(ned="20,15")
    assert where(game) == {"safe": [20, 15], "box": [20, 11]}


def test_a_piece_that_has_been_brought_is_out_of_everybodys_reach():
    game = scene(heavy("Box", 11, 5), PURSE, ned=(11, 5), lee=(50, 50)).act("ned", "drag 10,5")
    assert not game.allows("drag 11,5", "ned")
    assert not game.allows("yell ned", "sam")


def test_a_horse_is_rid_of_what_it_has_brought():
    loot = {"name": "Safe", "on": "ned-horse"}, PURSE
    game = scene(*loot, ned=rider(12, 5)).horse_card(ned="9,5").horse_card(ned="8,5")
    assert game.points == {"north": 1}


def test_he_takes_a_light_piece_in_reach_and_carries_it_at_full_pace():
    game = scene(PURSE).act("ned", "take purse")
    assert (game["ned"]["carries"], where(game, "carrier")) == ("purse", {"purse": "ned"})
    assert where(game) == {"purse": [20, 10]}
    assert where(game.act("ned", "move 20,14")) == {"purse": [20, 14]}


def test_he_takes_nothing_beyond_his_reach_or_through_a_wall():
    assert not scene(piece("Purse", 21.1, 10)).allows("take purse", "ned")
    assert not scene(PURSE, walls=[wall(20.5, 5, 20.5, 15)]).allows("take purse", "ned")


def test_he_takes_nothing_heavy():
    assert not scene(heavy("Safe", 20, 10), PURSE).allows("take safe", "ned")


def test_he_carries_one_piece_at_a_time():
    game = scene(PURSE, piece("Watch", 20, 10)).act("ned", "take purse")
    assert not game.allows("take watch", "ned")
    assert game.act("ned", "drop").allows("take watch", "ned")


def test_a_piece_that_he_drops_stays_there():
    game = scene(PURSE).act("ned", "take", "move 20,12", "drop", "move 20,14")
    assert (where(game), where(game, "carrier")) == ({"purse": [20, 12]}, {"purse": None})
    assert (game["ned"]["carries"], game.match.log()[-2]) == (None, "Ned drops Purse.")


def test_take_needs_no_name_for_the_only_piece_in_reach_and_drop_may_have_one():
    game = scene(piece("Watch", 40, 10), PURSE).act("ned", "take", "drop Purse")
    assert [move for move in game.match.record()["moves"] if move[:4] in ("take", "drop")] == [
        "take purse",
        "drop",
    ]


def test_nothing_is_taken_from_another_man():
    game = scene(PURSE, sam=(21, 10)).act("ned", "take")
    assert not game.allows("take purse", "sam")


def test_he_takes_and_carries_it_in_the_saddle():
    game = scene(PURSE, ned=rider(20, 10)).act("ned", "take").horse_card(ned="20,14")
    assert where(game) == {"purse": [20, 14]}


def test_it_goes_with_him_as_he_mounts():
    game = scene(PURSE, horses=[horse(20, 11)]).act("ned", "take", "mount dobbin")
    assert (where(game), where(game, "on")) == ({"purse": [20, 11]}, {"purse": None})


def test_it_goes_with_him_as_he_drags_another():
    game = scene(PURSE, heavy("Safe", 20, 10)).act("ned", "take", "drag 20,12")
    assert where(game) == {"purse": [20, 12], "safe": [20, 12]}


def test_a_light_piece_on_a_horse_is_for_its_rider_or_for_anybody_while_it_has_none():
    game = scene(
        {"name": "Mail", "on": "ned-horse", "heavy": False}, ned=rider(20, 10), sam=(21, 10)
    )
    assert (game.allows("take", "ned"), game.allows("take", "sam")) == (True, False)
    game.act("ned", "dismount").act("sam", "take")
    assert (where(game, "on"), where(game, "carrier")) == ({"mail": None}, {"mail": "sam"})


@pytest.mark.parametrize("wound", [1, 6])
def test_he_drops_it_when_he_is_hit(wound):
    game = scene(PURSE).act("ned", "take").miss("sam", "ned")
    assert game["ned"]["carries"] == "purse"
    game.hit("sam", "ned", wound)
    assert (game["ned"]["carries"], where(game, "carrier")) == (None, {"purse": None})


def test_he_is_wanted_once_the_law_sees_him_with_it():
    game = scene(PURSE, lee=(20, 18), walls=[wall(15, 12, 20.5, 12)]).act("ned", "take")
    assert not game["ned"]["wanted"]
    assert game.act("ned", "move 23,10 22,10")["ned"]["wanted"]


def test_to_leave_with_empty_hands_is_no_theft():
    game = scene(PURSE, ned=(5, 5), lee=(6, 6), goals=[goal("north", "escape", "camp")])
    assert not game.act("ned", "leave")["ned"]["wanted"]


def test_a_yell_may_name_a_man_by_any_piece():
    game = scene(heavy("Safe", 50, 50), PURSE, lee=(25, 25), buildings=[BARN])
    assert game.act("sam", "yell ned")["ned"]["wanted"]


def test_the_law_handles_only_what_it_is_to_bring():
    loot = PURSE, piece("Watch", 21, 10), heavy("Safe", 21, 10), heavy("Box", 21.5, 10)
    game = scene(*loot, lee=(21, 10), goals=[goal("law", "bring", "camp", what=["watch", "box"])])
    assert (game.allows("take purse", "lee"), game.allows("take watch", "lee")) == (False, True)
    assert where(game.act("lee", "drag 21,12"))["box"] == [21, 12]


def test_the_law_handles_what_it_starts_riding_with_and_mounts_no_other():
    loot = {"name": "Safe", "on": "lee-horse"}, {"name": "Box", "on": "dobbin"}
    game = scene(*loot, lee=rider(30, 30), horses=[horse(30, 30)]).act("lee", "dismount")
    moves = "mount lee-horse", "unsling lee-horse", "mount dobbin", "unsling dobbin"
    assert [game.allows(move, "lee") for move in moves] == [True, True, False, False]


def coach(**keys):
    return scene(PURSE, ned={"mounted": "coach"}, horses=[horse(20, 10, "Coach") | keys])


def test_a_man_starts_on_the_horse_that_he_names():
    game = coach()
    assert (game["ned"]["at"], game["ned"]["horse"]) == ([20, 10], "coach")
    assert game.view["horses"] == {"coach": {"at": [20, 10], "rider": "ned", "moved": False}}


@pytest.mark.parametrize(("keys", "pace"), [({}, 4), ({"pace": 2}, 2), ({"pace": 7}, 7)])
def test_a_horse_goes_at_its_own_pace(keys, pace):
    game = coach(**keys).play("card horse")
    assert game.allows(f"ride coach 20,{10 + pace}")
    assert not game.allows(f"ride coach 20,{10.1 + pace}")


def test_a_coach_shelters_its_driver_while_he_is_on_it():
    assert coach().percent("sam", "ned") == 37
    assert coach(cover=True).percent("sam", "ned") == 7
    assert coach(cover=True).act("ned", "dismount").percent("sam", "ned") == 37
