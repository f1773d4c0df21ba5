"""The bots by number, as compiled playouts and the table both call them."""

from gunslick.core.dice import share
from gunslick.core.rule import rule
from gunslick.slade.bots.deputy import deputy_move
from gunslick.slade.rules.marbles import Which, count, nth
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import Rules, State

BOTS = ("random", "deputy", "marshal")
DEPUTY, MARSHAL = BOTS.index("deputy"), BOTS.index("marshal")


@rule
def random_move(choices: Which, luck: int) -> Which:
    """`luck` is a draw of the dice."""
    return nth(choices, share(luck, count(choices)))


@rule
def choose(rules: Rules, state: State, bot: int, luck: int) -> Which:
    """For any bot but the marshal, who has a package of his own."""
    choices = movable(rules, state)
    return deputy_move(rules, state, choices) if bot == DEPUTY else random_move(choices, luck)
