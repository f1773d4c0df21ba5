"""Where every spin and move leads, asked of the rules once so that the sweeps need not ask again.

A move changes the marbles alike in any state of the turn, and a spin changes that state alike
wherever the marbles stand. So the two are charted apart.
"""

from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import clone, rule
from gunslick.slade.rules import turns
from gunslick.slade.rules.board import deepest_hole, next_seat
from gunslick.slade.rules.marbles import first, placed_on
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import PASS, SEATS, SIX, WAITING, Phase, Rules, State
from gunslick.slade.solver.table import arrangements, row_of, shape, sit_opposite, turn_state

RED = 0
VOID = SIX  # in place of a spin that does not count
Numbers = NDArray[np.uint32]


class Graph(NamedTuple):
    # By row, spin - 1 and choice: the row that the move leads to, with the mover still to spin.
    # A spin with fewer choices repeats one. A winning move leads to the row after the last.
    moves: Numbers
    # Each distinct sequel to a spin: spin - 1 or VOID, whether the rival is next, the turn state.
    sequels: Numbers
    # By the turn's state and spin - 1: the number of its sequel.
    spins: Numbers


def blank_graph(rules: Rules) -> Graph:
    """With its moves yet to be charted."""
    rows, turn_states = shape(rules)
    sequels = [_sequel(rules, *both) for both in product(range(turn_states), range(1, SIX + 1))]
    distinct, spins = np.unique(np.array(sequels, np.uint32), axis=0, return_inverse=True)
    moves = np.empty((rows, SIX, rules.marbles), np.uint32)
    return Graph(moves, distinct, spins.astype(np.uint32).reshape(turn_states, SIX))


def _sequel(rules: Rules, column: int, spin: int) -> tuple[int, int, int]:
    state = opening(rules)
    state.sixes, rival_owes = divmod(column, 2)
    state.owing = rival_owes << next_seat(rules, RED)
    turns.spin(rules, state, spin, None)
    counts = state.phase == Phase.MOVE
    if counts:
        turns.move(rules, state, PASS, None)
    return spin - 1 if counts else VOID, state.turn != RED, turn_state(rules, state)


def opening(rules: Rules) -> State:
    """Every marble waits, and red is to spin."""
    return State([placed_on([WAITING] * rules.marbles)] * SEATS, [0] * SEATS, Phase.SPIN, RED)


def every_arrangement(rules: Rules) -> Numbers:
    holes = range(deepest_hole(rules) + 1)
    placed = [
        placed_on(out + (WAITING,) * waiting)
        for waiting in range(rules.marbles, -1, -1)
        for out in combinations(holes, rules.marbles - waiting)
    ]
    return np.array(placed[: arrangements(rules)], np.uint32)  # the full jail comes last


@rule
def chart(rules: Rules, start: State, reds: int, every: Numbers, moves: Numbers) -> None:
    """One arrangement of red's against every one of his rival's.

    That includes rivals on one hole, to which no game comes.
    """
    state, rival, each = clone(start), next_seat(rules, RED), len(every)
    for rivals in every:
        state.marbles[RED], state.marbles[rival] = reds, rivals
        row = row_of(rules, state, RED, rules.marbles, each)
        state.turn = RED
        chart_row(rules, state, each, moves, row)
        # Between opposite seats, the twin is red's own row when the arrangements are swapped.
        if reds == rivals or not sit_opposite(rules):
            state.turn = rival
            chart_row(rules, state, each, moves, row ^ 1)


@rule
def chart_row(rules: Rules, state: State, each: int, moves: Numbers, row: int) -> None:
    for spin in range(1, SIX + 1):
        state.spin = spin
        choices = movable(rules, state)
        leads_to = row  # if he must pass
        for choice in range(rules.marbles):
            if choices:
                after = clone(state)
                turns.make_move(rules, after, first(choices), None)
                choices -= first(choices)
                if after.phase == Phase.OVER:
                    leads_to = len(moves)
                else:
                    leads_to = row_of(rules, after, state.turn, rules.marbles, each)
            moves[row, spin - 1, choice] = leads_to
