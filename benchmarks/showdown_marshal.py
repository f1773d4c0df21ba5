"""How much more often the marshal wins than a deputy in the same seat, against deputies.

Each seat's total is printed after every round of games, so a run that is stopped still counts.
"""

import math
import time
from collections import Counter
from typing import Annotated

import typer

import gunslick

ROUND = 50  # games a seat, under one seed
DEPUTIES_GAMES = 20_000


def main(
    games: Annotated[int, typer.Option(help="For each seat.")] = 400,
    playouts: int = 300,
    scenario: str = "gunslick",
    first_seed: Annotated[int, typer.Option(help="To go on where a run stopped.")] = 1,
) -> None:
    def wins(bots: list[str], count: int, seed: int) -> dict[str, int]:
        report = gunslick.simulate(
            "showdown", count, bots, seed=seed, playouts=playouts, workers=1, scenario=scenario
        )
        return dict(report.as_json()["wins"])

    seats = gunslick.new("showdown", scenario=scenario).seats
    deputies = wins(["deputy"] * len(seats), DEPUTIES_GAMES, first_seed)
    won, seconds, played = Counter[str](), dict.fromkeys(seats, 0.0), 0
    print(
        f"{'seat':16}{'games':>6}{'marshal':>9}{'deputy':>8}{'gain':>7}{'± 95%':>7}{'s a game':>10}"
    )
    for seed in range(first_seed, first_seed + math.ceil(games / ROUND)):
        count = min(ROUND, games - played)
        played += count
        for seat in seats:
            bots = ["marshal" if each == seat else "deputy" for each in seats]
            started = time.process_time()
            won[seat] += wins(bots, count, seed)[seat]
            seconds[seat] += time.process_time() - started
            ours, theirs = won[seat] / played, deputies[seat] / DEPUTIES_GAMES
            error = math.sqrt(ours * (1 - ours) / played + theirs * (1 - theirs) / DEPUTIES_GAMES)
            print(
                f"{seat:16}{played:6}{100 * ours:9.1f}{100 * theirs:8.1f}",
                f"{100 * (ours - theirs):+6.1f}{196 * error:7.1f}{seconds[seat] / played:10.2f}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
