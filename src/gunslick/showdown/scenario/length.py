"""About how long people take over a scene. docs/book.md has the method."""

from gunslick.showdown.scenario.prepared import Scenario

SECONDS_A_DECISION = 10


def decisions(scenario: Scenario) -> float:
    cards = sum(man.cards for _, man in scenario.cast.roster)
    return cards * scenario.document.rules.bounds / 2


def minutes(scenario: Scenario) -> float:
    return decisions(scenario) * SECONDS_A_DECISION / 60


def rounded(length: float) -> int:
    """No finer than the estimate is."""
    step = 5 if length < 60 else 15
    return max(step, step * round(length / step))
