"""A volley's odds for those who measure on a real table: `gunslick odds` and the umpire's pad."""

from gunslick.core.game import Json
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL, Terms
from gunslick.showdown.text.odds import told


def reckoning(terms: Terms, *, allowed: bool) -> Json:
    percent = min(max(sum(terms), 0), HIGHEST_ROLL)
    return {"percent": percent, "allowed": allowed, "terms": told(terms)}
