"""Whether a town is fair, in figures and in plain words."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gunslick.core.wording import within
from gunslick.lab.statistics import share

# The best gang's wins to each of the worst's, at most. A gap in points would flatter a town
# with four gangs or a strong law, where every share is small.
GRADES = {"fair": 1.2, "slight": 1.5, "clear": 2, "lopsided": math.inf}
HEADLINES = {
    "slight": "Nearly fair, with an edge for",
    "clear": "Uneven, in favour of",
    "lopsided": "Lopsided, in favour of",
}
STRONG_LAW, WEAK_LAW = 0.6, 0.05
OFTEN, SELDOM = 0.25, 0.1


class Verdict(NamedTuple):
    grade: str  # one of GRADES, or "open"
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
    return _graded(games, gangs, "gang", "a start nearer the gold", remarks)


def verdict_on_all(games: int, sides: Sequence[tuple[str, int]]) -> Verdict:
    """For a scene with goals, or with one gang: the law is then a side like any other."""
    drawn, remarks = games - sum(wins for _, wins in sides), []
    if drawn > SELDOM * games:
        cure = "Try more bounds, or points that cannot come out level."
        remarks.append(f"{drawn / games:.0%} of games are drawn. {cure}")
    return _graded(games, sides, "side", "an easier task", remarks)


def _graded(
    games: int, rivals: Sequence[tuple[str, int]], kind: str, cure: str, remarks: list[str]
) -> Verdict:
    ranked = sorted(rivals, key=lambda rival: rival[1])
    (worst, fewest), (best, most) = ranked[0], ranked[-1]
    if most < WEAK_LAW * games:
        return Verdict("open", f"There is no telling: the {kind}s hardly ever win.", remarks)
    lead = share(most, most + fewest)
    assert lead.low is not None and lead.high is not None  # noqa: PT018
    least, grade, greatest = map(_grade, (lead.low, most / (most + fewest), lead.high))
    if greatest - least > 1:
        return Verdict("open", "Too few games to tell.", remarks)

    best, worst = within(best), within(worst)
    odds = f"{10 * most / fewest:.0f} wins for every 10 by" if fewest else "not one win for"
    name = list(GRADES)[grade]
    if least != greatest:
        remarks.append("This is near the line between two verdicts, and more games may move it.")
    if name == "fair":
        return Verdict(name, f"Fair: no {kind} has an edge worth mending.", remarks)
    advice = f"To even it, try more cards, a better gun or {cure} for {worst}."
    return Verdict(name, f"{HEADLINES[name]} {best}: {odds} {worst}.", [advice, *remarks])


def _grade(lead: float) -> int:
    """From the best gang's share of the games that it or the worst won."""
    return sum(lead > ratio * (1 - lead) for ratio in list(GRADES.values())[:-1])
