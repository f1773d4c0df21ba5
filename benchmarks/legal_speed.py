"""Showdown's `Match.legal()` beside the first release's, at each decision of the same games.

python -m benchmarks.legal_speed    (in a git checkout)
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import gunslick

ROOT = Path(__file__).parent.parent
RELEASE = "8683ced"
GAMES, TURNS = 11, 5

# Each game is a new match, so nothing is remembered from before it. The first is not counted,
# since it imports SciPy and surveys the town.
TIMING = """
import json, sys, time, gunslick
games = []
for moves in json.load(sys.stdin):
    match = gunslick.new("showdown")
    games.append(taken := [])
    for move in moves:
        if match.to_act != "chance":
            started = time.process_time()
            match.legal()
            taken.append(time.process_time() - started)
        match.play(move)
taken = sum(games[1:], [])
print(1000 * sum(taken) / len(taken))
"""


def game_between(bot: str, seed: int) -> list[str]:
    match, rng, moves = gunslick.new("showdown"), random.Random(seed), []
    while match.to_act:
        if match.to_act == "chance":
            moves.append(match.roll(rng))
        else:
            moves.append(match.suggest(bot, rng.getrandbits(32)))
            match.play(moves[-1])
    return moves


def milliseconds(tree: Path, games: list[list[str]]) -> float:
    env = os.environ | {"PYTHONPATH": str(tree / "src")}
    command = [sys.executable, "-c", TIMING]
    return float(subprocess.check_output(command, input=json.dumps(games), text=True, env=env))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        for bot in ("deputy", "random"):
            games = [game_between(bot, seed) for seed in range(GAMES)]
            trees = Path(folder), ROOT
            turns = [[milliseconds(tree, games) for tree in trees] for _ in range(TURNS)]
            then, now = map(statistics.median, zip(*turns, strict=True))
            print(f"{bot:8}{now:6.2f} ms; the first release {then:.2f} ms; {then / now:.1f} times")


if __name__ == "__main__":
    main()
