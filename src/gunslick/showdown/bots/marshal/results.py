"""What playouts came to, and what that is worth to a side."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gunslick.jit.packing import Rows
from gunslick.showdown.bots.marshal.contest import Worths
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import Town, has_gold

POINTS = 0.02  # of a win: the most that a lead on points adds, or that falling behind takes away


class Results(NamedTuple):
    """Each has an entry for each playout."""

    winners: NDArray[np.int64]  # a side or NONE
    margins: NDArray[np.int64]  # the points of the side that is played for, less its best rival's


class Watched(NamedTuple):
    results: Results
    outcomes: Rows
    heat: Any  # packed


def draws(town: Town, results: Results) -> NDArray[np.bool_]:
    """Where nobody gets the gold, every side has failed: that is no draw worth playing for."""
    drawn: NDArray[np.bool_] = (results.winners == NONE) & (not has_gold(town))
    return drawn


def shares(town: Town, results: Results, side: int) -> Worths:
    """Of a win. A draw is worth as much as an equal chance with every other side."""
    return np.asarray((results.winners == side) + draws(town, results) / town.sides)


def worths(town: Town, results: Results, side: int) -> Worths:
    """Points tell apart moves that win as often, so he plays on when all looks won or lost."""
    if has_gold(town):
        return shares(town, results, side)
    unit = max(1, *(goal.points for goal in town.goals))
    leads = results.margins / (np.abs(results.margins) + unit)
    return np.asarray(shares(town, results, side) + POINTS * leads)


def scores_more(one: Worths, other: Worths) -> bool:
    """Whether they differ in points alone, and never for the worse. No error can show so little."""
    return bool(((one >= other) & (one - other < 2 * POINTS)).all())
