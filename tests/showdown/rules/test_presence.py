"""Rules 28, 29 and 32: captives, latecomers, placing, the brush, and arrest."""

import pytest

from tests.showdown.scene import (
    BARN,
    BRUSH,
    CAMP,
    HIDES,
    NO_GUNS,
    SHED,
    Scene,
    at,
    goal,
    horse,
    piece,
    rider,
    wall,
)


def scene(**keys):
    usual = {"goals": [goal("gangs", "hold", "exit")], "zones": [CAMP, BRUSH], "buildings": [BARN]}
    return Scene(**usual | keys)


def jail(**keys):
    return scene(**{"nat": at(6, 5, captive=True), "sam": at(15, 5, drawn=True)} | keys)


def test_a_captives_cards_pass():
    game = jail().deal("nat")
    assert (game["nat"]["captive"], game["nat"]["out"], game.view["phase"]) == (True, None, "card")


def test_a_captive_is_no_target():
    assert not jail().allows("fire nat 1", "sam")


def test_a_friend_in_reach_frees_him_for_a_card():
    game = jail().act("ned", "free nat")
    assert (game["nat"]["captive"], game.match.log()[-1]) == (False, "Ned sets Nat free.")
    assert game.allows("move 7,5", "nat")
    assert game.allows("fire nat 1", "sam")


@pytest.mark.parametrize(
    "keys", [{"ned": (4.9, 5)}, {"walls": [wall(5.5, 0, 5.5, 9, kind="window")]}]
)
def test_nobody_frees_him_from_out_of_reach(keys):
    assert not jail(**keys).allows("free nat", "ned")


def test_a_rival_does_not_free_him():
    assert not jail(sam=(6, 5)).allows("free nat", "sam")


def test_freeing_him_is_no_crime():
    game = jail(lee=(7, 5)).act("ned", "free nat")
    assert (game["ned"]["wanted"], game["nat"]["wanted"]) == (False, False)


def test_a_captive_lawman_neither_sees_nor_hears():
    game = jail(lee=at(7, 5, captive=True), ordinances=[NO_GUNS]).miss("sam", "ned")
    assert (game["sam"]["warned"], game["sam"]["wanted"]) == (False, False)


def test_a_latecomer_enters_at_the_start_of_his_bound():
    game = scene(nat=at(9, 9, arrives=3)).end_bound()
    assert [game["nat"][key] for key in ("awaited", "at", "enters_at")] == [True, None, [9, 9]]
    game.end_bound()
    assert [game["nat"][key] for key in ("awaited", "at", "enters_at")] == [False, [9, 9], None]
    assert game.match.log()[-1] == "Nat arrives."
    assert game.allows("move 9,10", "nat")


def test_he_arrives_once():
    game = scene(nat=at(9, 9, arrives=2), sam=at(15, 9, drawn=True)).end_bound()
    assert game.hit("sam", "nat", 6).end_bound()["nat"]["dead"]


def test_until_then_his_cards_pass_and_he_is_no_target():
    game = scene(nat=at(9, 9, arrives=2), sam=at(15, 9, drawn=True))
    assert not game.allows("fire nat 1", "sam")
    assert game.deal("nat").view["phase"] == "card"


def test_his_horse_and_its_loot_come_with_him():
    keys = {"horses": [horse(5, 6, "Coach")], "loot": [{"name": "Safe", "on": "coach"}]}
    game = scene(nat={"mounted": "coach", "arrives": 2}, **keys)
    assert (game.view["horses"]["coach"]["at"], game.view["loot"]["safe"]["at"]) == (None, None)
    assert not game.allows("mount coach", "ned")
    view = game.end_bound().view
    assert (view["horses"]["coach"]["rider"], view["loot"]["safe"]["at"]) == ("nat", [5, 6])
    assert game.match.log()[-1] == "Nat rides in."


def test_the_law_sees_a_latecomer_as_he_arrives():
    game = scene(nat=at(9, 9, arrives=2, drawn=True), lee=(9, 12), ordinances=[NO_GUNS])
    assert not game["nat"]["warned"]
    assert game.end_bound()["nat"]["warned"]


def test_a_latecomer_finds_a_rival_under_his_roof():
    game = scene(nat=at(22, 22, arrives=2), hide={"sam": (25, 25)})
    assert game["sam"]["hidden"]
    assert not game.end_bound()["sam"]["hidden"]


