"""Compiled and plain runs of the same rules, with the same dice, end in the same state."""

import pytest

from gunslick.core.dice import seeded
from gunslick.jit.compiler import compiled, pack, unpack
from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.bots import playout as showdown
from gunslick.slade.bots import playout as slade
from tests.properties.games import BOOK, LARGEST, MOST_MOVES, SCENES, SHOWDOWN, SLADE, over, start

pytestmark = [
    pytest.mark.xdist_group("compiled"),
    pytest.mark.parametrize("bots", [["random"], ["deputy", "deputy", "random"]], ids=" ".join),
]

compiled_race = compiled(slade.play_out)


def seated(bots, seats):
    return [bots[seat % len(bots)] for seat in range(seats)]


@over(SLADE)
def test_compiled_and_plain_races_agree(case, bots):
    game, dice = start(case)._timeline.game, seeded(case[1])
    seats, state = tuple(map(game.bots.index, seated(bots, 4))), game.start(None)
    packed_state, packed_dice = pack(state), pack(dice)
    spins = compiled_race(pack(game.rules), packed_state, seats, packed_dice, None)
    assert spins == slade.play_out(game.rules, state, seats, dice, None)
    assert (unpack(packed_state, state), unpack(packed_dice, dice)) == (state, dice)
    assert state.phase.name == "OVER"


@over(SHOWDOWN + SCENES + BOOK)
def test_compiled_and_plain_showdowns_agree(case, bots):
    """By the simulator's own loop, so that the suite compiles it once."""
    game, dice = start(case)._timeline.game, seeded(case[1], 0)
    subject, state = ShowdownLabAdapter(game), game.start(None)
    packed = subject.arguments(seated(bots, len(game.seats)), case[1], range(1), MOST_MOVES)
    subject.compiled()(*packed)
    _, packed_state, seats, _, batch, [outcome], _ = packed
    scratch = showdown.new_scratch(game.town, game.scenario.roads)
    assert outcome["moves"] == showdown.play_out(game.town, state, seats, scratch, dice, None)
    assert (unpack(packed_state, state), unpack(batch["dice"], dice)) == (state, dice)
    assert state.phase.name == "OVER"


def test_a_new_scenario_compiles_nothing(bots):
    """A loop that met arguments of other types would be compiled again, or refuse them."""
    usual = ShowdownLabAdapter(start(SHOWDOWN[0])._timeline.game).compiled()
    for case in SCENES[0], SCENES[1], LARGEST:
        game = start(case)._timeline.game
        subject, seats = ShowdownLabAdapter(game), seated(bots, len(game.seats))
        assert subject.compiled(on_compile=pytest.fail) is usual
        usual(*subject.arguments(seats, 0, range(1), MOST_MOVES))
    assert len(usual.signatures) == 1
