"""The table of exact winning chances, and how a state is found in it.

A row is a position: an arrangement of the marbles of the player to spin, and one of his rival's.
A column is the state of the turn: his sixes so far, and whether the rival owes a turn. (The player
to spin never owes one, as he would have sat it out.) A cell is the chance that he wins.

Rows come in twins, 2n and 2n + 1, with the marbles on the same holes and the other player to spin.
Every move that sends nobody back leads to a later pair of twins.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import rule
from gunslick.slade.rules.board import among, clockwise, deepest_hole, next_seat, opposite
from gunslick.slade.rules.marbles import EVERY, Marbles, beyond, count, hole_of, nth
from gunslick.slade.rules.state import MAX_MARBLES, NO_LIMIT, SEATS, WAITING, Phase, Rules, State


class ValueTable(NamedTuple):
    """Compiled code takes it as it is, without packing."""

    marbles: int  # of each side
    arrangements: int  # of one side's marbles
    chances: NDArray[np.float32]


def arrangements(rules: Rules) -> int:
    """All but the full jail, which ends the game."""
    return sum(comb(deepest_hole(rules) + 1, out) for out in range(rules.marbles + 1)) - 1


def shape(rules: Rules) -> tuple[int, int]:
    """The rows and columns of the table for these rules."""
    each = arrangements(rules)
    rows = each * (each + 1) if sit_opposite(rules) else 2 * each * each
    return rows, 1 if rules.six_limit == NO_LIMIT else 2 * rules.six_limit


@rule
def applies(table: ValueTable, rules: Rules, state: State) -> bool:
    """Whether every marble beyond the table's number lies in the deepest jail holes, for good.

    Those only make the jail shorter. The table must be the one that was loaded for these rules.
    """
    if state.phase == Phase.OPENING:
        return False
    for colour in range(SEATS):
        done = count(beyond(state.marbles[colour], rules.entrance + table.marbles))
        if among(rules.seated, colour) and done < MAX_MARBLES - table.marbles:
            return False
    return True


@rule
def winning_chance(table: ValueTable, rules: Rules, state: State, colour: int) -> float:
    """With perfect play on both sides, before a spin or at the end, where the table `applies`."""
    if state.phase == Phase.OVER:
        return 1.0 if among(state.winners, colour) else 0.0
    row = row_of(rules, state, state.turn, table.marbles, table.arrangements)
    chance = float(table.chances[row, turn_state(rules, state)])
    return chance if colour == state.turn else 1 - chance


@rule
def sit_opposite(rules: Rules) -> bool:
    first = next_seat(rules, 0)
    return next_seat(rules, first) == opposite(first)


@rule
def turn_state(rules: Rules, state: State) -> int:
    if rules.six_limit == NO_LIMIT:
        return 0
    return 2 * state.sixes + among(state.owing, next_seat(rules, state.turn))


@rule
def row_of(rules: Rules, state: State, colour: int, marbles: int, arrangements: int) -> int:
    """The row of the state's marbles with this colour to spin."""
    rival = next_seat(rules, colour)
    mine = arrangement(state.marbles[colour], marbles)
    theirs = arrangement(state.marbles[rival], marbles)
    if rival == opposite(colour):
        # The board looks the same from both seats, so half the rows will do.
        further, nearer = max(mine, theirs), min(mine, theirs)
        return further * (further + 1) + 2 * nearer + (mine < theirs)
    if rival == clockwise(colour, 1):
        return 2 * (mine * arrangements + theirs)
    return 2 * (theirs * arrangements + mine) + 1


@rule
def arrangement(marbles: Marbles, rearmost: int) -> int:
    """Numbers the arrangements of the rearmost marbles: by the foremost of them, then the next."""
    number = 0
    for index in range(MAX_MARBLES):
        hole = hole_of(marbles, nth(EVERY, index))
        place = MAX_MARBLES - count(beyond(marbles, hole))  # 1 for the rearmost
        if hole != WAITING and place <= rearmost:
            number += arrangements_behind(hole, place)
    return number


@rule
def arrangements_behind(hole: int, marbles: int) -> int:
    """The ways for so many marbles to wait, or to stand on the holes before this one."""
    total = ways = 1
    for out in range(marbles):
        ways = ways * (hole - out) // (out + 1)
        total += ways
    return total
