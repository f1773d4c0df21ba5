"""A batch of games' outcomes, summed."""

import numpy as np

from gunslick.jit.packing import Rows
from gunslick.lab.totals import Counts, moments
from gunslick.showdown.adapters import liveliness
from gunslick.showdown.bots.outcome import Shot
from gunslick.showdown.rules.goals import subjects, worth
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Status
from gunslick.showdown.rules.town import GoalKind, Town


def counts_of(town: Town, outcomes: Rows) -> dict[str, Counts]:
    return {
        "bounds": np.bincount(outcomes["bounds"]),
        **liveliness.counts_of(town, outcomes),
        **_of_men(town, outcomes),
        **_of_goals(town, outcomes),
        **_of_loot(town, outcomes),
    }


def _bits(masks: Counts, width: int) -> Counts:
    """A row for each game."""
    return masks[:, None] >> np.arange(width) & 1


def _of_men(town: Town, outcomes: Rows) -> dict[str, Counts]:
    counts = {
        "carried": _bits(outcomes["carriers"], town.men).sum(axis=0),
        "got_out": _bits(outcomes["bringers"], town.men).sum(axis=0),
        "shots home": outcomes["shots_home"].sum(axis=0),
    }
    for status in Status:
        counts[status.name.lower()] = (outcomes["status"][:, : town.men] == status).sum(axis=0)
    for man in range(town.men):
        counts[f"volleys {man}"] = np.bincount(outcomes["volleys"][:, man])
        counts[f"hits {man}"] = np.bincount(outcomes["hits"][:, man])
    for shot in Shot:
        counts[f"shots {shot}"] = np.bincount(outcomes["shots"][:, shot])
    return counts


def _of_goals(town: Town, outcomes: Rows) -> dict[str, Counts]:
    met = outcomes["met"][:, : town.goal_count]
    full = [town.bounds if goal.kind == GoalKind.HOLD else subjects(goal) for goal in town.goals]
    counts = {"met": (met != 0).sum(axis=0), "met in full": (met == full).sum(axis=0)}
    for side in range(town.sides):
        counts[f"points {side}"] = moments(outcomes["points"][:, side])
    for number, goal in enumerate(town.goals):
        if goal.kind == GoalKind.HOLD:
            points = met[:, number] * worth(town, goal, NONE)
        else:
            worths = [worth(town, goal, each) for each in range(subjects(goal).bit_length())]
            points = _bits(met[:, number], len(worths)) @ np.array(worths, np.int64)
        counts[f"goal {number}"] = moments(points)
    return counts


def _of_loot(town: Town, outcomes: Rows) -> dict[str, Counts]:
    gone_with = outcomes["gone_with"][:, : town.pieces]
    there, brought = gone_with == NONE, _bits(outcomes["brought"], town.pieces) == 1
    to_bring = [number for number, goal in enumerate(town.goals) if goal.kind == GoalKind.BRING]
    scored = _bits(np.bitwise_or.reduce(outcomes["met"][:, to_bring], axis=1), town.pieces) == 1
    fates = {
        "moved": _bits(outcomes["moved"], town.pieces),
        **{f"brought {side}": brought & (gone_with == side) for side in range(town.sides)},
        "taken along": ~there & ~brought,
        "unopposed": there & scored,
        "stayed": there & ~scored,
    }
    return {name: games.sum(axis=0) for name, games in fates.items()}
