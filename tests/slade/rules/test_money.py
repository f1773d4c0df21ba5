"""Rules 16 and 17 of docs/slade.md."""

import random

import pytest

from tests.slade.table import COLOURS, FULL_JAIL, LAST_ONE_OUT, marbles, race, turn


def money(match):
    view = match.view()
    return {**view["purses"], "pot": view["pot"]}


@pytest.mark.parametrize(
    ("players", "share", "aside"), [(2, 2500, 0), (3, 1600, 200), (4, 1200, 200)]
)
def test_rule_16_the_bills_are_shared_equally_and_each_antes_200(players, share, aside):
    match = race(players=players, money=True)
    assert money(match) == {**dict.fromkeys(match.seats, share - 200), "pot": players * 200}
    assert match.view()["aside"] == aside


def test_rule_16_the_owner_of_a_marble_sent_back_pays_100():
    match = race(3, "move 27", players=2, money=True, red=[27], green=[2])
    assert money(match) == {"red": 2300, "green": 2200, "pot": 500}


def test_rule_16_the_winner_takes_the_pot():
    match = race(1, "move 54", first="green", players=2, money=True, green=LAST_ONE_OUT)
    assert money(match) == {"red": 2300, "green": 2700, "pot": 0}


def test_rule_16_money_is_left_in_the_box_unless_asked_for():
    assert not {"purses", "pot"} & set(race().view())


def test_rule_17_a_player_pays_what_he_has_and_plays_on_when_broke():
    match = race(3, "move 27", players=2, purses={"red": 900, "green": 100}, red=[27], green=[2])
    assert money(match) == {"red": 700, "green": 0, "pot": 300}
    assert (marbles(match), turn(match)) == ({"red": [30]}, "green")


@pytest.mark.parametrize(("mover", "partner"), [("red", "green"), ("green", "red")])
def test_rule_17_partners_halve_the_pot_and_the_last_mover_has_the_odd_bill(mover, partner):
    purses = {"red": 200, "blue": 200, "green": 200, "yellow": 100}
    match = race(
        1, "move 54", first=mover, partners=True, purses=purses, red=FULL_JAIL, green=LAST_ONE_OUT
    )
    assert money(match) == {mover: 400, partner: 300, "blue": 0, "yellow": 0, "pot": 0}


def test_rule_17_purses_carry_over_to_a_rematch():
    won = race(1, "move 54", players=2, money=True, red=LAST_ONE_OUT)
    rematch = race(players=2, purses=won.view()["purses"])
    assert money(rematch) == {"red": 2500, "green": 2100, "pot": 400}


def test_rule_17_purses_pot_and_the_bills_aside_add_up_to_5000():
    match, rng = race(purses=dict.fromkeys(COLOURS, 500)), random.Random(1)
    while match.to_act:
        match.play(rng.choice(match.legal()))
        assert (sum(money(match).values()), match.view()["aside"]) == (2000, 3000)
    assert min(match.view()["purses"].values()) == 0


def test_without_money_the_winner_is_paid_nothing():
    match = race(1, "move 54", red=LAST_ONE_OUT)
    assert match.log()[-1] == "Red wins!"
