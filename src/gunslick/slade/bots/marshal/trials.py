"""Playouts by deputies, for the house rules that the network has not learnt."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.dice import Dice, below, reseed
from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.bots.deputy import deputy_move
from gunslick.slade.rules.board import among
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import MAX_MARBLES, SEATS, SIX, Phase, Rules, State
from gunslick.slade.rules.turns import move, spin

# Some house rules make for races without end, so spins are rationed as well as playouts.
LONGEST_PLAYOUT = 20_000
SPINS_A_PLAYOUT = 2_000  # on average


@dataclass(slots=True)
class Trials:
    """Positions to compare, and how they fared."""

    count: int
    starts: Annotated[list[State], Capacity(MAX_MARBLES)]
    # Common random numbers: a colour gets the same spins from every start, whatever the others do.
    spinners: Annotated[list[Dice], Capacity(SEATS)]
    rounds: int  # of one playout from each start
    wins: Annotated[list[int], Capacity(MAX_MARBLES * SEATS)]  # for each start, by colour
    # For each pair of starts: the rounds in which the player won from one and not from the other.
    splits: Annotated[list[int], Capacity(MAX_MARBLES * MAX_MARBLES)]


@rule
def hold_trials(rules: Rules, trials: Trials, player: int, playouts: int, seed: int) -> None:
    """The starts share the playouts evenly, and each has one at least."""
    for index in range(MAX_MARBLES * SEATS):
        trials.wins[index] = trials.splits[index] = 0
    trials.rounds = spins = 0
    while trials.rounds < max(playouts // trials.count, 1) and spins <= playouts * SPINS_A_PLAYOUT:
        won = 0
        for start in range(trials.count):
            state = clone(trials.starts[start])
            for colour in range(SEATS):
                reseed(trials.spinners[colour], seed, trials.rounds * SEATS + colour)
            spins += play_on(rules, state, trials)
            for colour in range(SEATS):
                trials.wins[start * SEATS + colour] += among(state.winners, colour)
            won |= among(state.winners, player) << start
        for one in range(trials.count):
            for other in range(trials.count):
                trials.splits[one * MAX_MARBLES + other] += among(won, one) != among(won, other)
        trials.rounds += 1


@rule
def play_on(rules: Rules, state: State, trials: Trials) -> int:
    """Returns the number of spins."""
    spins = 0
    while state.phase != Phase.OVER and spins < LONGEST_PLAYOUT:
        if state.phase != Phase.MOVE:
            spin(rules, state, 1 + below(trials.spinners[state.turn], SIX), None)
            spins += 1
        if state.phase == Phase.MOVE:
            move(rules, state, deputy_move(rules, state, movable(rules, state)), None)
    return spins
