"""`Match`, the public face of both games."""

import copy
import json
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import gunslick
from gunslick.core.timeline import STATES_KEPT
from tests.showdown.scene import BARN, Scene


def race(*moves, **options):
    match = gunslick.new("slade", players=2, first="red", **options)
    for move in moves:
        match.play(move)
    return match


def won():
    return race("spin 1", "move 54", rules={"marbles": 1}, position={"red": [54]})


def test_a_game_is_found_by_name_and_its_options_are_checked():
    assert gunslick.new(" Slade ").game == "slade"
    with pytest.raises(gunslick.BadOptions, match="no game 'showdwn'; did you mean 'showdown'"):
        gunslick.new("showdwn")
    with pytest.raises(gunslick.BadOptions, match="There is no key 'players'"):
        gunslick.new("showdown", players=2)


def test_chance_acts_like_a_seat():
    match = race()
    assert (match.to_act, match.seats, match.winners) == ("chance", ("red", "green"), ())
    assert match.legal() == list(match.chances()) == [f"spin {n}" for n in range(1, 7)]
    match.play("spin 6")
    assert (match.to_act, match.legal(), match.chances()) == ("red", ["enter"], {})
    assert repr(match) == "<Match of slade, move 1, red to act>"


def test_roll_makes_chances_move_by_its_odds_and_its_seed():
    match = Scene(ned={"at": [1, 1], "cards": 5}, rules={"horse_cards": 15}).match
    drawn = Counter(match.copy().roll(random.Random(seed)) for seed in range(1000))
    assert match.chances() == {"card horse": 0.75, "card ned": 0.25}
    assert 200 < drawn["card ned"] < 300
    assert match.copy().roll(random.Random(1)) == match.roll(random.Random(1))
    assert match.record()["moves"][-1] in drawn


def test_roll_and_suggest_wait_for_their_turn():
    with pytest.raises(gunslick.IllegalMove, match="It is for red to act, not chance"):
        race("spin 6").roll()
    with pytest.raises(gunslick.GunslickError, match="It is for chance to act, not a player"):
        race().suggest()


def test_a_finished_game_offers_nothing():
    match = won()
    assert (match.to_act, match.winners, match.legal(), match.chances()) == (None, ("red",), [], {})
    for attempt in match.roll, match.suggest, lambda: match.play("spin 1"):
        with pytest.raises(gunslick.GunslickError, match="The game is over"):
            attempt()


def test_suggest_plays_nothing_and_follows_its_seed():
    match = race("spin 1", position={"red": [3, 9, 20]})
    moves = [match.suggest("random", seed=seed) for seed in range(40)]
    assert moves == [match.suggest("random", seed=seed) for seed in range(40)]
    assert set(moves) == set(match.legal())
    assert match.record()["moves"] == ["spin 1"]
    with pytest.raises(gunslick.GunslickError, match="no bot 'deputee'; did you mean 'deputy'"):
        match.suggest("deputee")


def test_a_users_bot_is_given_its_seats_view_and_the_legal_moves():
    match, given = Scene(hide={"ned": (25, 25)}, buildings=[BARN]).deal("sam").match, []

    def bot(view, legal, rng):
        given.append((view, legal))
        return rng.choice(legal)

    assert match.suggest(bot, seed=3) == random.Random(3).choice(match.legal())
    assert given == [(match.view("south"), match.legal())]


def test_numpys_integers_serve_as_seeds_and_options():
    match = race("spin 1", position={"red": [3, 9, 20], "green": [np.int64(4)]})
    for bot in "random", lambda _view, legal, rng: rng.choice(legal):
        assert match.suggest(bot, seed=np.int64(7)) == match.suggest(bot, seed=7)
    assert gunslick.load(json.loads(json.dumps(match.record()))).view() == match.view()


def test_an_unknown_seat_is_refused_and_not_taken_for_a_spectator():
    for ask in race().view, race().log:
        with pytest.raises(gunslick.GunslickError, match="There is no seat 'blue'"):
            ask("blue")


def test_changing_a_view_does_not_change_the_match():
    match = race("spin 6", "enter")
    match.view()["marbles"]["red"].clear()
    assert match.view()["marbles"]["red"] == [0]


def test_the_log_can_be_read_from_a_move_on():
    match = race("spin 6", "enter")
    earlier = match.log()
    match.play("spin 2")
    assert match.log(since=3)
    assert match.log() == earlier + match.log(since=3)


@pytest.mark.parametrize(
    "copy_of",
    [gunslick.Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))],
)
def test_a_copy_goes_its_own_way(copy_of):
    match = race("spin 6")
    twin = copy_of(match)
    twin.play("enter")
    match.undo()
    assert (match.record()["moves"], twin.record()["moves"]) == ([], ["spin 6", "enter"])
    assert (match.view()["marbles"]["red"], twin.view()["marbles"]["red"]) == ([], [0])


def test_undo_goes_back_to_the_start_of_a_long_game():
    match, rng, trail = race(), random.Random(1), []
    for _ in range(2 * STATES_KEPT + 5):
        trail.append((rng.choice(match.legal()), match.view(), match.log()))
        match.play(trail[-1][0])
    while trail:
        assert (match.undo(), match.view(), match.log()) == trail.pop()
    with pytest.raises(gunslick.IllegalMove, match="There is no move to take back"):
        match.undo()


def test_undo_reopens_a_finished_game():
    match = won()
    assert (match.undo(), match.to_act, match.winners) == ("move 54", "red", ())


def test_playing_never_imports_the_compiler():
    program = (
        "import sys, gunslick\n"
        "race = gunslick.new('slade', first='red'); race.play('spin 6'); race.suggest()\n"
        "town = gunslick.new('showdown'); town.play(town.suggest()); town.legal()\n"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
