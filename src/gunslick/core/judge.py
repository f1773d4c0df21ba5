"""What a game offers to the coach: winning chances, and how far to trust them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypeVar

S_contra = TypeVar("S_contra", contravariant=True)

Source: TypeAlias = Literal["exact", "network", "playouts"]

HINT_PLAYOUTS = 4000
BAR_PLAYOUTS = 600
# Common random numbers: with one seed, a figure changes only when the position does.
SEED = 1


@dataclass(frozen=True, slots=True)
class Rating:
    """Each seat's chance to win, from 0 to 1. Partners have the same, and a draw is nobody's."""

    chances: Mapping[str, float]
    error: float  # one standard error of a chance; 0 if it is exact
    source: Source
    draw: float = 0  # the chance of one, in a game where it is worth playing for

    def worth(self, seat: str) -> float:
        """A draw is worth as much as an equal chance with every other seat."""
        return self.chances[seat] + self.draw / len(self.chances)


@dataclass(frozen=True, slots=True)
class RatedMove:
    move: str
    rating: Rating  # of the game once the move is made
    # One standard error of the mover's gap to the best move. Moves are rated with the same luck,
    # so it is smaller than the errors of the two ratings suggest.
    gap_error: float


class Judge(Protocol[S_contra]):
    """Making one may compile for a minute. After that, any thread may ask it at any time.

    `playouts` is the most that one answer may cost, where it comes from playouts, which the
    deputies play. The same `seed` gives the same answer, and the same luck to like positions.
    """

    def rate(self, state: S_contra, seat: str | None, playouts: int, seed: int, /) -> Rating:
        """At any point of a game, and only from what the seat knows. None is a spectator."""

    def may_rank(self, state: S_contra, seat: str | None, /) -> bool:
        """Whether a seat is to choose a move, and knows neither more nor less than this one."""

    def rank(
        self, state: S_contra, playouts: int, seed: int, moves: Sequence[str] | None = None, /
    ) -> list[RatedMove]:
        """Best first by `Rating.worth`, and only from what the seat to act knows.

        Given lawful `moves`, it rates just those, each as closely as the others. Without, it
        finds the moves worth making by itself.
        """

    def in_the_spirit_of(self, state: S_contra, move: str, /) -> "Judge[S_contra]":
        """If the move belongs to a known plan, a judge who has its maker keep to that plan."""

    def second_opinions(self, state: S_contra, /) -> "Sequence[Judge[S_contra]]":
        """One for each other good way in which the seat to act might play on."""


def as_it_stands(judge: Judge[S_contra], state: S_contra, seat: str | None) -> Rating:
    """Before a move it is the rating after the best one, unless that would tell a secret."""
    if judge.may_rank(state, seat):
        return judge.rank(state, HINT_PLAYOUTS, SEED)[0].rating
    return judge.rate(state, seat, BAR_PLAYOUTS, SEED)
