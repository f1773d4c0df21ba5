"""Batches in lanes, compiled and plain, against single games by the table's own rules."""

import pytest
from llvmlite.binding import get_host_cpu_features

from gunslick.core.dice import seeded
from gunslick.jit.compiler import pack, unpack
from gunslick.jit.packing import blank_rows
from gunslick.slade.adapters.lab import SladeLabAdapter
from gunslick.slade.bots.choose import BOTS
from gunslick.slade.bots.lanes import LANES
from gunslick.slade.bots.outcome import Outcome, outcome_of
from gunslick.slade.bots.playout import Batch, play_batch, play_out
from gunslick.slade.game import Slade

RANDOM, DEPUTY = BOTS.index("random"), BOTS.index("deputy")
MIXED = (DEPUTY, RANDOM, RANDOM, DEPUTY)
SHORT = {"track": 24, "marbles": 2}

pytestmark = pytest.mark.xdist_group("compiled-slade")


def compiled_batch():
    """The simulator's own, so that the suite compiles it once."""
    return SladeLabAdapter(Slade({})).compiled()


def batch_of(games, seed=1, first=0, stride=1):
    return Batch(seed, first, stride, games, cut_off=50_000)


def in_lanes(options, bots, batch):
    game, outcomes = Slade(options), blank_rows(Outcome, batch.games)
    compiled_batch()(pack(game.rules), pack(game.start(None)), bots, pack(batch), outcomes)
    return outcomes


def unpacked(outcomes):
    return [unpack(outcome, Outcome()) for outcome in outcomes]


def one_by_one(options, bots, batch):
    game = Slade(options)
    for index in range(batch.games):
        log, dice = [], seeded(batch.seed, batch.first + index * batch.stride)
        state = game.start(log)
        play_out(game.rules, state, bots, dice, log)
        yield outcome_of(game.rules, state, log)


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ({}, 3),
        ({"rules": "maedn", "first": "red"}, 3),
        ({"rules": {"track": 96, "entrance": 95}, "players": 2}, 2),
        ({"rules": {**SHORT, "six_limit": 1}, "players": 3, "money": True}, 5),
        ({"rules": {**SHORT, "partner_safe": True}, "partners": True, "money": True}, 5),
        ({"rules": {**SHORT, "marbles": 1}, "colours": ["blue", "green"]}, 2 * LANES + 1),
        ({}, 0),
    ],
)
def test_a_compiled_batch_plays_the_same_games_as_the_table(options, games):
    batch = batch_of(games, seed=7, first=100, stride=3)
    assert unpacked(in_lanes(options, MIXED, batch)) == list(one_by_one(options, MIXED, batch))


def test_a_plain_batch_ends_as_a_compiled_one_does():
    options = {"rules": SHORT, "partners": True, "money": True}
    game, outcomes = Slade(options), [Outcome() for _ in range(3)]
    play_batch(game.rules, game.start(None), MIXED, batch_of(3), outcomes)
    assert outcomes == unpacked(in_lanes(options, MIXED, batch_of(3)))


def test_house_rules_and_bots_compile_nothing_new():
    in_lanes({"rules": "maedn"}, MIXED, batch_of(1))
    in_lanes({"rules": "quick", "money": True}, (RANDOM,) * 4, batch_of(1))
    assert len(compiled_batch().signatures) == 1


@pytest.mark.skipif(not get_host_cpu_features().get("avx2"), reason="needs 256-bit vectors")
def test_the_loops_over_lanes_are_vectorised():
    in_lanes({}, MIXED, batch_of(1))
    # `inspect_llvm` has nothing to show of code that came from the cache.
    [result] = compiled_batch().overloads.values()
    code = str(result.library._get_module_for_linking())
    loops = [block for block in code.split("\n\n") if block.startswith("vector.body")]
    # Spinning and moving, with and without partners and money, and the deputy, all in 32 bits. On
    # some processors LLVM may judge one or two not to be worth it.
    assert sum(loop.count(" x i32>") > 100 + loop.count(" x i64>") for loop in loops) >= 3


def test_random_maedn_takes_as_many_spins_as_in_openspiel():
    played = in_lanes({"rules": "maedn", "first": "red"}, (RANDOM,) * 4, batch_of(20_000))
    assert played["spins"].mean() == pytest.approx(437, abs=3)


def test_the_deputy_wins_two_games_in_three_against_three_random_players():
    played = in_lanes({}, (DEPUTY, RANDOM, RANDOM, RANDOM), batch_of(20_000))
    assert (played["winners"] == 1).mean() >= 0.67
