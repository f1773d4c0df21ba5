import random

import pytest

from gunslick import catalog
from gunslick.core import timeline as module
from gunslick.core.game import pick
from gunslick.core.timeline import CHECKPOINT_EVERY, STATES_KEPT, Timeline


@pytest.fixture
def race():
    """A long one, and every state that it has been in."""
    timeline, dice = Timeline(catalog.set_up("slade", {})), random.Random(1)
    states, game = [timeline.state], timeline.game
    for _ in range(3 * CHECKPOINT_EVERY + 7):
        thrown = timeline.to_act == "chance"
        timeline.play(pick(game.chances(states[-1]), dice) if thrown else game.legal(states[-1])[0])
        states.append(timeline.state)
    return timeline, states


def test_the_states_from_any_ply_on_are_those_that_were_played(race):
    timeline, states = race
    for since in range(0, len(states) + 2, 7):
        assert list(timeline.states(since)) == states[since:]


def test_undoing_passes_through_every_state_and_never_replays_the_whole_game(race, monkeypatch):
    timeline, states = race
    steps, step = [], module.step
    monkeypatch.setattr(module, "step", lambda *given: steps.append(given) or step(*given))
    for state in reversed(states[:-1]):
        steps.clear()
        timeline.undo()
        assert timeline.state == state
        assert len(steps) <= CHECKPOINT_EVERY + STATES_KEPT
