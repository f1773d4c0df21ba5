"""A volley's odds for those who measure on a real table: `gunslick odds` and the umpire's pad."""

from collections.abc import Sequence

from gunslick.core.game import Json
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL

TERMS = ("weapon", "range", "rounds", "shelter", "wounds")  # in the order of `gunfire.terms`


def reckoning(terms: Sequence[int], *, allowed: bool) -> Json:
    percent = min(max(sum(terms), 0), HIGHEST_ROLL)
    return {"percent": percent, "allowed": allowed, "terms": dict(zip(TERMS, terms, strict=True))}
