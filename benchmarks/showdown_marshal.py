"""How much more often the marshal wins than a deputy in the same seat, against deputies.

`plan` is what his plan wins without any search. The totals are printed after every round of games,
so a run that is stopped still counts.
"""

import math
import time
from collections import Counter
from statistics import fmean
from typing import Annotated

import typer

import gunslick
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.bots.marshal.search import plan_for
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario import reading

SCRIPTED_GAMES = 10_000  # for the deputies, and for each plan


class Contest:
    """In one scenario. Shares of games are by seat."""

    def __init__(self, scenario: str, playouts: int, seed: int) -> None:
        self.scenario, self.playouts = scenario, playouts
        game = Showdown({"scenario": scenario}, may_open_files=True)
        self.seats = game.seats
        wins = self._wins(None, SCRIPTED_GAMES, seed)
        self.deputy = {seat: wins[seat] / SCRIPTED_GAMES for seat in self.seats}
        self.plan = self.deputy | _plans_alone(game, seed)
        self.won, self.seconds, self.games = Counter[str](), 0.0, 0

    def play(self, games: int, seed: int) -> None:
        started = time.process_time()
        self.won.update({seat: self._wins(seat, games, seed)[seat] for seat in self.seats})
        self.games += games
        self.seconds += time.process_time() - started

    def report(self) -> None:
        """A line for each seat, and one for their mean."""
        rows = {seat: self._figures(seat) for seat in self.seats}
        *shares, variance = map(fmean, zip(*rows.values(), strict=True))
        rows["any seat"] = (*shares, variance / len(self.seats))
        print(f"{self.scenario}: {self.seconds / self.games / len(self.seats):.2f} CPU s a game")
        for seat, (deputy, plan, marshal, variance) in rows.items():
            shown = f"{100 * deputy:8.1f}{100 * plan:7.1f}{100 * marshal:9.1f}"
            gain = f"{100 * (marshal - deputy):+7.1f}{196 * math.sqrt(variance):7.1f}"
            print(f"  {seat:14}{self.games:6}{shown}{gain}", flush=True)

    def _figures(self, seat: str) -> tuple[float, ...]:
        ours, theirs = self.won[seat] / self.games, self.deputy[seat]
        variance = ours * (1 - ours) / self.games + theirs * (1 - theirs) / SCRIPTED_GAMES
        return theirs, self.plan[seat], ours, variance

    def _wins(self, marshal: str | None, games: int, seed: int) -> dict[str, int]:
        bots = ["marshal" if seat == marshal else "deputy" for seat in self.seats]
        settings = {"seed": seed, "playouts": self.playouts, "workers": 1}
        report = gunslick.simulate("showdown", games, bots, scenario=self.scenario, **settings)
        return dict(report.as_json()["wins"])


def main(
    games: Annotated[int, typer.Option(help="For each seat.")] = 400,
    playouts: int = 100,
    scenario: str = "gunslick",
    book: Annotated[bool, typer.Option(help="Each shipped scene of format 2 instead.")] = False,
    each_round: Annotated[int, typer.Option(help="Games a seat, under one seed.")] = 50,
    first_seed: Annotated[int, typer.Option(help="To go on where a run stopped.")] = 2001,
) -> None:
    scenes = [name for name in reading.shipped_names() if reading.shipped(name).document.format > 1]
    contests = [Contest(name, playouts, first_seed) for name in (scenes if book else [scenario])]
    print("  seat           games  deputy   plan  marshal   gain  ± 95%")
    for seed, played in enumerate(range(0, games, each_round), first_seed):
        for contest in contests:
            contest.play(min(each_round, games - played), seed)
            contest.report()
    print(f"{time.process_time() / 60:.1f} minutes of CPU time in all")


def _plans_alone(game: Showdown, seed: int) -> dict[str, float]:
    """For the seats that have one."""
    playouts, shares = playouts_of(game.scenario), {}
    for side, seat in enumerate(game.seats):
        if plan := plan_for(game.scenario, side):
            play = playouts.of(playouts.opening, side, seed)
            results = play(Candidate(plan=plan), range(SCRIPTED_GAMES))
            shares[seat] = float((results.winners == side).mean())
    return shares


if __name__ == "__main__":
    typer.run(main)
