"""The deputies of all lanes choose at once.

Most lanes have nothing to decide, so the moves that are in question are first put side by side.
Only that and the last comparison cannot use vectors, so they do as little as they can.
"""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.rule import Capacity, Word, narrowed, rule
from gunslick.slade.bots.deputy import gain, lateness_of
from gunslick.slade.bots.lanes import LANES, Lanes
from gunslick.slade.rules.board import among, clockwise
from gunslick.slade.rules.marbles import EVERY, count, nth, only_if
from gunslick.slade.rules.state import MAX_MARBLES, SEATS, Phase, Rules, State

MOVES = MAX_MARBLES * LANES
VECTOR = 8  # moves; a remainder would be weighed one at a time
ABOVE_ANY_LOSS = 1 << 20  # a row holds no negative number
LAST = MAX_MARBLES - 1
# A move's ticket is its lane's set of choices, with these in the bits that a set leaves free.
LANE, INDEX, TURN, SPIN = 0, 8, 10, 16

Row: TypeAlias = Annotated[list[Word], Capacity(MOVES)]


def _row() -> list[int]:
    return [0] * MOVES


@dataclass(slots=True)
class Scales:
    # By move. The board is turned so that the colour in turn is the first.
    marbles: Annotated[list[Word], Capacity(SEATS * MOVES)] = field(
        default_factory=lambda: _row() * SEATS
    )
    ticket: Row = field(default_factory=_row)
    bid: Row = field(default_factory=_row)  # the gain, and below it a rank that breaks a tie
    # By lane.
    first_ticket: Row = field(default_factory=_row)
    moves: Row = field(default_factory=_row)
    best_bid: Row = field(default_factory=_row)


@rule
def ask_deputies(rules: Rules, start: State, deputies: int, lanes: Lanes, scales: Scales) -> None:
    """Each chooses as `deputy_move` does."""
    write_tickets(narrowed(deputies), lanes, scales)
    moves = line_up(lanes, scales)
    weigh(rules, start, scales, moves)
    for place in range(moves):
        lane = lane_of(scales.ticket[place])
        scales.best_bid[lane] = max(scales.bid[place], scales.best_bid[lane])
    for lane in range(LANES):
        best = nth(narrowed(lanes.choices[lane]), LAST - (narrowed(scales.best_bid[lane]) & LAST))
        lanes.chosen[lane] ^= only_if(scales.moves[lane] != 0, lanes.chosen[lane] ^ best)


@rule
def lane_of(ticket: int) -> int:
    return ticket >> LANE & (LANES - 1)


@rule
def turn_of(ticket: int) -> int:
    return ticket >> TURN & (SEATS - 1)


@rule
def write_tickets(deputies: int, lanes: Lanes, scales: Scales) -> None:
    for lane in range(LANES):
        choices, turn = narrowed(lanes.choices[lane]), narrowed(lanes.turn[lane])
        asked = (lanes.phase[lane] == Phase.MOVE) & among(deputies, turn)
        scales.moves[lane] = only_if(asked & (count(choices) > 1), count(choices))
        scales.first_ticket[lane] = choices | lane << LANE | turn << TURN | lanes.spin[lane] << SPIN
        scales.best_bid[lane] = 0


@rule
def line_up(lanes: Lanes, scales: Scales) -> int:
    """Returns the number of moves. Writing all four and keeping some spares a branch."""
    moves = 0
    for lane in range(LANES):
        ticket = scales.first_ticket[lane]
        for index in range(MAX_MARBLES):
            scales.ticket[(moves + index) % MOVES] = ticket | index << INDEX
        moves += scales.moves[lane]
    for place in range(moves):
        ticket = scales.ticket[place]
        for places in range(SEATS):
            colour = clockwise(turn_of(ticket), places)
            scales.marbles[places * MOVES + place] = lanes.marbles[colour * LANES + lane_of(ticket)]
    return moves


@rule
def weigh(rules: Rules, start: State, scales: Scales, moves: int) -> None:
    house, state, lateness = narrowed(rules), narrowed(start), narrowed(lateness_of(rules))
    twice_round = house.seated | house.seated << SEATS
    for place in range(min(MOVES, (moves + VECTOR - 1) // VECTOR * VECTOR)):
        ticket = narrowed(scales.ticket[place])
        for colour in range(SEATS):
            state.marbles[colour] = scales.marbles[colour * MOVES + place]
        state.turn, state.spin = 0, ticket >> SPIN & 0b111
        house.seated, index = twice_round >> turn_of(ticket), ticket >> INDEX & LAST
        value = ABOVE_ANY_LOSS + gain(house, state, lateness, nth(ticket & EVERY, index))
        scales.bid[place] = value * MAX_MARBLES + LAST - index
