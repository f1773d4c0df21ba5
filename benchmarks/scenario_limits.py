"""Time and memory of reading, checking and starting a game at the format's limits.

`python -m benchmarks.scenario_limits [TOWN ...]`. Each town gets a process of its own.
"""

import math
import random
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil

import gunslick
from gunslick.showdown.rules.ground import MAX_INCHES, MAX_SEGMENTS, MAX_ZONES
from gunslick.showdown.rules.town import MAX_GANGS, MAX_MEN
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.scenario.narrows import too_narrow
from gunslick.workshop.writing import to_toml

Keys = dict[str, Any]
LOW, HIGH = 10, MAX_INCHES - 10  # the men and the gold stand outside this square
DECISIONS = 10


def town(keys: Keys) -> Keys:
    """48 riders along the top, the gold at the bottom, and the map between them."""
    rider = {"cards": 4, "weapon": "revolver", "mounted": True}
    men = [rider | {"name": f"Man {n}", "at": [100 + 3 * n, 4]} for n in range(MAX_MEN)]
    return {
        "format": 1,
        "name": "At the limits",
        "table": {"width": MAX_INCHES, "height": MAX_INCHES},
        "weapons": {"revolver": {"accuracy": 39, "rounds": 6}},
        "gangs": [{"name": f"Gang {n}", "men": men[n::MAX_GANGS]} for n in range(MAX_GANGS)],
        "gold": {"at": [180, MAX_INCHES - 4], "exit": "exit"},
        **keys,
        "zones": [{"name": "Exit", "rect": [0, 0, 5, 5]}, *keys.get("zones", [])],
    }


def lines(*paths: list[tuple[float, float]]) -> Keys:
    return {"walls": [{"points": [[round(x, 1), round(y, 1)] for x, y in p]} for p in paths]}


def posts(rng: random.Random, count: int = MAX_SEGMENTS) -> Keys:
    spots = [(rng.uniform(LOW, HIGH), rng.uniform(LOW, HIGH)) for _ in range(count)]
    return lines(*([(x, y), (x + rng.uniform(0.2, 1), y + rng.uniform(-1, 1))] for x, y in spots))


def maze(rng: random.Random) -> Keys:
    """Every cell is walled to the north or to the west."""
    side, size = math.isqrt(MAX_SEGMENTS), 4
    cells = [(2 + size * x, LOW + 3.8 * y) for x in range(side) for y in range(side)]
    return lines(*([(x, y), rng.choice([(x + size, y), (x, y + 3.8)])] for x, y in cells))


def caves(rng: random.Random) -> Keys:
    """Ragged outlines of short pieces, as map makers export them."""

    def rock(x: float, y: float) -> list[tuple[float, float]]:
        turns = [(n * math.tau / 320, 20 + rng.uniform(-0.3, 0.3)) for n in range(320)]
        return [(x + r * math.cos(a), y + r * math.sin(a)) for a, r in [*turns, turns[0]]]

    return lines(*(rock(50 + 65 * (n % 5), 50 + 65 * (n // 5)) for n in range(25)))


def houses(_: random.Random) -> Keys:
    def house(n: int, x: int, y: int) -> Keys:
        doors = [[x + 2, y, x + 4, y], [x + 2, y + 9, x + 4, y + 9]]
        windows = [
            [x + side, y + down, x + side, y + down + 1] for side in (0, 9) for down in (2, 6)
        ]
        return {"name": f"H{n}", "rect": [x, y, x + 9, y + 9], "doors": doors, "windows": windows}

    spots = [(LOW + 15 * (n % 23), LOW + 15 * (n // 23)) for n in range(MAX_ZONES - 1)]
    return {"buildings": [house(n, x, y) for n, (x, y) in enumerate(spots)]}


def furrows(_: random.Random) -> Keys:
    """Long and close together, but never crossing."""
    return lines(*([(LOW + n / 5, LOW), (LOW + n / 5 + 140, HIGH)] for n in range(1000)))


def crossing(rng: random.Random, count: int) -> Keys:
    return lines(
        *([(rng.uniform(LOW, HIGH), rng.uniform(LOW, HIGH)) for _ in "ab"] for _ in range(count))
    )


def thicket(rng: random.Random) -> Keys:
    """Short pieces, each of which crosses a few others."""
    spots = [(rng.uniform(LOW, HIGH - 6), rng.uniform(LOW + 6, HIGH - 6)) for _ in range(8000)]
    return lines(*([(x, y), (x + rng.uniform(0, 6), y + rng.uniform(-6, 6))] for x, y in spots))


TOWNS: dict[str, Callable[[random.Random], Keys]] = {
    "posts": posts,
    "maze": maze,
    "caves": caves,
    "houses": houses,
    "thicket": thicket,
    "furrows": furrows,
    "crossing-400": lambda rng: crossing(rng, 400),
    "crossing-8000": lambda rng: crossing(rng, MAX_SEGMENTS),
    "posts-30000": lambda rng: posts(rng, 30_000),
}


def measure(path: Path) -> str:
    times = [time.process_time()]
    found = inspect(reading.draft(str(path)))
    times.append(time.process_time())
    if found.scenario:
        list(too_narrow(found.scenario))
        times.append(time.process_time())
        match, rng = (
            gunslick.new("showdown", scenario=found.document.model_dump()),
            random.Random(1),
        )
        while match.to_act != "chance":
            match.play("done")
        match.legal()
        times.append(time.process_time())
        for _ in range(DECISIONS):
            while match.to_act == "chance":
                match.roll(rng)
            match.play(match.suggest("deputy", seed=1))
        times.append(times[-1] + (time.process_time() - times[-1]) / DECISIONS)
    spans = [f"{after - before:8.2f}" for before, after in pairwise(times)]
    verdict = found.problems[0].text if found.problems else ""
    return f"{''.join(spans):32}{peak_megabytes():8.0f}  {verdict}"


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main(names: list[str]) -> None:
    print(f"{'CPU seconds':14}{'check':>8}{'routes':>8}{'start':>8}{'a move':>8}{'peak MB':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or TOWNS:
            path = Path(folder, f"{name}.toml")
            path.write_text(to_toml(town(TOWNS[name](random.Random(1)))), encoding="utf-8")
            with ProcessPoolExecutor(1, get_context("spawn")) as own:
                print(f"{name:14}{own.submit(measure, path).result()}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
