"""How much more often the marshal wins than a deputy in the same seat, against deputies.

`plan` is what his plan wins without any search. Each seat's total is printed after every round of
games, so a run that is stopped still counts.
"""

import math
import time
from collections import Counter
from typing import Annotated

import typer

import gunslick
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.bots.marshal.search import plan_for
from gunslick.showdown.game import Showdown

ROUND = 50  # games a seat, under one seed
SCRIPTED_GAMES = 10_000  # for the deputies, and for each plan


def main(
    games: Annotated[int, typer.Option(help="For each seat.")] = 400,
    playouts: int = 100,
    scenario: str = "gunslick",
    first_seed: Annotated[int, typer.Option(help="To go on where a run stopped.")] = 2001,
) -> None:
    def wins(bots: list[str], count: int, seed: int) -> dict[str, int]:
        report = gunslick.simulate(
            "showdown", count, bots, seed=seed, playouts=playouts, workers=1, scenario=scenario
        )
        return dict(report.as_json()["wins"])

    game = Showdown({"scenario": scenario}, may_open_files=True)
    seats = game.seats
    deputies = wins(["deputy"] * len(seats), SCRIPTED_GAMES, first_seed)
    plans = {seat: _plan_alone(game, side, first_seed) for side, seat in enumerate(seats)}
    won, seconds, played = Counter[str](), dict.fromkeys(seats, 0.0), 0
    print("seat             games  deputy   plan  marshal   gain  ± 95%  CPU s a game")
    for seed in range(first_seed, first_seed + math.ceil(games / ROUND)):
        count = min(ROUND, games - played)
        played += count
        for seat in seats:
            bots = ["marshal" if each == seat else "deputy" for each in seats]
            started = time.process_time()
            won[seat] += wins(bots, count, seed)[seat]
            seconds[seat] += time.process_time() - started
            ours, theirs = won[seat] / played, deputies[seat] / SCRIPTED_GAMES
            error = math.sqrt(ours * (1 - ours) / played + theirs * (1 - theirs) / SCRIPTED_GAMES)
            print(
                f"{seat:16}{played:6}{100 * theirs:8.1f}{100 * plans[seat]:7.1f}{100 * ours:9.1f}",
                f"{100 * (ours - theirs):+6.1f}{196 * error:7.1f}{seconds[seat] / played:14.2f}",
                flush=True,
            )
    print(f"{time.process_time() / 60:.1f} minutes of CPU time in all")


def _plan_alone(game: Showdown, side: int, seed: int) -> float:
    playouts = playouts_of(game.scenario)
    play = playouts.of(playouts.opening, side, seed)
    results = play(Candidate(plan=plan_for(game.scenario, side)), range(SCRIPTED_GAMES))
    return float((results.winners == side).mean())


if __name__ == "__main__":
    typer.run(main)
