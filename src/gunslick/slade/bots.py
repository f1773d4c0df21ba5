"""The bots by number, as compiled playouts and the table both call them."""

from gunslick.core.dice import share
from gunslick.core.rule import rule
from gunslick.slade.deputy import deputy_move
from gunslick.slade.marbles import Which, count, nth
from gunslick.slade.moves import movable
from gunslick.slade.state import Rules, State

BOTS = ("random", "deputy")
DEPUTY = BOTS.index("deputy")


@rule
def random_move(choices: Which, luck: int) -> Which:
    """`luck` is a draw of the dice."""
    return nth(choices, share(luck, count(choices)))


@rule
def choose(rules: Rules, state: State, bot: int, luck: int) -> Which:
    choices = movable(rules, state)
    return deputy_move(rules, state, choices) if bot == DEPUTY else random_move(choices, luck)
