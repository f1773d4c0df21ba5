"""No bot that thinks passes over a win in one move."""

import random

import pytest

import gunslick
from tests.showdown.bots.marshal.positions import last_card
from tests.showdown.generated import any_scene
from tests.showdown.scene import Scene, horse

SCRIPTED = ("deputy", "hothead", "camper", "sheff")


def beside_a_thief():
    scene = Scene(ned=(6, 57), sam=(7, 57), gold=(7.5, 57)).act("sam", "drag 6.5,57")
    return scene.deal("ned")


def at_the_corner_of_the_exit():
    """The middle of the zone is more than a ride away, and its corner is not."""
    exit_ = {"name": "Gap", "rect": [0, 20, 5, 60]}
    keys = {"ned": (8.5, 21), "horses": [horse(8.5, 21)], "zones": [exit_], "gold": (8.5, 21)}
    town = Scene(**keys).match.record()["options"]["scenario"]
    town["gold"]["exit"] = "gap"
    scene = Scene(**keys)
    scene.match = gunslick.new("showdown", scenario=town)
    return (
        scene.play("done", "done", "deck north")
        .act("ned", "sling dobbin", "mount dobbin")
        .deal("horse")
    )


def by_the_sack():
    scene = Scene(sam=(30, 28), gold=(30, 28), lee=(30.5, 30), drawn="sam").act("sam", "drag 30,30")
    return scene.miss("sam", "lee").deal("lee")


@pytest.mark.parametrize("bot", SCRIPTED)
@pytest.mark.parametrize(
    "position", [beside_a_thief, at_the_corner_of_the_exit, by_the_sack, lambda: last_card((13, 5))]
)
def test_a_win_is_taken(bot, position):
    match = position().match
    seat = match.to_act
    match.play(match.suggest(bot, seed=1))
    assert match.winners == (seat,)


def wins(match, move):
    (twin := match.copy()).play(move)
    return match.to_act in twin.winners


def chances_to_win(match, rng, bots):
    while match.to_act:
        if match.to_act == "chance":
            match.roll(rng)
            continue
        if any(wins(match, move) for move in match.legal()):
            yield match
        match.play(match.suggest(rng.choice(bots), rng.getrandbits(32)))


@pytest.mark.slow
def test_so_is_any_that_the_legal_moves_offer_in_any_scene():
    met = 0
    for seed in range(30):
        start = gunslick.new("showdown", scenario=any_scene(seed))
        for match in chances_to_win(start, random.Random(seed), ["deputy", "deputy", "random"]):
            if not any(man["hidden"] for man in match.view()["men"].values()):
                met += 1
                assert [bot for bot in SCRIPTED if not wins(match, match.suggest(bot))] == [], seed
    assert met >= 8
