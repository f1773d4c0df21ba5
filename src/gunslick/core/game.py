"""What a game offers to a match. One `Game` is one set of options; it never changes."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from gunslick.core.bot_names import split_name
from gunslick.core.dice import Dice
from gunslick.core.events import Event, Log
from gunslick.core.judge import Judge

Json: TypeAlias = dict[str, Any]
S = TypeVar("S")

CHANCE = "chance"

# What a marshal does in a set-up that he has yet to study.
Unprepared: TypeAlias = Literal["wait", "prepare meanwhile", "do without"]


@dataclass(frozen=True)
class Occasion:
    """What a marshal is told besides the position. Other bots have no use for it."""

    seed: int = 0  # the same for a whole game, and no rival's to know: he draws his plan with it
    playouts: int | None = None  # for a decision, if not his usual number
    capped: bool = False  # at his usual number, whatever is asked
    unprepared: Unprepared = "wait"

    def budget(self, usual: int) -> int:
        asked = self.playouts or usual
        return min(asked, usual) if self.capped else asked

    def of(self, bot: str) -> "tuple[str, Occasion]":
        """The kind of bot that a name stands for, and this with the name's budget."""
        kind, playouts = split_name(bot)
        return kind, self if playouts is None else replace(self, playouts=playouts)


ANY_OCCASION = Occasion()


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

    def known(self, state: S, seat: str | None, /) -> S:
        """The state less all that the seat may not know."""

    def guess(self, known: S, dice: Dice, /) -> S:
        """A whole state that would look like this."""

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

    def suggest(self, state: S, bot: str, dice: Dice, occasion: Occasion = ANY_OCCASION) -> str:
        """Only asked when a seat is to act, and for a name that `read_name` has spelt."""

    def is_prepared(self) -> bool:
        """Whether the marshal has nothing left to study in this set-up. It may load his code."""

    def prepare(self) -> None:
        """Let him study it, for this process and later ones."""

    def judge(self) -> Judge[S]:
        """The first call in a process loads compiled code, or compiles it."""


def pick(chances: Mapping[str, float], rng: random.Random) -> str:
    """One of chance's moves, each as likely as it is said to be."""
    [move] = rng.choices(list(chances), list(chances.values()))
    return move
