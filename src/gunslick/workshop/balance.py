"""Whether a town is fair, in figures and in plain words."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gunslick.core.wording import within
from gunslick.lab.statistics import Z

FAIR_GAP = 0.05  # between the shares of the best gang and the worst
STRONG_LAW, WEAK_LAW = 0.6, 0.05
OFTEN, SELDOM = 0.25, 0.1


class Verdict(NamedTuple):
    fair: bool | None  # None if the games leave it open
    headline: str
    remarks: list[str]


def verdict(
    games: int, gangs: Sequence[tuple[str, int]], law: int | None, endings: Mapping[str, int]
) -> Verdict:
    """Gangs come with their wins. The law plays another game, so it is not held to their share."""
    remarks = []
    if law is not None and law > STRONG_LAW * games:
        remarks.append(f"The law wins {law / games:.0%}. Give it fewer men or cards.")
    if law is not None and law < WEAK_LAW * games:
        remarks.append("The law hardly ever wins. Give it more men or cards, or a posse.")
    if (late := endings.get("sundown", 0)) > OFTEN * games:
        remarks.append(
            f"{late / games:.0%} of games last until sundown. "
            "Try more bounds, or a shorter way from the gold to the exit."
        )
    if endings.get("gold", 0) < SELDOM * games:
        remarks.append("The gold seldom gets out.")

    ranked = sorted(gangs, key=lambda gang: gang[1])
    (worst, fewest), (best, most) = ranked[0], ranked[-1]
    if most < WEAK_LAW * games:
        return Verdict(None, "There is no telling: the gangs hardly ever win.", remarks)
    gap = (most - fewest) / games
    # Both shares come from the same games. One more win each keeps a few games from seeming sure.
    margin = Z * math.sqrt(((most + fewest + 2) / games - gap**2) / games)
    lead = f"{gap * 100:.0f} points"
    if gap + margin <= FAIR_GAP:
        return Verdict(True, f"Fair: the gangs are within {FAIR_GAP * 100:.0f} points.", remarks)
    if gap - margin <= FAIR_GAP:
        return Verdict(None, f"Too close to call: the gap between the gangs is {lead}.", remarks)
    advice = f"Give {within(worst)} another card, or a start nearer the gold."
    headline = f"Not fair: it favours {within(best)} over {within(worst)} by {lead}."
    return Verdict(False, headline, [advice, *remarks])
