"""How lively a study's showdowns were, in the manner of Ludii's measures of a game."""

import math

import numpy as np

from gunslick.jit.packing import Rows
from gunslick.lab.statistics import (
    Estimate,
    Figures,
    Row,
    listing,
    mean,
    median,
    ratio,
    share,
    sums_for_ratio,
)
from gunslick.lab.totals import Counts, Totals
from gunslick.showdown.bots.liveliness import EARLY
from gunslick.showdown.bots.outcome import blank_heat
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.geometry import TENTHS
from gunslick.showdown.rules.town import Town, has_gold
from gunslick.showdown.scenario.prepared import Scenario

NEAR = 8  # inches


def counts_of(town: Town, outcomes: Rows) -> dict[str, Counts]:
    lively = outcomes["liveliness"]
    waits, cards = lively["early_waits"], lively["early_cards"]
    counts = {
        "action": np.bincount(np.where(lively["start"], lively["start"], outcomes["cards"])),
        "lead changes": np.bincount(lively["lead_changes"]),
        "early waits": sums_for_ratio(waits.sum(axis=1), cards.sum(axis=1)),
    }
    for side in range(town.sides):
        counts[f"early waits {side}"] = sums_for_ratio(waits[:, side], cards[:, side])
        counts[f"waits {side}"] = sums_for_ratio(lively["waits"][:, side], lively["cards"][:, side])
    return counts


def liveliness(scenario: Scenario, totals: Totals) -> Figures:
    town = scenario.town
    fired, spot = crowded(town, totals, "shots_from")
    rows = {
        "action": ("Card of the first shot or theft, median", median(totals["action"])),
        "waits": ("Early cards spent waiting", ratio(totals["early waits"])),
        "fired_from": (f"Shots fired within {NEAR} inches of one spot", fired),
        "fired_at": ("The same, by where the target was", crowded(town, totals, "shots_at")[0]),
        "lead_changes": ("Changes of the lead in a game", mean(totals["lead changes"])),
    }
    lead = "the gang that last moved the gold" if has_gold(town) else "the side ahead on points"
    note = f"The lead is with {lead}, and at the end with the winner."
    if fired.value is not None:
        note = f"Most shots were fired round {spot}. {note}"
    return listing("liveliness", "Liveliness", "Figure", rows, note)


def waiting(scenario: Scenario, totals: Totals) -> Figures:
    sides = scenario.cast.sides
    rows = {
        key: Row(
            name, {"early": ratio(totals[f"early waits {n}"]), "all": ratio(totals[f"waits {n}"])}
        )
        for n, (key, name) in enumerate(zip(sides.ids, sides.names, strict=True))
    }
    note = (
        f"Of the cards on which a man could act. Early is in the first {EARLY} bounds. "
        "To aim again counts as waiting, and a rider can do little else until he gets down."
    )
    return Figures("waits", "Cards spent waiting", {"early": "Early", "all": "In all"}, rows, note)


def crowded(town: Town, totals: Totals, grid: str) -> tuple[Estimate, str]:
    """The largest share of the shots that is near any one square, and where that is.

    A game's shots cluster, so the interval counts each game, and not each shot, as one case.
    """
    from scipy.signal import fftconvolve  # slow to import, and workers do without

    heat = blank_heat(town)
    shots = totals[grid].reshape(heat.rows, heat.columns)
    reach = NEAR * TENTHS / heat.cell
    span = min(math.floor(reach), max(shots.shape))
    down, across = np.ogrid[-span : span + 1, -span : span + 1]
    near = fftconvolve(shots, down**2 + across**2 <= reach**2, "same").round()
    row, column = np.unravel_index(near.argmax(), near.shape)
    x, y = (round(to_inches(int(n) * heat.cell + heat.cell // 2)) for n in (column, row))
    cases = min(totals.games, int(shots.sum()))
    return share(near.max() / max(1, shots.sum()) * cases, cases), f"{x},{y}"
