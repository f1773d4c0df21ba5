"""The house rules and the state of a race, as the rules read them.

Each colour counts holes from its own Start, and on into its jail. With the default board:

    WAITING   START ... entrance   j1  j2  j3  j4
      -1        0   ...    54      55  56  57  58
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity

COLOURS = ("red", "blue", "green", "yellow")
SEATS = len(COLOURS)
MAX_MARBLES = 4
MAX_TRACK = 96
SIX = 6

WAITING = -1
START = 0
NOWHERE = 120  # no marble ever stands here
NOBODY = -1
NO_LIMIT = -1
# A move is a set of one marble (see marbles.py), or this empty set.
PASS = 0


class Phase(IntEnum):
    OPENING = 0
    SPIN = 1
    MOVE = 2
    OVER = 3


class Event(IntEnum):
    """What the rules note, with the numbers that follow each kind."""

    OPENING_SPIN = 0  # colour, spin
    TIE = 1  # mask of the colours that spin again
    FIRST = 2  # colour
    SPIN = 3  # colour, spin, sixes so far
    VOID_SIX = 4  # colour
    LOST_TURN = 5  # colour
    MOVE = 6  # colour, owner, from, to
    PASS = 7  # colour
    SHOT = 8  # colour, victim, the victim's hole
    TOUGH_LUCK = 9  # colour, victim, the victim's hole
    JAIL_FULL = 10  # colour
    WIN = 11  # mask of the winners
    ANTE = 12  # colour, bills
    FINE = 13  # colour, bills
    PRIZE = 14  # colour, bills


@dataclass(slots=True)
class Rules:
    track: int
    entrance: int
    marbles: int
    enter_on: int  # bit n is set if a spin of n enters
    must_enter: bool
    must_clear_start: bool
    jump_own: bool
    six_limit: int  # or NO_LIMIT
    partner_safe: bool
    partners: bool
    money: bool
    seated: int  # bit n is set if colour n plays
    next_seats: int  # two bits for each colour, which name the colour that plays after it


@dataclass(slots=True)
class State:
    marbles: Annotated[list[int], Capacity(SEATS)]  # a colour's four in each; see marbles.py
    purses: Annotated[list[int], Capacity(SEATS)]  # in bills
    phase: Phase = Phase.OPENING
    turn: int = 0
    spin: int = 0
    sixes: int = 0
    owing: int = 0  # bit n is set if colour n loses its next turn
    pot: int = 0
    winners: int = 0
    # The opening: who has yet to spin, the highest spin so far, and who made it.
    contenders: int = 0
    highest: int = 0
    leaders: int = 0
