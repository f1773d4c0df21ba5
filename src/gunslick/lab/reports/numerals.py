"""An estimate as people read it."""

import math

from gunslick.lab.statistics import Estimate

MOST_DECIMALS = 4


def spelt(estimate: Estimate | None) -> tuple[str, str]:
    """The value and its interval, with as many decimals as the interval's width warrants."""
    if estimate is None or estimate.value is None:
        return "-", ""
    low, high, unit = estimate.low, estimate.high, estimate.unit
    scale = 100 if unit in ("share", "points") else 1
    width = 0 if low is None or high is None else (high - low) * scale
    decimals = min(max(math.ceil(-math.log10(width / 4)), 1), MOST_DECIMALS) if width else 1
    if unit == "share":  # the same in a whole column, whose cases are the same
        decimals = max(1, math.ceil(math.log10(estimate.cases) / 2 - 1.5))
    decimals = 0 if unit == "whole" else decimals
    form = f"{'+' * (unit == 'points')}z,.{decimals}f"
    pattern = {"share": "{}%", "points": "{} points", "dollars": "${}"}.get(unit, "{}")
    number = pattern.format(format(estimate.value * scale, form))
    if low is None or high is None:
        return number, ""
    to = " to " if unit == "points" else "-"  # only points have signs
    return number, f"({low * scale:{form}}{to}{high * scale:{form}})"
