"""Games between plans and styles in one town, counted as a study's are."""

from collections.abc import Sequence

import numpy as np

from gunslick.core.game import Json
from gunslick.lab.plan import draw_up
from gunslick.lab.reports.findings import Findings
from gunslick.lab.totals import Totals, totals_of
from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.marshal.contest import Worths
from gunslick.showdown.bots.marshal.finding import AT_A_TIME
from gunslick.showdown.bots.marshal.mix import Mix, Random, Strategy, deal, only
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import Candidate, Playouts
from gunslick.showdown.rules.knowledge import SPECTATOR
from gunslick.showdown.rules.town import Town

FEWEST = 100  # games that a figure is cut down to, in a town where they are slow


def deputies(town: Town) -> Mix:
    return [only(Plan(DEPUTY))] * town.sides


def with_side(mix: Mix, side: int, strategy: Strategy) -> Mix:
    return [*mix[:side], strategy, *mix[side + 1 :]]


def afforded(playouts: Playouts, games: int) -> int:
    return max(FEWEST, int(games / playouts.heft))


def won(playouts: Playouts, mix: Mix, games: int, seed: int) -> Sequence[Worths]:
    """For each side, 1 or 0 for each game. One seed brings the same luck, whoever plays."""
    line = Candidate(None, deal(mix, Random(seed), games))
    winners = playouts.of(playouts.opening, SPECTATOR, seed)(line, range(games)).winners
    return [(winners == side).astype(np.float64) for side in range(len(mix))]


def studied(playouts: Playouts, mix: Mix, games: int, seed: int) -> Findings:
    options: Json = {"scenario": playouts.scenario.document.model_dump(warnings=False)}
    [study] = draw_up(ShowdownLabAdapter, options, games=games).studies
    adapter, lineups, totals = study.adapter, deal(mix, Random(seed), games), Totals()
    assert isinstance(adapter, ShowdownLabAdapter)
    for first in range(0, games, AT_A_TIME):
        numbers = range(first, min(first + AT_A_TIME, games))
        _, outcomes, heat = playouts.watch(lineups, seed, numbers)
        totals += totals_of(adapter.played(outcomes, heat), numbers, 0)
    return Findings(study, totals)
