"""The moves that are tried, found in plain Python."""

import random

import pytest

import gunslick
from gunslick.showdown.bots import winning
from gunslick.showdown.bots.marshal.candidates import candidates
from gunslick.showdown.bots.marshal.luck import Luck, deal_luck, dice_for
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.text.notation import read_move, write_move
from tests.showdown.bots.marshal.positions import last_card, parts
from tests.showdown.generated import any_scene
from tests.showdown.scene import BRUSH, CAMP, Scene, at, goal, piece, rider

HUNT = [goal("gangs", "defeat")]


def tried(match):
    game, state = parts(match)
    moves = candidates(game.scenario, known_to(game.town, state, state.side), None, 1)
    return [write_move(game.scenario.cast, move) for move in moves]


def is_sure(match, text):
    game, state = parts(match)
    move = read_move(game.scenario, text.split())
    return winning.wins(game.town, known_to(game.town, state, state.side), move)


def test_each_kind_of_move_is_tried():
    scene = Scene(
        ned=at(2, 57, weapons=["revolver", "knife"], wanted=True),
        nat=at(2.5, 57, captive=True),
        sam=(9, 57),
        lee=(2, 56.5),
        loot=[piece("Bag", 2, 57.5)],
        zones=[CAMP],
        goals=[goal("north", "escape", "exit"), goal("north", "bring", "camp"), *HUNT],
        rules={"aim": 10, "arrest": True},
    )
    assert "arrest ned" in tried(scene._aside("lee").match)
    found = tried(scene.act("ned", "draw").deal("ned").match)
    assert {"take bag", "free nat", "leave", "switch knife", "aim 6", "fire sam 3"} <= {*found}


def test_he_tries_the_way_to_each_zone_and_piece():
    zones = [{"name": "Ford", "rect": [0, 28, 4, 32]}, {"name": "Gate", "rect": [28, 50, 32, 54]}]
    keys = {"loot": [piece("Near", 36, 30), piece("Far", 30, 5)], "zones": zones}
    goals = [goal("north", "bring", "gate"), goal("south", "hold", "ford")]
    ends = ("34,30", "30,26", "30,34", "26,30")
    walking = Scene(ned=(30, 30), goals=goals, **keys).deal("ned")
    assert {f"move {end}" for end in ends} <= {*tried(walking.match)}
    riding = Scene(ned=rider(30, 30), goals=goals, rules={"ride": 4}, **keys).play("card horse")
    assert {f"ride ned-horse {end}" for end in ends} <= {*tried(riding.match)}


def test_he_tries_each_spot_of_a_mans_zone():
    match = Scene(ned={"at": "camp"}, zones=[CAMP], goals=HUNT, set_up=False).match
    assert {*tried(match)} == {*match.legal()} - {"ready ned"}


def test_on_the_last_card_a_step_into_a_zone_wins():
    match = last_card(ned=(13, 5)).match
    first = tried(match)[0]
    assert is_sure(match, first)
    match.play(first)
    assert match.winners == ("north",)


def test_that_is_not_sure_while_a_rival_hides():
    match = last_card(ned=(13, 5), hide={"sid": (36, 12)}, zones=[CAMP, BRUSH]).match
    assert not is_sure(match, "move 9.5,5")
    assert is_sure(last_card(ned=(5, 5), hide={"sid": (36, 12)}, zones=[CAMP, BRUSH]).match, "wait")


@pytest.mark.slow
def test_in_any_scene_a_win_comes_first_and_is_one():
    wins = 0
    for seed in range(40):
        match, rng = gunslick.new("showdown", scenario=any_scene(seed)), random.Random(seed)
        while match.to_act:
            if match.to_act == "chance":
                match.roll(rng)
                continue
            first = tried(match)[0]
            if any(is_sure(match, move) for move in match.legal()):
                (twin := match.copy()).play(first)
                assert twin.winners == (match.to_act,), seed
                wins += 1
            match.play(match.suggest(rng.choice(["deputy", "deputy", "random"]), seed))
    assert wins >= 10


def test_a_nerve_roll_and_an_aimed_shot_leave_other_dice_alone():
    def thrown(scene):
        game, state = parts(scene.match)
        deal_luck(game.town, state, luck := Luck(), 1, 0)
        return dice_for(game.town, state, luck)

    def duel():
        men = {"ned": at(10, 10, nerve=3), "sam": at(20, 10, nerve=3)}
        return Scene(**men, drawn="ned sam", goals=HUNT, rules={"aim": 10})

    dice = [
        thrown(duel().act("ned", "fire sam 1")),
        thrown(duel().act("ned", "aim 1").act("sam", "move 21,10")),
        thrown(duel().act("ned", "fire sam 1").play("roll 1")),
        thrown(duel().hit("ned", "sam", 1)),
        thrown(duel().hit("sam", "ned", 1)),
        thrown(duel().deal("ned")),
    ]
    assert len({repr(each) for each in dice}) == len(dice)
