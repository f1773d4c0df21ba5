"""The table server under load on loopback, beside boardgame.io. It needs Node.js and npm.

python -m benchmarks.server_speed [relay] [crowd] [long-game]
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import platformdirs
import psutil

from tests.support.serving import Server

SCRIPTS = Path(__file__).parent / "server"
PACKAGES = ("boardgame.io@0.50.2", "ws@8.23.4")
NO_END = 10**9


@dataclass(frozen=True)
class Target:
    name: str
    url: str
    pid: int


@dataclass(frozen=True)
class Result:
    moves: int
    seconds: float
    median: float  # milliseconds until both seats know of a move
    p99: float
    cpu: float  # the server's seconds, all its threads together
    megabytes: float


def node(script: str, *arguments: str) -> subprocess.Popen[str]:
    cache = os.environ.get("GUNSLICK_CACHE") or platformdirs.user_cache_dir("gunslick", False)
    folder = Path(cache, "benchmarks", "+".join(PACKAGES))
    if not (installed := folder / ".installed").exists():
        folder.mkdir(parents=True, exist_ok=True)
        quietly = ["--silent", "--no-package-lock", "--no-audit", "--ignore-scripts"]
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, *PACKAGES], check=True)
        installed.touch()
    environment = os.environ | {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    command, pipe = ["node", str(SCRIPTS / script), *arguments], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True)


@contextmanager
def gunslick() -> Iterator[Target]:
    """On a real disk, which /tmp may not be. All the load comes from one address."""
    limits = (f"--limit={name}={NO_END}" for name in ("requests_per_second", "new_tables_per_hour"))
    with (
        tempfile.TemporaryDirectory(prefix=".benchmark-", dir=Path.home()) as folder,
        Server(Path(folder), *limits) as server,
    ):
        yield Target("gunslick", server.url, server.process.pid)


@contextmanager
def boardgame_io() -> Iterator[Target]:
    with node("peer.cjs") as peer:
        try:
            yield Target("boardgame.io", peer.stdout.readline().strip(), peer.pid)
        finally:
            peer.kill()


def load(target: Target, tables: int, **wishes: float) -> Result:
    """For `seconds`, or `moves` a table; `gap` seconds apart; after `played` moves of a game."""
    plan = {"seconds": 600, "moves": NO_END, "gap": 0, "played": 0, **wishes}
    plan |= {"server": target.name, "url": target.url, "tables": tables}
    server = psutil.Process(target.pid)
    with node("load.cjs", json.dumps(plan)) as players:
        if not players.stdout.readline():
            raise SystemExit("The players could not sit down")
        before = sum(server.cpu_times()[:2])
        print("go", file=players.stdin, flush=True)
        report = json.loads(players.stdout.readline())
        cpu = sum(server.cpu_times()[:2]) - before
        return Result(**report, cpu=cpu, megabytes=server.memory_info().rss / 1e6)


def relay(rounds: int = 7) -> None:
    print(f"100 two-seat tables, as fast as they go (the median of {rounds} turns of 5 s each)")
    with gunslick() as ours, boardgame_io() as theirs:
        results: dict[Target, list[Result]] = {ours: [], theirs: []}
        for _ in range(1 + rounds):
            for target, runs in results.items():
                runs.append(load(target, 100, seconds=5))
    rows = {
        target.name: (
            median(run.moves / run.seconds for run in runs),
            median(run.moves / run.cpu for run in runs),
        )
        for target, (_warm_up, *runs) in results.items()
    }
    print(f"{'':16}{'moves a second':>16}{'a CPU second':>16}")
    for name, (by_clock, by_cpu) in rows.items():
        print(f"{name:16}{by_clock:16,.0f}{by_cpu:16,.0f}")
    print(f"{'ratio':16}" + "".join(f"{a / b:16.2f}" for a, b in zip(*rows.values(), strict=True)))
    speeds = ([run.moves / run.seconds for run in runs[1:]] for runs in results.values())
    ratios = [a / b for a, b in zip(*speeds, strict=True)]
    print(f"turn by turn, from {min(ratios):.2f} to {max(ratios):.2f}")


def crowd() -> None:
    print("1,000 two-seat tables, a move a second at each, for 60 s")
    print(f"{'':16}{'moves':>8}{'median':>12}{'99% within':>12}{'memory':>10}{'of a core':>11}")
    for start in (gunslick, boardgame_io):
        with start() as target:
            run = load(target, 1000, seconds=60, gap=1)
        print(
            f"{target.name:16}{run.moves:8,}{run.median:9.1f} ms{run.p99:9.1f} ms"
            f"{run.megabytes:7.0f} MB{run.cpu / run.seconds:11.0%}"
        )


def long_game(rounds: int = 7) -> None:
    print("The server's CPU time for a move, from the same position")
    # A table that finishes is not replaced: making one with 15,000 moves would be counted too.
    costs: dict[int, list[float]] = {0: [], 15_000: []}
    with gunslick() as target:
        for _ in range(rounds):
            for played, runs in costs.items():
                run = load(target, 10, moves=400, played=played, once=True)
                runs.append(run.cpu / run.moves)
    for played, runs in costs.items():
        spread = f"{min(runs) * 1e6:.0f} to {max(runs) * 1e6:.0f}"
        print(f"after {played:6,} moves {median(runs) * 1e6:6.0f} µs ({spread})")


def main() -> None:
    parts = {"relay": relay, "crowd": crowd, "long-game": long_game}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    names = parser.parse_args().parts or list(parts)
    if strays := set(names) - set(parts):
        parser.error(f"there is no part {strays.pop()!r}")
    for name in names:
        parts[name]()
        print()


if __name__ == "__main__":
    main()
