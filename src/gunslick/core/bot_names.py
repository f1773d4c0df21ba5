"""The names of our bots. A marshal's may have a budget of playouts: `marshal@200`."""

from collections.abc import Sequence
from typing import NamedTuple

from gunslick.core.errors import GunslickError
from gunslick.core.wording import listed, quoted, unknown

MARSHAL = "marshal"
MOST_PLAYOUTS = 100_000


class BotName(NamedTuple):
    kind: str
    playouts: int | None = None

    def __str__(self) -> str:
        return self.kind if self.playouts is None else f"{self.kind}@{self.playouts}"


def split_name(name: str) -> BotName:
    """For one that `read_name` has spelt. Any other is its own kind."""
    kind, _, budget = name.partition("@")
    return BotName(kind, int(budget)) if kind == MARSHAL and budget.isdecimal() else BotName(name)


def is_a_marshal(name: object) -> bool:
    return isinstance(name, str) and split_name(name).kind == MARSHAL


def read_name(
    given: object, known: Sequence[str], what: str = "bot", most: int = MOST_PLAYOUTS
) -> str:
    """Its standard spelling, or an error that lists the right names."""
    kind, at, budget = (part.strip() for part in str(given).lower().partition("@"))
    if not isinstance(given, str) or kind not in known:
        problem = unknown(what, kind if at and kind else given, known)
        choices = f" Choose from {listed(known, 'or')}" if problem.endswith("?") else ""
        raise GunslickError(problem + choices)
    if not at:
        return kind
    if kind != MARSHAL:
        raise GunslickError(f"{quoted(given)}: Only the marshal takes a budget, as in marshal@200")
    if not (budget.isdecimal() and len(budget) < 10 and 1 <= int(budget) <= most):
        raise GunslickError(f"{quoted(given)}: A budget is from 1 to {most:,} playouts")
    return str(BotName(kind, int(budget)))
