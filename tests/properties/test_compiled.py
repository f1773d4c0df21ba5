"""Compiled and plain runs of the same rules, with the same dice, end in the same state."""

import pytest

from gunslick.core.compiler import compiled, pack, unpack
from gunslick.core.dice import seeded
from gunslick.showdown import playout as showdown
from gunslick.slade import playout as slade
from tests.properties.games import SHOWDOWN, SLADE, over, start

pytestmark = pytest.mark.xdist_group("compiled")

COMPILED = {module.play_out: compiled(module.play_out) for module in (slade, showdown)}


def arguments(case, bots):
    game, dice = start(case)._timeline.game, seeded(case[1])
    seats = tuple(game.bots.index(bots[seat % len(bots)]) for seat in range(5))
    if game.name == "slade":
        return slade.play_out, [game.rules, game.start(None), seats[:4], dice]
    scratch = showdown.new_scratch(game.scenario)
    return showdown.play_out, [game.town, game.start(None), seats, scratch, dice]


@over(SLADE + SHOWDOWN)
@pytest.mark.parametrize("bots", [["random"], ["deputy", "deputy", "random"]], ids=" ".join)
def test_compiled_and_plain_runs_agree(case, bots):
    play_out, plain = arguments(case, bots)
    packed = [value if isinstance(value, tuple) else pack(value) for value in plain]
    assert COMPILED[play_out](*packed, None) == play_out(*plain, None)
    state, dice = plain[1], plain[-1]
    assert (unpack(packed[1], state), unpack(packed[-1], dice)) == (state, dice)
    assert state.phase.name == "OVER"
