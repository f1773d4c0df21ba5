"""Faults that other marble races are known for."""

import json

import pytest

import gunslick
from tests.slade.table import COLOURS, LAST_ONE_OUT, marbles, play, race, refusal, turn


def test_a_last_marble_that_cannot_get_in_passes_and_the_game_goes_on():
    match = race(3, red=LAST_ONE_OUT)
    assert match.legal() == ["pass"]
    assert (turn(play(match, "pass")), match.winners) == ("blue", ())


def test_from_the_entrance_a_4_fits_an_empty_jail_and_a_5_does_not():
    assert race(4, red=[54]).legal() == ["move 54"]
    assert race(5, red=[54]).legal() == ["pass"]


@pytest.mark.parametrize("colour", COLOURS)
def test_every_colour_turns_into_its_jail(colour):
    assert marbles(race(2, "move 53", first=colour, **{colour: [53]})) == {colour: ["j1"]}


def test_sixes_are_not_carried_into_the_next_turn():
    match = race(6, "enter", 6, "move 0", 2, "move 6", 2, "pass", 6, players=2)
    assert (match.to_act, match.view()["owes_turn"]) == ("red", [])


def test_sixes_are_not_carried_to_the_next_player():
    assert race(6, "enter", 6, "move 0", 2, "move 6", 6).to_act == "blue"


def test_sixes_are_remembered_in_a_saved_game(tmp_path):
    saved = tmp_path / "race.json"
    saved.write_text(json.dumps(race(6, "enter", 6, "move 0", players=2).record()))
    match = play(gunslick.load(saved), 6)
    assert (marbles(match), turn(match)) == ({"red": [6]}, "green")
    assert turn(play(match, 2, "pass")) == "green"


def test_a_6_jumps_a_rival_3_holes_ahead():
    assert marbles(race(6, "move 12", red=[12], blue=[1])) == {"red": [18], "blue": [1]}


def test_a_rival_shot_out_of_start_goes_back_and_pays():
    match = race(6, "enter", players=2, money=True, green=[28])
    assert marbles(match) == {"red": [0]}
    assert match.view()["purses"] == {"red": 2300, "green": 2200}


def test_a_second_spin_before_the_move_is_refused():
    assert "must move or pass before the next spin" in refusal(race(6), "spin 6")


def test_nothing_of_an_unfinished_game_is_left_in_a_new_one():
    fresh = race(money=True).view()
    race(6, "enter", 6, "move 0", 6, 1, money=True, green=[28])
    assert race(money=True).view() == fresh
