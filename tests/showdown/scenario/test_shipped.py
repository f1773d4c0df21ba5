"""The scenarios that we ship, and moves as people type them in any script."""

# ruff: noqa: RUF001

import random

import pytest

import gunslick
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.narrows import too_narrow
from tests.showdown.scene import Scene


def test_the_default_comes_first():
    assert reading.shipped_names()[0] == "gunslick"


@pytest.mark.parametrize("name", reading.shipped_names())
def test_bots_find_their_way_and_play_to_the_end(name):
    assert list(too_narrow(reading.shipped(name))) == []
    match, rng = gunslick.new("showdown", scenario=name), random.Random(1)
    while match.to_act:
        match.roll(rng) if match.to_act == "chance" else match.play(match.suggest("deputy", seed=1))
    assert gunslick.load(match.record()).log() == match.log()


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ("The Daltons", "Victory for the Daltons!"),
        ("Daltons", "Victory for Daltons!"),
        ("Old Amos", "Victory for Old Amos!"),
    ],
)
def test_the_verb_agrees_with_the_winner(side, words):
    ned = {"name": "Ned", "cards": 20, "weapon": "revolver", "at": [2, 54]}
    north = {"id": "north", "name": side, "men": [ned]}
    south = {"name": "South", "men": [ned | {"name": "Sam", "at": [9, 9]}]}
    scene = Scene(gangs=[north, south], gold=(2, 54)).act("ned", "drag 2,56")
    assert scene.match.log()[-1].endswith(words)


@pytest.mark.parametrize(
    ("name", "typed", "move"),
    [
        ("Jim Pierce", "Fire Jim Pierce 3", "fire jim-pierce 3"),
        ("Jim Pierce", " FIRE\tjim_pierce 3.0 ", "fire jim-pierce 3"),
        ("Strauß", "FIRE STRAUSS 3", "fire strauß 3"),
        ("Kırmızı İsa", "FIRE KIRMIZI isa 3", "fire kırmızı-i̇sa 3"),
        ("Οδυσσεύς", "fire ΟΔΥΣΣΕΎΣ 3", "fire οδυσσεύς 3"),
        ("José", "fire Jose\N{COMBINING ACUTE ACCENT} 3", "fire josé 3"),
        ("राम सिंह", "fire राम सिंह 3", "fire राम-सिंह 3"),
        ("三船 ２", "ｆｉｒｅ　三船 ２　３", "fire 三船-２ 3"),
        ("Sam", "ｍｏｖｅ　６，５．５", "move 6,5.5"),
    ],
)
def test_a_move_is_read_as_people_type_it(name, typed, move):
    scene = Scene(sam={"name": name, "at": [9, 9]}, drawn="ned").act("ned", typed)
    assert scene.match.record()["moves"][-1] == move
    assert gunslick.load(scene.match.record()).view() == scene.view


def test_a_name_that_two_men_have_is_refused_with_their_ids():
    twin = {"name": "Smith", "at": [9, 9]}
    scene = Scene(sam=twin | {"id": "sam"}, sid=twin | {"id": "sid"}, drawn="ned")
    refusal = scene.refusal("fire Smith 1", "ned")
    assert refusal == "More than one man is called 'smith'; say sam or sid"
