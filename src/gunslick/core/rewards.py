"""What a finished game is worth to each seat."""

from collections.abc import Sequence


def rewards(seats: Sequence[str], winners: Sequence[str]) -> list[float]:
    """Each winner gains 1, and the losers share the cost, so that the sum is 0."""
    loss = -len(winners) / (len(seats) - len(winners))
    return [1.0 if seat in winners else loss for seat in seats]
