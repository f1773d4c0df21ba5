"""What a game offers to a match. One `Game` is one set of options; it never changes."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from gunslick.core.dice import Dice
from gunslick.core.events import Event, Log
from gunslick.core.judge import Judge

Json: TypeAlias = dict[str, Any]
S = TypeVar("S")

CHANCE = "chance"


class Game(Protocol[S]):
    name: str
    rules_version: int
    seats: tuple[str, ...]
    teams: tuple[tuple[str, ...], ...]  # the seats that win together
    bots: tuple[str, ...]

    def options(self) -> Json:
        """All that is needed to set the same game up again, on any machine."""

    def board(self) -> Json:
        """What lies on the table and never moves."""

    def start(self, log: Log) -> S: ...

    def to_act(self, state: S) -> str | None: ...

    def legal(self, state: S) -> list[str]:
        """The moves of the seat to act. Only asked when a seat is to act."""

    def chances(self, state: S, /) -> dict[str, float]:
        """Only asked when chance is to act."""

    def apply(self, state: S, words: Sequence[str], log: Log) -> str:
        """Make the move and return its standard spelling, or raise IllegalMove."""

    def view(self, state: S, seat: str | None, /) -> Json: ...

    def tell(
        self, events: Sequence[Event], seat: str | None, names: Mapping[str, str], /
    ) -> list[Json]:
        """The events of one move that this seat may know, each with a `kind` and a `text`."""

    def winners(self, state: S) -> tuple[str, ...]: ...

    def contenders(self, state: S, /) -> Sequence[str]:
        """The seats that the rules still let win."""

    def settle(self, state: S, left: Sequence[str], last: list[Event], log: list[Event], /) -> None:
        """End the game now, or end it anew, so that only a seat that is left can win.

        What no longer holds is struck from `last`, the events of the last move.
        """

    def title(self, seat: str, names: Mapping[str, str], /) -> str:
        """What a sentence calls the seat."""

    def suggest(self, state: S, bot: str, dice: Dice) -> str:
        """Only asked when a seat is to act, and for one of `bots`."""

    def judge(self) -> Judge[S]:
        """The first call in a process loads compiled code, or compiles it."""


def pick(chances: Mapping[str, float], rng: random.Random) -> str:
    """One of chance's moves, each as likely as it is said to be."""
    [move] = rng.choices(list(chances), list(chances.values()))
    return move
