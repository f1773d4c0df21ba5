"""Which house rules the marshal's network knows. Asking loads nothing of him."""

from gunslick.slade.options import Options, Switches
from gunslick.slade.rules.state import Rules
from gunslick.slade.setup import rules_of

PLAYOUTS = 2_000  # of a marshal's decision, under rules that he has not learnt

_USUAL = rules_of(Options())
_LEARNT = Switches.model_fields.keys() - {"marbles", "partner_safe"}


def has_learnt(rules: Rules) -> bool:
    """The marshal's network knows the usual rules, with any number of marbles."""
    return not (rules.partners and rules.partner_safe) and all(
        getattr(rules, switch) == getattr(_USUAL, switch) for switch in _LEARNT
    )