def test_for_the_gold_a_latecomer_keeps_his_side_in_the_game():
    men = {"ned": at(9, 9, wanted=True), "sam": at(50, 50, arrives=2), "lee": (9, 12)}
    assert Scene(format=2, **men).hit("lee", "ned", 6).result == ((), None)


def test_no_posse_comes_while_a_lawman_is_on_his_way():
    men = {"ned": at(9, 9, drawn=True), "lee": (9, 12), "lou": at(50, 50, arrives=2)}
    assert not Scene(format=2, **men, rules={"posse": 1}).hit("ned", "lee", 6).view["posse"]


def test_his_player_places_him_anywhere_in_his_zone_for_all_to_see():
    game = scene(ned={"at": "camp"}, set_up=False)
    assert (game["ned"]["at"], game.allows("done"), game.allows("place ned 10.1,3")) == (
        None,
        False,
        False,
    )
    assert game.play("place ned 10,3").view["men"]["ned"]["at"] == [10, 3]
    assert game.match.log() == ["Ned takes his place in Camp."]
    assert (game.allows("done"), game.allows("place ned 4,4")) == (True, False)


def test_he_may_be_placed_in_a_house_if_he_is_on_foot():
    assert scene(ned={"at": "barn"}, place={"ned": (22, 22)})["ned"]["at"] == [22, 22]


def test_his_horse_and_its_loot_are_placed_with_him():
    keys = {"horses": [horse(30, 5, "Coach")], "loot": [{"name": "Safe", "on": "coach"}]}
    view = scene(ned={"at": "camp", "mounted": "coach"}, place={"ned": (3, 3)}, **keys).view
    assert view["horses"]["coach"]["at"] == view["loot"]["safe"]["at"] == [3, 3]


def test_the_law_sets_up_last_and_only_if_it_has_a_man_to_place():
    assert scene(lee=(9, 9), set_up=False).play("done", "done").match.to_act == "chance"
    game = scene(lee={"at": "camp"}, set_up=False).play("done", "done")
    assert game.match.to_act == "law"
    assert game.play("place lee 3,3", "done").match.to_act == "chance"


def test_the_spot_picked_for_a_latecomer_is_secret_until_he_comes():
    game = scene(nat={"at": "camp", "mounted": True, "arrives": 2}, place={"nat": (3, 3)})
    assert (game["nat"]["enters_at"], game.view["men"]["nat"]["enters_at"]) == ([3, 3], None)
    assert game.view["horses"]["nat-horse"]["at"] is None
    assert game.match.log("south")[0] == "Nat has chosen where he will come in."
    assert game.match.log("north")[0] == "Nat takes his place in Camp."
    assert game.end_bound().view["men"]["nat"]["at"] == [3, 3]


def test_nor_are_the_others_shown_a_spot_that_the_scenario_gives():
    def received(game):
        match = game.deal("sam").match
        return [(match.view(seat), match.log(seat)) for seat in (None, "south")], match.legal()

    here, there = (scene(nat=at(x, 9, arrives=2, mounted=True)) for x in (9, 50))
    assert received(here) == received(there)
    assert [game["nat"]["enters_at"] for game in (here, there)] == [[9, 9], [50, 9]]


def test_a_man_hides_in_a_zone_that_conceals_and_in_no_other():
    game = scene(ned=HIDES, set_up=False)
    assert (game.allows("hide ned 35,11"), game.allows("hide ned 5,5")) == (True, False)


def test_he_stays_hidden_until_he_steps_out_of_it():
    game = scene(hide={"ned": (35, 11)})
    assert game.act("ned", "move 34,11")["ned"]["hidden"]
    assert not game.act("ned", "move 33.9,11")["ned"]["hidden"]


@pytest.mark.parametrize(("path", "found"), [("33.9,11", False), ("34,11 33,11", True)])
def test_a_rider_finds_him_there(path, found):
    game = scene(ned=rider(33, 11), hide={"sam": (39, 15)}).horse_card(ned=path)
    assert game["sam"]["hidden"] != found


def test_a_man_whom_a_rider_finds_finds_his_own_rivals_there():
    game = scene(ned=rider(33, 11), hide={"sam": (39, 15), "nat": (35, 15)}).horse_card(ned="34,11")
    assert not game["nat"]["hidden"]


