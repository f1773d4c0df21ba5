"""Estimates with 95% confidence intervals, and the tables that they stand in."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gunslick.lab.totals import Counts, read_moments

CONFIDENCE = 0.95
UPPER = (1 + CONFIDENCE) / 2
Z = NormalDist().inv_cdf(UPPER)

# A share is a fraction of 1, and so are points, which are a difference of shares.
Unit: TypeAlias = Literal["share", "points", "number", "whole", "dollars"]


class Estimate(NamedTuple):
    """The value is None if there is no case to go by, and the bounds if there are too few."""

    value: float | None
    low: float | None
    high: float | None
    cases: int
    unit: Unit


class Row(NamedTuple):
    label: str
    cells: Mapping[str, Estimate]  # by column


@dataclass(frozen=True)
class Figures:
    """Rows and columns have keys for programs, and labels for people."""

    key: str
    title: str
    columns: Mapping[str, str]
    rows: Mapping[str, Row]
    note: str = ""


def listing(
    key: str, title: str, column: str, rows: Mapping[str, tuple[str, Estimate]], note: str = ""
) -> Figures:
    """A table of one column."""
    cells = {row: Row(label, {"value": estimate}) for row, (label, estimate) in rows.items()}
    return Figures(key, title, {"value": column}, cells, note)


def share(count: float, cases: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not cases:
        return Estimate(None, None, None, 0, "share")
    count, cases = float(count), int(cases)
    middle = (count + Z**2 / 2) / (cases + Z**2)
    margin = Z * math.sqrt(count * (cases - count) / cases + Z**2 / 4) / (cases + Z**2)
    low, high = middle - margin if count else 0.0, middle + margin if count < cases else 1.0
    return Estimate(count / cases, low, high, cases, "share")


def mean(histogram: Counts, unit: Unit = "number", scale: float = 1, shift: int = 0) -> Estimate:
    """Item n of the histogram counts the value (n + shift) * scale."""
    counted = [(value + shift, count) for value, count in enumerate(histogram.tolist()) if count]
    cases, total, squares = (sum(v**power * count for v, count in counted) for power in range(3))
    return _student(cases, total, squares, unit, scale, shift)


def mean_of(moments: Counts) -> Estimate:
    return _student(*read_moments(moments), "number", 1, 0)


def _student(
    cases: int, total: int, squares: int, unit: Unit, scale: float, least: int
) -> Estimate:
    from scipy.special import stdtrit  # slow to import, and workers do without

    if cases < 2:
        return Estimate(total * scale if cases else None, None, None, cases, unit)
    error = math.sqrt((cases * squares - total**2) / (cases**2 * (cases - 1)))
    value, margin = total / cases * scale, float(stdtrit(cases - 1, UPPER)) * error * scale
    low = max(value - margin, least * scale)
    return Estimate(value, low, value + margin, cases, unit)


def sums_for_ratio(parts: Counts, wholes: Counts) -> Counts:
    """Each has an item for each game."""
    terms = np.column_stack([np.ones_like(parts), parts, wholes])
    return np.asarray(terms.T @ terms).ravel()


def ratio(sums: Counts) -> Estimate:
    """A share of things that come in clusters, one to a game. The delta method gives its error."""
    (games, parts, wholes), (_, parts_2, both), (_, _, wholes_2) = sums.reshape(3, 3).tolist()
    if not wholes or games < 2:
        return Estimate(parts / wholes if wholes else None, None, None, games, "share")
    value = parts / wholes
    scatter = max(0, parts_2 - 2 * value * both + value**2 * wholes_2)
    margin = Z * math.sqrt(scatter * games / (games - 1)) / wholes
    return Estimate(value, max(0.0, value - margin), min(1.0, value + margin), games, "share")


def median(histogram: Counts) -> Estimate:
    """Its interval lies between two ranks, and so assumes no distribution."""
    cases = int(histogram.sum())
    margin = Z / 2 / math.sqrt(cases)
    if margin >= 0.5:
        return Estimate(quantile(histogram, 0.5), None, None, cases, "whole")
    value, low, high = (quantile(histogram, 0.5 + step) for step in (0, -margin, margin))
    return Estimate(value, low, high, cases, "whole")


def quantile(histogram: Counts, fraction: float) -> int:
    """The least value that this fraction of the cases do not exceed."""
    return int(np.searchsorted(histogram.cumsum(), fraction * histogram.sum()))
