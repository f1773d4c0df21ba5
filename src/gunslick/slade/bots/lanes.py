"""Many races in flight, one to a lane, with a row for each field of their states and dice.

A loop over the lanes that loads a state, applies rules and stores it again is compiled to vector
instructions, several lanes at a stroke. That holds only while those rules have no loop of varying
length, and index the state by nothing but a fixed loop's counter. Breaking this costs speed, never
correctness, and a test notices it.

Comparing `x - 1` with 0 can break it too: LLVM turns that into an overflow check, which it cannot
vectorise.

The opening spins are over before a race takes its lane, so their fields have no rows.
"""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.dice import Dice
from gunslick.core.rule import Capacity, Word, rule
from gunslick.slade.rules.state import SEATS, Phase, State

LANES = 32
EMPTY = Phase.OPENING  # the phase of a lane without a race

Row: TypeAlias = Annotated[list[Word], Capacity(LANES)]
RowPerSeat: TypeAlias = Annotated[list[Word], Capacity(SEATS * LANES)]


def _row() -> list[int]:
    return [0] * LANES


@dataclass(slots=True)
class Lanes:
    marbles: RowPerSeat = field(default_factory=lambda: _row() * SEATS)
    purses: RowPerSeat = field(default_factory=lambda: _row() * SEATS)
    phase: Row = field(default_factory=lambda: [int(EMPTY)] * LANES)
    turn: Row = field(default_factory=_row)
    spin: Row = field(default_factory=_row)
    sixes: Row = field(default_factory=_row)
    owing: Row = field(default_factory=_row)
    pot: Row = field(default_factory=_row)
    winners: Row = field(default_factory=_row)
    # The dice.
    a: Row = field(default_factory=_row)
    b: Row = field(default_factory=_row)
    c: Row = field(default_factory=_row)
    counter: Row = field(default_factory=_row)
    # Between a spin and its move.
    choices: Row = field(default_factory=_row)
    chosen: Row = field(default_factory=_row)
    # The game's place in its batch, and its counts so far.
    game: Row = field(default_factory=_row)
    spins: Row = field(default_factory=_row)
    send_backs: Row = field(default_factory=_row)


@rule
def load(lanes: Lanes, lane: int, state: State) -> None:
    for colour in range(SEATS):
        state.marbles[colour] = lanes.marbles[colour * LANES + lane]
        state.purses[colour] = lanes.purses[colour * LANES + lane]
    state.phase = lanes.phase[lane]  # type: ignore[assignment]  # a Phase, held as its number
    state.turn, state.spin, state.sixes = lanes.turn[lane], lanes.spin[lane], lanes.sixes[lane]
    state.owing, state.pot, state.winners = lanes.owing[lane], lanes.pot[lane], lanes.winners[lane]


@rule
def store(lanes: Lanes, lane: int, state: State) -> None:
    for colour in range(SEATS):
        lanes.marbles[colour * LANES + lane] = state.marbles[colour]
        lanes.purses[colour * LANES + lane] = state.purses[colour]
    lanes.phase[lane] = state.phase
    lanes.turn[lane], lanes.spin[lane], lanes.sixes[lane] = state.turn, state.spin, state.sixes
    lanes.owing[lane], lanes.pot[lane], lanes.winners[lane] = state.owing, state.pot, state.winners


@rule
def load_dice(lanes: Lanes, lane: int, dice: Dice) -> None:
    dice.a, dice.b, dice.c = lanes.a[lane], lanes.b[lane], lanes.c[lane]
    dice.counter = lanes.counter[lane]


@rule
def store_dice(lanes: Lanes, lane: int, dice: Dice) -> None:
    lanes.a[lane], lanes.b[lane], lanes.c[lane] = dice.a, dice.b, dice.c
    lanes.counter[lane] = dice.counter
