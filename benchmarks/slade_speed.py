"""The simulator's Shotgun Slade beside OpenSpiel's C++ playouts, then on more workers."""

import resource
import sys
import time
from itertools import count
from statistics import median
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
    """By the clock, so it needs two idle cores. Virtual ones may at times be halves of one."""
    gains, busy = [], []
    for _ in range(11):
        one = gunslick.simulate("slade", 300_000, workers=1, **MAEDN).seconds
        started = time.process_time()
        two = gunslick.simulate("slade", 300_000, workers=2, **MAEDN).seconds
        gains.append(one / two)
        busy.append((time.process_time() - started) / two)
    print(
        f"Two workers play {median(gains):.2f} times as fast as one "
        f"({min(gains):.2f} to {max(gains):.2f}), and keep {median(busy):.2f} cores busy"
    )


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
