"""Rule 27: whose nerve is tested, and what becomes of a man who breaks."""

import pytest

from tests.showdown.scene import BARN, Scene, at, goal, piece, wall


def scene(**keys):
    usual = {"ned": at(10, 25, drawn=True), "sam": at(15, 25, nerve=3), "sid": (15, 30)}
    return Scene(
        **usual | {"goals": [goal("gangs", "defeat"), goal("gangs", "hold", "exit")]} | keys
    )


def test_a_hit_tests_his_nerve_with_one_die():
    game = scene().hit("ned", "sam", 1)
    assert (game.view["phase"], game.view["shaken"]) == ("nerve", "sam")
    assert game.match.chances() == {f"nerve {face}": 1 / 6 for face in range(1, 7)}


def test_a_miss_does_not():
    assert scene().miss("ned", "sam").view["phase"] == "card"


def test_a_man_without_nerve_is_never_tested():
    assert scene().hit("ned", "sid", 1).view["phase"] == "card"


def test_a_roll_of_his_nerve_leaves_him_steady():
    game = scene().hit("ned", "sam", 1).play("nerve 3")
    assert (game["sam"]["out"], game.view["shaken"], game.view["phase"]) == (None, None, "card")
    assert game.match.log()[-1] == "Sam keeps his nerve (a roll of 3 against 3)."


def test_a_roll_above_it_breaks_him_which_is_a_defeat():
    game = scene().hit("ned", "sam", 1).play("nerve 4")
    assert (game["sam"]["out"], game["sam"]["dead"], game.points) == ("broken", False, {"north": 1})
    assert (
        game.match.log()[-2] == "Sam loses his nerve and quits the fight (a roll of 4 against 3)."
    )


def test_a_broken_man_is_no_target_and_his_cards_pass():
    game = scene().hit("ned", "sam", 1).play("nerve 4")
    assert not game.allows("fire sam 1", "ned")
    assert (game["sam"]["down"], game.deal("sam").view["phase"]) == (0, "card")


def test_a_man_who_is_killed_does_not_roll():
    assert scene().hit("ned", "sam", 6).view["phase"] == "card"


def test_to_see_a_friend_killed_tests_him():
    assert scene().hit("ned", "sid", 6).view["shaken"] == "sam"


def test_a_death_out_of_his_sight_does_not():
    assert scene(walls=[wall(14, 28, 16, 28)]).hit("ned", "sid", 6).view["shaken"] is None


def test_nor_does_a_rivals():
    assert scene(eli=(15, 20)).hit("ned", "eli", 6).view["shaken"] is None


@pytest.mark.parametrize("keys", [{"captive": True}, {"arrives": 2}], ids=str)
def test_nor_is_a_man_tested_who_is_not_in_the_fight(keys):
    game = scene(sam=at(15, 25, nerve=3, **keys), eli=(50, 50))
    assert game.hit("ned", "sid", 6).view["shaken"] is None


def test_nor_a_hidden_man():
    game = scene(sam={"nerve": 1}, sid=(15, 25), hide={"sam": (21, 25)}, buildings=[BARN])
    assert game.hit("ned", "sid", 6).view["shaken"] is None


def test_several_friends_roll_in_turn_and_one_who_breaks_shakes_nobody():
    names = {"Sal": 2, "Sam": 3, "Sid": 4}
    men = [at(15, 20 + n, name=name, nerve=n, cards=1) for name, n in names.items()]
    north = [at(10, 25, name="Ned", cards=9, weapon="revolver", drawn=True)]
    game = scene(gangs=[{"name": "North", "men": north}, {"name": "South", "men": men}])
    assert game.hit("ned", "sam", 6).view["shaken"] == "sal"
    assert game.play("nerve 3").view["shaken"] == "sid"
    assert game.play("nerve 3").view["phase"] == "card"
    assert [game[man]["out"] for man in ("sal", "sid")] == ["broken", None]


def test_a_man_who_breaks_leaves_his_horse_and_his_load():
    game = scene(sam=at(15, 25, nerve=3, mounted=True), loot=[piece("Purse", 15, 25)], eli=(50, 50))
    view = game.act("sam", "take").hit("ned", "sid", 6).play("nerve 6").view
    assert (view["horses"]["sam-horse"]["rider"], view["loot"]["purse"]["carrier"]) == (None, None)


def test_the_game_ends_when_the_last_rival_breaks():
    assert scene().hit("ned", "sid", 6).play("nerve 6").result == (("north",), "unopposed")


def for_the_gold(**keys):
    men = {"ned": at(10, 25, drawn=True, nerve=1, wanted=True), "lee": at(12, 25, nerve=1)}
    return Scene(format=2, **men | keys)


def test_for_the_gold_the_law_wins_when_no_gunman_is_left_in_the_fight():
    game = for_the_gold(sam=at(50, 50, captive=True)).hit("lee", "ned", 1).play("nerve 2")
    assert game.result == (("law",), "wiped-out")
    assert game.match.log()[-1] == "No gunman is left in the fight. Victory for Law!"


def test_a_broken_lawman_brings_no_posse_and_does_not_win_at_sundown():
    game = for_the_gold(rules={"bounds": 2, "posse": 1}).hit("ned", "lee", 1).play("nerve 2")
    assert not game.view["posse"]
    assert game.end_bound().end_bound().result == ((), "sundown")
