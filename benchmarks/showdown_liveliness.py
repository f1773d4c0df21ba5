"""How lively and how fair the book is between marshals, and what hiding is worth to them."""

from collections import Counter
from typing import Annotated

import numpy as np
import typer

import gunslick
from benchmarks.searched import Figure, games, in_the_open
from benchmarks.showdown_goals import BOOK
from gunslick.lab.reports.numerals import spelt
from gunslick.showdown.bots.marshal.outlook import find
from gunslick.showdown.bots.marshal.playouts import Candidate, lineup, playouts_of
from gunslick.showdown.rules.ground import hideout_at
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.prepared import Scenario

DRAWS, EACH = 500, 20  # of plans and spots; and games of each, without search


def main(
    towns: Annotated[list[str] | None, typer.Argument()] = None,
    count: Annotated[int, typer.Option("--games")] = 400,
    playouts: int = 200,
    hiding: Annotated[int, typer.Option(help="Games with search in which nobody hides.")] = 0,
    workers: int = 1,
) -> None:
    for name in towns or BOOK:
        scenario = reading.find(name, may_open_files=True)
        seats = [f"marshal@{playouts}"] * scenario.town.sides
        report = gunslick.simulate("showdown", count, seats, scenario=name, workers=workers)
        tables = report.findings[0].tables
        rows = {**tables["seats"].rows, **tables["liveliness"].rows}
        rows["sundown"] = tables["endings"].rows["sundown"]
        print(f"{name}, {count} games")
        for key, row in rows.items():
            print(f"  {key:14}", *spelt(row.cells["value"]), flush=True)
        if side := [man.side for man in scenario.town.profiles if man.hides]:
            hider = scenario.cast.sides.ids[side[0]]
            _hiding(scenario, side[0])
            if hiding:
                mix, sides = find(scenario).mix, range(scenario.town.sides)
                seen = games(scenario, mix, sides, playouts, range(hiding), hiding=False)
                hidden = Figure.of([n < report.wins[hider] for n in range(count)])
                worth = hidden.plus(Figure.of([game.winner == side[0] for game in seen]), -1)
                print(f"  with search it is worth {worth}")


def _hiding(scenario: Scenario, side: int) -> None:
    """By the plans alone, which allows many more games."""
    trials, mix, gains, houses = playouts_of(scenario), find(scenario).mix, [], Counter[str]()
    for seed in range(DRAWS):
        plans = [strategy.draw(seed, each) for each, strategy in enumerate(mix)]
        starts = trials.opening, in_the_open(scenario, plans)
        line = Candidate(None, lineup(*plans))
        hidden, seen = (trials.of(s, side, seed)(line, range(EACH)).winners == side for s in starts)
        gains.append(np.mean(hidden) - np.mean(seen))
    hideouts = mix[side].hideouts
    for spot, weight in zip(hideouts.items, hideouts.weights, strict=True):
        houses[scenario.cast.zones.names[hideout_at(scenario.town.ground, spot)]] += weight
    [(favourite, weight)] = houses.most_common(1)
    share = weight / houses.total()
    print(f"  hiding is worth {Figure.of(gains)}; {favourite} gets {share:.0%} of it")


if __name__ == "__main__":
    typer.run(main)
