"""What the tests of the simulator share."""

import numpy as np

import gunslick

# Races of about 60 spins.
SHORT = {"track": 24, "marbles": 1}
BRIEF = {"rules.bounds": 2}


def figures(report):
    """All of a report but its timing."""
    return {**report.as_json(), "seconds": None}


def counts(totals):
    trimmed = {name: np.trim_zeros(count, "b").tolist() for name, count in totals.counts.items()}
    return totals.games, totals.shortest, totals.longest, trimmed


def races(games, seats=None, **more):
    return gunslick.simulate("slade", games, seats, **{"rules": SHORT, **more})


def eager(_view, legal, _rng):
    return legal[-1]


def fickle(_view, legal, rng):
    return rng.choice(legal)
