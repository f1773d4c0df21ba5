"""The bots by number, as compiled playouts and the table both call them."""

from gunslick.core.dice import share
from gunslick.core.rule import rule
from gunslick.slade.bots.deputy import deputy_move
from gunslick.slade.options import Options, Switches
from gunslick.slade.rules.marbles import Which, count, nth
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import Rules, State
from gunslick.slade.setup import rules_of

BOTS = ("random", "deputy", "marshal")
DEPUTY, MARSHAL = BOTS.index("deputy"), BOTS.index("marshal")
PLAYOUTS = 2_000  # of a marshal's decision, under rules that he has not learnt

_USUAL = rules_of(Options())
_LEARNT = Switches.model_fields.keys() - {"marbles", "partner_safe"}


def has_learnt(rules: Rules) -> bool:
    """The marshal's network knows the usual rules, with any number of marbles."""
    return not (rules.partners and rules.partner_safe) and all(
        getattr(rules, switch) == getattr(_USUAL, switch) for switch in _LEARNT
    )


@rule
def random_move(choices: Which, luck: int) -> Which:
    """`luck` is a draw of the dice."""
    return nth(choices, share(luck, count(choices)))


@rule
def choose(rules: Rules, state: State, bot: int, luck: int) -> Which:
    """For any bot but the marshal, who has a package of his own."""
    choices = movable(rules, state)
    return deputy_move(rules, state, choices) if bot == DEPUTY else random_move(choices, luck)
