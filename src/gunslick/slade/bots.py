"""The bots by number, as compiled playouts and the table both call them."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.slade.board import among
from gunslick.slade.deputy import deputy_move
from gunslick.slade.moves import movable
from gunslick.slade.state import PASS, Rules, State

BOTS = ("random", "deputy")
DEPUTY = BOTS.index("deputy")


@rule
def random_move(rules: Rules, choices: int, dice: Dice) -> int:
    count = 0
    for marble in range(rules.marbles):
        count += among(choices, marble)
    skip = below(dice, count)
    for marble in range(rules.marbles):
        skip -= among(choices, marble)
        if skip < 0:
            return marble
    return PASS


@rule
def choose(rules: Rules, state: State, bot: int, dice: Dice) -> int:
    choices = movable(rules, state)
    if bot == DEPUTY:
        return deputy_move(rules, state, choices)
    return random_move(rules, choices, dice)
