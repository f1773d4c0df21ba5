"""Time and memory of checking, surveying and playing towns at the format's limits.

`python -m benchmarks.scenario_limits [TOWN ...]`. Each town gets a process of its own.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil

from benchmarks.hard_towns import TOWNS, hard_town
from gunslick.core.dice import seeded
from gunslick.core.timeline import step
from gunslick.showdown.adapters.aids import regions
from gunslick.showdown.adapters.aids.journey import journey
from gunslick.showdown.adapters.aids.prompt import Prompt
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.state import side_is_asked
from gunslick.showdown.scenario import cost, reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop.writing import to_toml

DECISIONS = 6
COLUMNS = ("check", "estimate", "survey", "prompt", "legal", "route", "sight", "deputy", "peak MB")


def seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def decisions(game: Showdown) -> Iterator[list[float]]:
    """The times of what a table asks at each of the first decisions. Horse Cards come first."""
    scenario, town, state = game.scenario, game.town, game.start(None)
    while side_is_asked(state):
        drawing = (move for move in game.legal(state) if move.startswith("ready"))
        state = step(game, state, next(drawing, "done")).state
    rng, made = random.Random(1), 0
    while made < DECISIONS:
        if not side_is_asked(state):
            throws = list(game.chances(state))
            throw = "card horse" if "card horse" in throws and made < 2 else rng.choice(throws)
            state = step(game, state, throw).state
            continue
        man = next(man for man in range(town.men) if town.profiles[man].side == state.side)
        yield [
            seconds(Prompt(scenario, state).as_json),
            seconds(game.legal, state),
            seconds(lambda: journey(scenario, state, man, town.gold, drag=False, up_to=True)),  # noqa: B023
            seconds(regions.sight, town.ground, state.men[man].at),
            seconds(game.suggest, state, "deputy", seeded(1)),
        ]
        state, made = step(game, state, game.suggest(state, "deputy", seeded(1))).state, made + 1


def measure(path: Path) -> str:
    began = time.process_time()
    found = inspect(reading.draft(str(path)))
    times, verdict = [time.process_time() - began], found.problems[0].text if found.problems else ""
    if found.scenario:
        game = Showdown({"scenario": found.document.model_dump()})
        times += [seconds(cost.estimate, game.scenario), seconds(lambda: game.scenario.roads)]
        times += map(max, zip(*decisions(game), strict=True))
        guess = cost.estimate(game.scenario)
        verdict = f"estimated: survey {guess.survey:.1f}, prompt {guess.prompt:.1f}"
    figures = "".join(f"{figure:9.2f}" for figure in times)
    return f"{figures:{9 * (len(COLUMNS) - 1)}}{peak_megabytes():9.0f}  {verdict}"


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main(names: list[str]) -> None:
    print(f"{'CPU seconds':14}{''.join(f'{column:>9}' for column in COLUMNS)}")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or TOWNS:
            path = Path(folder, f"{name}.toml")
            path.write_text(to_toml(hard_town(name)), encoding="utf-8")
            with ProcessPoolExecutor(1, get_context("spawn")) as own:
                print(f"{name:14}{own.submit(measure, path).result()}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
