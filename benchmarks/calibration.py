"""Of positions that the coach rates 70%, are 70% won? Draws docs/pictures/calibration.png.

python -m benchmarks.calibration [--races N] [--showdowns N] [--workers N]
"""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from gunslick import catalog
from gunslick.core.game import Game, Json
from gunslick.core.judge import BAR_PLAYOUTS
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline
from gunslick.slade.game import Slade
from gunslick.slade.solver import store

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "calibration.png"
BINS = 10
RACES: list[Json] = [{"players": 2}, {"players": 3}, {"players": 4}, {"partners": True}]


@cache
def games_of(name: str) -> list[Game[Any]]:
    return [catalog.set_up(name, options) for options in (RACES if name == "slade" else [{}])]


def forecasts(name: str, bot: str, asked: int, seed: int) -> list[list[float]]:
    """Plays one game. For one position in `asked`: each seat's rating, and whether it won."""
    games = games_of(name)
    timeline = Timeline(games[seed % len(games)])
    match, rng, judge = Match(timeline), random.Random(seed), timeline.game.judge()
    states = []
    while match.to_act:
        states.append(timeline.state)
        if match.to_act == "chance":
            match.roll(rng)
        else:
            match.play(match.suggest(bot, rng.getrandbits(32)))
    rows: list[list[float]] = []
    # Each ply has the same chance in any game, or short games would count for more.
    for state in (state for state in states if rng.random() < 1 / asked):
        viewer = rng.choice(match.seats)
        rating = judge.rate(state, viewer, BAR_PLAYOUTS, rng.getrandbits(32))
        rows += ([seed, chance, seat in match.winners] for seat, chance in rating.chances.items())
    return rows


def binned(rows: NDArray[np.float64]) -> Iterator[tuple[float, float, float, int]]:
    """Rated, won, two standard errors, and the count. One game's positions share its luck."""
    games, rated, won = rows.T
    bins = np.minimum((rated * BINS).astype(int), BINS - 1)
    for chosen in (bins == number for number in np.unique(bins)):
        surprise = won[chosen] - rated[chosen]
        by_game = np.bincount(games[chosen].astype(int), surprise - surprise.mean())
        margin = 2 * np.sqrt((by_game**2).sum()) / chosen.sum()
        yield rated[chosen].mean(), won[chosen].mean(), margin, chosen.sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=4800)
    parser.add_argument("--showdowns", type=int, default=400)
    parser.add_argument("--workers", type=int, help="processes; the figures do not depend on it")
    wanted = parser.parse_args()
    studies = [
        ("Shotgun Slade, between marshals", "slade", "marshal", 40, wanted.races),
        ("Showdown, between deputies", "showdown", "deputy", 80, wanted.showdowns),
    ]
    at_hand = store.load(Slade({"players": 2}).rules)
    print(f"Slade's exact table is {'' if at_hand else 'not '}at hand.")
    figure = Figure(figsize=(8.4, 4.2), layout="constrained")
    for axes, (title, name, bot, asked, count) in zip(figure.subplots(1, 2), studies, strict=True):
        games_of(name)[0].judge()  # compiled once, for all workers
        with ProcessPoolExecutor(wanted.workers) as pool:
            rows = [*chain(*pool.map(partial(forecasts, name, bot, asked), range(count)))]
        points = np.array(list(binned(np.array(rows))))
        print(f"{title}: {count:,} games, {len(rows):,} ratings", flush=True)
        for rated, won, margin, size in points:
            print(f"  rated {rated:6.1%}  won {won:6.1%} ± {margin:4.1%}  of {size:,.0f}")
        axes.plot([0, 100], [0, 100], color="#b99a66")
        axes.errorbar(*100 * points.T[:3], fmt="o", color="#9c3318", capsize=3)
        axes.set(title=title, xlabel="Rated (%)", ylabel="Won (%)", aspect="equal")
    figure.savefig(PICTURE, dpi=90)


if __name__ == "__main__":
    main()
