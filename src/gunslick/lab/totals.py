"""What games add up to. Whole numbers only, so the order of adding makes no difference."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Counts: TypeAlias = NDArray[np.int64]
NO_COUNTS: Counts = np.zeros(0, np.int64)
DIGIT, DIGITS = 14, 4  # the bits in one, and how many a value of `moments` may have


class Played(NamedTuple):
    """Games as an adapter hands them in. Each column has an item for each game."""

    winners: Counts  # a mask of seats
    first: Counts  # the seat that began
    ending: Counts  # by its place in the adapter's endings
    length: Counts
    # Anything else, already summed: a histogram, or a count for each man or square.
    counts: Mapping[str, Counts]


class Extreme(NamedTuple):
    length: int
    game: int


@dataclass(frozen=True)
class Totals:
    """Its size depends on the range of the values counted, not on the number of games."""

    games: int = 0
    counts: Mapping[str, Counts] = field(default_factory=dict)
    shortest: Extreme | None = None
    longest: Extreme | None = None

    def __getitem__(self, name: str) -> Counts:
        return self.counts.get(name, NO_COUNTS)

    def __add__(self, other: "Totals") -> "Totals":
        extremes = [e for t in (self, other) for e in (t.shortest, t.longest) if e]
        return Totals(
            self.games + other.games,
            {name: _sum(self[name], other[name]) for name in {**self.counts, **other.counts}},
            min(extremes, default=None),
            min(extremes, key=lambda extreme: (-extreme.length, extreme.game), default=None),
        )


def by_seating(seating: int) -> str:
    """The name of the histogram of winners in the games with this seating."""
    return f"winners, seating {seating}"


def by_first(seat: int) -> str:
    """The name of the histogram of winners in the games that this seat began."""
    return f"winners, seat {seat} first"


def totals_of(played: Played, numbers: range, seating: int) -> Totals:
    counts = {
        **played.counts,
        "winners": np.bincount(played.winners),
        "ending": np.bincount(played.ending),
        "length": np.bincount(played.length),
    }
    counts[by_seating(seating)] = counts["winners"]
    for seat in range(played.first.max() + 1):
        counts[by_first(seat)] = np.bincount(played.winners[played.first == seat])
    shortest, longest = (
        Extreme(int(played.length[index]), numbers[index])
        for index in (played.length.argmin(), played.length.argmax())
    )
    return Totals(len(numbers), counts, shortest, longest)


def meeting(masks: Counts, mask: int) -> int:
    """From a histogram of masks: how many have a bit in common with this one."""
    return int(masks[np.arange(len(masks)) & mask != 0].sum())


def moments(values: Counts) -> Counts:
    """The cases, sum and sum of squares of values that are too far apart for a histogram.

    They are kept as products of digits, so that no run of games overflows.
    """
    digits = values[:, None] >> DIGIT * np.arange(DIGITS) & (1 << DIGIT) - 1
    terms = np.column_stack([np.ones_like(values), digits])
    return (terms.T @ terms).ravel()


def read_moments(packed: Counts) -> tuple[int, int, int]:
    products = packed.astype(object).reshape(DIGITS + 1, DIGITS + 1)
    weights = np.array([0, *(1 << DIGIT * place for place in range(DIGITS))], object)
    return products[0, 0], products[0] @ weights, weights @ products @ weights


def _sum(some: Counts, more: Counts) -> Counts:
    total = np.zeros(max(len(some), len(more)), np.int64)
    total[: len(some)] += some
    total[: len(more)] += more
    return total