def test_nobody_hides_where_any_loot_lies_but_he_may_by_a_laden_horse():
    loot = [{"name": "Safe", "on": "dobbin"}, piece("Purse", 22, 22)]
    game = scene(ned=HIDES, loot=loot, horses=[horse(35, 11)], set_up=False)
    assert (game.allows("hide ned 25,25"), game.allows("hide ned 36,12")) == (False, True)


def test_nobody_hides_where_a_captive_is_held():
    game = scene(ned=HIDES, nat=at(22, 22, captive=True), set_up=False)
    assert game.refusal("hide ned 25,25") == "Ned cannot hide where a captive is held"
    assert game.allows("hide ned 36,12")
    assert all(game.allows(move) for move in game.match.legal())


def test_a_latecomer_may_arrive_in_hiding():
    game = scene(sam={"arrives": 2}, hide={"sam": (25, 25)}).end_bound()
    assert (game["sam"]["at"], game.view["men"]["sam"]["at"]) == ([25, 25], None)
    assert game.match.log("north")[-1] == "Sam arrives, and hides."


def test_he_cannot_be_found_before_he_has_come():
    game = scene(ned=(19, 25), sam={"arrives": 2}, hide={"sam": (25, 25)}).act("ned", "move 21,25")
    assert game["sam"]["hidden"]
    assert not game.end_bound()["sam"]["hidden"]


@pytest.mark.parametrize("hides", [True, False])
def test_a_house_that_was_searched_may_hold_him_once_he_has_come(hides):
    sid = {"arrives": 2} | ({} if hides else {"at": [50, 50]})
    hide = {"sam": (43, 43)} | ({"sid": (25, 25)} if hides else {})
    game = scene(ned=(19, 25), sid=sid, hide=hide, buildings=[BARN, SHED])
    assert any(game.act("ned", "move 21,25 19,25").match._timeline.state.searched)
    assert any(game.end_bound().match._timeline.state.searched) != hides


def test_what_a_hidden_man_holds_and_has_loaded_is_secret():
    game = scene(ned={"weapons": ["revolver", "shotgun"], "rounds": 1}, hide={"ned": (25, 25)})
    before = game.view["men"]["ned"]
    game.act("ned", "reload", "switch shotgun")
    assert (game["ned"]["weapon"], game["ned"]["hidden"]) == ("shotgun", True)
    assert game.view["men"]["ned"] == before


def warrant(**keys):
    """Ned's gun is in its holster, unless the keys say otherwise."""
    men = {"ned": at(5, 5, wanted=True) | keys.pop("ned", {}), "nat": (40, 5), "lee": (6, 5)}
    return scene(**men | {"rules": {"arrest": True}, "goals": [goal("law", "defeat")]} | keys)


def test_an_arrest_puts_him_out_of_play_and_is_a_defeat():
    game = warrant().act("lee", "arrest ned")
    assert (game["ned"]["out"], game["ned"]["dead"], game.points) == ("arrested", False, {"law": 1})
    assert "Lee arrests Ned." in game.match.log()
    assert not game.allows("arrest ned", "lee")
    assert game.deal("ned").view["phase"] == "card"


def test_arrests_are_off_until_the_scenario_turns_them_on():
    assert not warrant(rules={}).allows("arrest ned", "lee")


@pytest.mark.parametrize(
    ("ned", "taken"),
    [
        ({"drawn": True}, False),
        ({"drawn": True, "rounds": 0}, True),
        ({"drawn": True, "weapons": ["knife", "revolver"]}, True),
        ({"weapons": []}, True),
        ({"mounted": True}, True),
        ({"wanted": False}, False),
        ({"at": [4.9, 5]}, False),
        ({"captive": True}, False),
    ],
    ids=str,
)
def test_he_takes_a_wanted_man_in_reach_who_has_no_loaded_gun_in_hand(ned, taken):
    assert warrant(ned=ned).allows("arrest ned", "lee") == taken


def test_or_one_who_is_down():
    game = warrant(ned={"drawn": True}).hit("lee", "ned", 1)
    assert game.allows("arrest ned", "lee")
    assert not game.deal("ned").allows("arrest ned", "lee")


@pytest.mark.parametrize("lee", [rider(6, 5), at(6, 5, prone=True)], ids=str)
def test_the_lawman_must_be_standing(lee):
    assert not warrant(lee=lee).allows("arrest ned", "lee")


def test_only_the_law_arrests():
    assert not warrant(sam=(5, 5)).allows("arrest ned", "sam")
