"""The simulator's Shotgun Slade beside OpenSpiel's C++ playouts, then on more workers."""

import resource
import statistics
import sys
from itertools import count
from typing import Any

import gunslick
from benchmarks.yardstick import Contender, games_a_second, openspiel

YARDSTICK = "OpenSpiel: maedn, random"
# OpenSpiel has no opening spins.
MAEDN: dict[str, Any] = {"seats": ["random"] * 4, "rules": "maedn", "first": "red"}


def ours(games: int, **request: Any) -> Contender:
    """Whole studies, with their set-up and every count that they report."""
    seeds = count()
    return lambda: gunslick.simulate("slade", games, seed=next(seeds), workers=1, **request).games


def beside_openspiel() -> None:
    randoms = ["random"] * 4
    speeds = games_a_second(
        {
            YARDSTICK: openspiel(games=1_000),
            "maedn, random": ours(100_000, **MAEDN),
            "slade, random": ours(50_000, seats=randoms),
            "slade, random, partners, money": ours(
                30_000, seats=randoms, partners=True, money=True
            ),
            "slade, deputy": ours(5_000),
        },
        rounds=8,
    )
    print(f"{'four players, one core':32}{'games a second':>16}{'ratio':>8}")
    for name, speed in speeds.items():
        print(f"{name:32}{speed:16,.0f}{speed / speeds[YARDSTICK]:8.1f}")


def two_workers() -> None:
    """By the clock, so it needs two idle cores."""

    def seconds(workers: int) -> float:
        return gunslick.simulate("slade", 500_000, workers=workers, **MAEDN).seconds

    gains = sorted(seconds(1) / seconds(2) for _ in range(5))
    spread = f"{gains[0]:.2f} to {gains[-1]:.2f}"
    print(f"Two workers play {statistics.median(gains):.2f} times as fast as one ({spread})")


def memory() -> None:
    unit = 1 if sys.platform == "darwin" else 1024
    for games in (500_000, 5_000_000):
        gunslick.simulate("slade", games, **MAEDN)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
        print(f"Peak memory after a study of {games:,} games: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    beside_openspiel()
    two_workers()
    memory()
