"""The deputies of all lanes choose at once.

Most lanes have nothing to decide, so the moves that are in question are first put side by side.
"""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.rule import Capacity, Word, narrowed, rule
from gunslick.slade.bots.deputy import gain, lateness_of
from gunslick.slade.bots.lanes import LANES, Lanes
from gunslick.slade.rules.board import among
from gunslick.slade.rules.marbles import count, nth, only_if
from gunslick.slade.rules.state import MAX_MARBLES, SEATS, Phase, Rules, State

MOVES = MAX_MARBLES * LANES
VECTOR = 8  # moves; a remainder would be weighed one at a time
ABOVE_ANY_LOSS = 1 << 20  # a row holds no negative number

Row: TypeAlias = Annotated[list[Word], Capacity(MOVES)]


def _row() -> list[int]:
    return [0] * MOVES


@dataclass(slots=True)
class Scales:
    marbles: Annotated[list[Word], Capacity(SEATS * MOVES)] = field(
        default_factory=lambda: _row() * SEATS
    )
    lane: Row = field(default_factory=_row)
    marble: Row = field(default_factory=_row)
    turn: Row = field(default_factory=_row)
    spin: Row = field(default_factory=_row)
    gain: Row = field(default_factory=_row)
    best_gain: Row = field(default_factory=_row)  # by lane


@rule
def ask_deputies(rules: Rules, start: State, deputies: int, lanes: Lanes, scales: Scales) -> None:
    """Each chooses as `deputy_move` does."""
    moves = line_up(deputies, lanes, scales)
    house, state, lateness = narrowed(rules), narrowed(start), narrowed(lateness_of(rules))
    for place in range(min(MOVES, (moves + VECTOR - 1) // VECTOR * VECTOR)):
        for colour in range(SEATS):
            state.marbles[colour] = scales.marbles[colour * MOVES + place]
        state.turn, state.spin = scales.turn[place], scales.spin[place]
        marble = narrowed(scales.marble[place])
        scales.gain[place] = ABOVE_ANY_LOSS + gain(house, state, lateness, marble)
    for place in range(moves):
        lane = scales.lane[place]
        better = scales.gain[place] > scales.best_gain[lane]
        lanes.chosen[lane] ^= only_if(better, lanes.chosen[lane] ^ scales.marble[place])
        scales.best_gain[lane] = max(scales.gain[place], scales.best_gain[lane])


@rule
def line_up(deputies: int, lanes: Lanes, scales: Scales) -> int:
    """Returns their number. Writing all four and keeping some spares a branch."""
    moves = 0
    for lane in range(LANES):
        choices = lanes.choices[lane]
        for index in range(MAX_MARBLES):
            scales.lane[moves + index], scales.marble[moves + index] = lane, nth(choices, index)
        asked = (lanes.phase[lane] == Phase.MOVE) & among(deputies, lanes.turn[lane])
        moves += only_if(asked & (count(choices) > 1), count(choices))
        scales.best_gain[lane] = 0
    for place in range(moves):
        lane = scales.lane[place]
        for colour in range(SEATS):
            scales.marbles[colour * MOVES + place] = lanes.marbles[colour * LANES + lane]
        scales.turn[place], scales.spin[place] = lanes.turn[lane], lanes.spin[lane]
    return moves
