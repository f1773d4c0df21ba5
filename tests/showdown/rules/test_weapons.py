"""Rules 25 and 26: weapons and men that differ."""

import pytest

from tests.showdown.scene import NO_GUNS, Scene, at, wall


def armed(*weapons, sam=(20, 10), town=None, **keys):
    ned = at(10, 10, weapons=list(weapons), drawn=True) | keys
    return Scene(format=2, ned=ned, sam=sam, **town or {})


def with_a(sam=(20, 10), **weapon):
    weapons = {"revolver": {"accuracy": 39, "rounds": 6} | weapon}
    return armed("revolver", sam=sam, town={"weapons": weapons})


@pytest.mark.parametrize(("per_inch", "lost"), [(1, 7), (4, 28), (0, 0), (0.5, 4), (0.1, 1)])
def test_range_costs_so_much_for_each_inch_begun(per_inch, lost):
    assert with_a(sam=(16.1, 10), per_inch=per_inch).percent("ned", "sam") == 42 - lost


def test_a_weapon_carries_no_farther_than_its_range():
    assert with_a(range=10).allows("fire sam 1", "ned")
    assert not with_a(range=9.9).allows("fire sam 1", "ned")


def test_a_volley_has_its_limit():
    game = with_a(volley=2)
    assert [game.allows(f"fire sam {n}", "ned") for n in (0, 1, 2, 3)] == [False, True, True, False]


def test_a_weapon_adds_to_the_wound_die():
    game = with_a(wound=2).hit("ned", "sam", 3)
    assert (game["sam"]["down"], game.match.log()[-1]) == (
        3,
        "Sam is down for 3 cards (wound roll 3 + 2).",
    )
    assert with_a(wound=2).hit("ned", "sam", 4)["sam"]["out"] == "dead"


def test_a_weak_weapons_hit_is_a_wound_all_the_same():
    assert with_a(wound=-3).hit("ned", "sam", 2)["sam"]["down"] == 1


@pytest.mark.parametrize("skill", [15, -15])
def test_skill_is_added_to_his_chance(skill):
    assert armed("revolver", skill=skill).percent("ned", "sam") == 32 + skill


def knife(**town):
    return armed("knife", sam=(11, 10), town=town)


def test_a_knife_strikes_once_with_nothing_added_for_a_round():
    assert knife().percent("ned", "sam") == 49
    assert not knife().allows("fire sam 2", "ned")


def test_a_knife_is_never_spent_or_reloaded():
    game = knife().miss("ned", "sam").miss("ned", "sam")
    assert (game["ned"]["rounds"], game.allows("reload", "ned")) == (0, False)
    assert game.match.log()[-2] == "Ned goes for Sam with his knife (49% to hit)."


def test_a_knife_must_be_drawn():
    game = knife().act("ned", "holster")
    assert not game.allows("fire sam 1", "ned")
    assert game.act("ned", "draw").match.log()[-2:] == [
        "Ned puts his knife away.",
        "Ned draws his knife.",
    ]


def test_a_knife_deafens_nobody():
    assert not knife().miss("ned", "sam")["sam"]["deaf"]


def test_the_law_does_not_hear_a_knife_but_may_see_it():
    assert not knife(lee=(30, 10), walls=[wall(20, 0, 20, 20)]).miss("ned", "sam")["ned"]["wanted"]
    assert "Ned is wanted for assault." in knife(lee=(30, 10)).miss("ned", "sam").match.log()


def test_a_drawn_knife_breaks_no_ordinance_until_he_switches_to_a_gun():
    game = armed("knife", "revolver", town={"lee": (30, 10), "ordinances": [NO_GUNS]})
    assert not game["ned"]["warned"]
    assert game.act("ned", "switch revolver")["ned"]["warned"]


def test_he_holds_the_first_weapon_and_switches_for_a_card():
    game = armed("shotgun", "revolver")
    assert (game["ned"]["weapon"], game.percent("ned", "sam")) == ("shotgun", 33)
    assert game.act("ned", "switch revolver").view["phase"] == "card"
    assert (game["ned"]["weapon"], game.percent("ned", "sam")) == ("revolver", 32)
    assert game.match.log()[-1] == "Ned switches to his revolver."


def test_each_weapon_keeps_its_rounds():
    game = armed("shotgun", "revolver").miss("ned", "sam").act("ned", "switch revolver")
    assert (game["ned"]["rounds"], game["ned"]["stowed"]) == (
        6,
        [{"weapon": "shotgun", "rounds": 1}],
    )
    game.miss("ned", "sam", 4).act("ned", "switch shotgun", "reload")
    assert (game["ned"]["rounds"], game["ned"]["stowed"]) == (
        2,
        [{"weapon": "revolver", "rounds": 2}],
    )


def test_he_switches_only_to_another_that_he_has():
    game = armed("shotgun", "revolver")
    assert not game.allows("switch shotgun", "ned")
    assert not game.allows("switch rifle", "ned")


def test_of_two_of_a_kind_he_switches_to_the_fuller():
    game = armed("revolver", "revolver", "revolver", rounds=1).act("ned", "switch revolver")
    assert game["ned"]["rounds"] == 6
    game.miss("ned", "sam", 3).act("ned", "switch revolver")
    assert game["ned"]["rounds"] == 6
    assert game.miss("ned", "sam", 6).act("ned", "switch revolver")["ned"]["rounds"] == 3


def test_an_unarmed_man_neither_draws_nor_fires():
    game = armed()
    assert (game["ned"]["weapon"], game["ned"]["drawn"]) == (None, False)
    assert {game.refusal(move, "ned") for move in ("draw", "reload", "fire sam 1")} == {
        "Ned has no weapon"
    }


@pytest.mark.parametrize(
    ("key", "value"),
    [("wounds", 2), ("rounds", 0), ("prone", True), ("drawn", True), ("wanted", True)],
)
def test_a_man_starts_as_his_keys_say(key, value):
    game = Scene(format=2, ned=at(10, 10, **{key: value}))
    assert game["ned"][key] == value != game["sam"][key]


def test_the_wounds_that_he_starts_with_count():
    game = armed("revolver", wounds=1, sam=at(20, 10, wounds=2))
    assert game.percent("ned", "sam") == 22
    assert game.hit("ned", "sam", 2)["sam"]["dead"]
