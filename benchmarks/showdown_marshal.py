"""How much more often the marshal wins than whoever else sits in his seat.

`plans` is what his mix wins without any search. `search` is what searching adds, summed over the
moves in which he left his plan. `counted` is the plain share of the same games that he won.
"""

from statistics import fmean
from typing import Annotated

import typer

from benchmarks.searched import Figure, games
from benchmarks.showdown_goals import BOOK
from gunslick.showdown.bots.marshal.finding import waiters
from gunslick.showdown.bots.marshal.mix import only
from gunslick.showdown.bots.marshal.outlook import find
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.fairness.bench import deputies, with_side, won

SCRIPTED_GAMES = 10_000
COLUMNS = ("rivals' own", "plans", "search", "gain", "counted")


def main(
    towns: Annotated[list[str] | None, typer.Argument(help="`book` stands for its six.")] = None,
    count: Annotated[int, typer.Option("--games", help="With search, for each seat.")] = 200,
    playouts: int = 200,
    waiting: Annotated[bool, typer.Option(help="Rivals who hang back, and not deputies.")] = False,
) -> None:
    gains = []
    for name in BOOK if towns == ["book"] else towns or ["gunslick"]:
        scenario = reading.find(name, may_open_files=True)
        trials, mix, rivals = playouts_of(scenario), find(scenario).mix, deputies(scenario.town)
        if waiting:
            # One plan a seat: in the usual town, those that win most against deputies.
            books = zip(waiters(trials), (0, -1, 1), strict=True)
            rivals = [only(book.plans.items[number]) for book, number in books]
        usual = won(trials, rivals, SCRIPTED_GAMES, 2001)
        print(f"{name:16}", *(f"{column:>12}" for column in COLUMNS))
        for side, seat in enumerate(scenario.cast.sides.ids):
            seated = with_side(rivals, side, mix[side])
            played = list(games(scenario, seated, [side], playouts, range(count)))
            theirs = Figure.of(usual[side])
            plans = Figure.of(won(trials, seated, SCRIPTED_GAMES, 2002)[side])
            search = Figure.of([game.added for game in played])
            gains.append(plans.plus(search).plus(theirs, -1))
            counted = Figure.of([game.winner == side for game in played])
            row = theirs, plans, search, gains[-1], counted
            print(f"  {seat:14}", *(f"{figure!s:>12}" for figure in row), flush=True)
    error = sum(gain.error**2 for gain in gains) ** 0.5 / len(gains)
    print(f"The mean gain is {Figure(fmean(gain.value for gain in gains), error)}")


if __name__ == "__main__":
    typer.run(main)
