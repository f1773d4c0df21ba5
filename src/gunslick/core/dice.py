"""Seeded dice for bots and playouts: the SFC32 generator.

NumPy's streams may change between releases, and Python's cannot be compiled. This one needs only
32-bit sums and shifts, so plain and compiled code draw the same numbers on every machine.
"""

import operator
from dataclasses import dataclass

from gunslick.core.rule import rule

WORD = 0xFFFF_FFFF
WARM_UP = 15  # draws until neighbouring seeds no longer show in the output


@dataclass(slots=True)
class Dice:
    a: int = 0
    b: int = 0
    c: int = 0
    counter: int = 0


def seeded(seed: int, game: int = 0) -> Dice:
    dice = Dice()
    reseed(dice, operator.index(seed), operator.index(game))  # NumPy's integers would overflow
    return dice


@rule
def reseed(dice: Dice, seed: int, game: int) -> None:
    """Each game number has a stream of its own, so any one game can be played again."""
    dice.a = game & WORD
    dice.b = seed & WORD
    dice.c = (seed >> 32) & WORD
    dice.counter = 1
    for _ in range(WARM_UP):
        draw(dice)


@rule
def draw(dice: Dice) -> int:
    """The next 32 bits."""
    drawn = (dice.a + dice.b + dice.counter) & WORD
    dice.counter = (dice.counter + 1) & WORD
    dice.a = dice.b ^ (dice.b >> 9)
    dice.b = (dice.c + (dice.c << 3)) & WORD
    dice.c = (((dice.c << 21) | (dice.c >> 11)) + drawn) & WORD
    return drawn


def loaded(drawn: int) -> Dice:
    """Dice whose next draw is this one."""
    return Dice(a=drawn)


@rule
def share(drawn: int, count: int) -> int:
    """Which of `count` equal shares of all draws this one falls in."""
    # drawn * count >> 32, by halves, so that a small count never needs more than 32 bits.
    return ((drawn >> 16) * count + ((drawn & 0xFFFF) * count >> 16)) >> 16


@rule
def rest(drawn: int, count: int) -> int:
    """Where in its `share` a draw falls: a second draw, `count` times as coarse."""
    return (drawn * count) & WORD


@rule
def below(dice: Dice, count: int) -> int:
    """One of 0 to count - 1, each as likely as another to within count / 2**32."""
    return share(draw(dice), count)
