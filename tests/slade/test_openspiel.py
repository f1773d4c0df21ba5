"""The `maedn` preset against an engine that we did not write."""

import random

import pyspiel
import pytest

import gunslick

LAST_TRACK_HOLE = 39


def in_our_notation(action):
    """OpenSpiel's actions: 0 passes, 1 enters, and 2 + n moves the marble on hole n."""
    if action < 2:
        return ("pass", "enter")[action]
    hole = action - 2
    return f"move {hole}" if hole <= LAST_TRACK_HOLE else f"move j{hole - LAST_TRACK_HOLE}"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(8))
def test_maedn_agrees_with_openspiel_at_every_step(players, seed):
    theirs = pyspiel.load_game("maedn", {"players": players}).new_initial_state()
    ours = gunslick.new("slade", rules="maedn", players=players, first="red")
    rng = random.Random(seed)
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            assert ours.to_act == "chance"
            moves = {f"spin {action + 1}": action for action in theirs.legal_actions()}
        else:
            assert ours.to_act == ours.seats[theirs.current_player()]
            moves = {in_our_notation(action): action for action in theirs.legal_actions()}
        assert ours.legal() == list(moves)
        move = rng.choice(list(moves))
        ours.play(move)
        theirs.apply_action(moves[move])
    winners = [seat for seat, score in zip(ours.seats, theirs.returns(), strict=True) if score > 0]
    assert (ours.to_act, list(ours.winners)) == (None, winners)
