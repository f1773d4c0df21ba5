"""Kills a server of its own at random moments under load, and audits every table afterwards.

python -m scripts.soak [--kills 1000] [--seed 1]
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import httpx
from websockets.exceptions import WebSocketException

from tests.support.household import Household
from tests.support.ledger import PATIENCE, Ledger, Spoilt
from tests.support.serving import Server

QUICK_RACE = {"game": "slade", "options": {"players": 2, "rules": "quick"}}
WISHES = [
    QUICK_RACE,
    {**QUICK_RACE, "seats": {"green": "deputy"}},
    {"game": "showdown", "seats": {"doud": "deputy", "law": "deputy"}},
    {**QUICK_RACE, "seats": {"green": "guest"}},
]
TABLES = 12
LONGEST_LIFE = 150  # in moves, not seconds, so that a slow machine is tried as hard
RESIGNATIONS = 0.02  # for each life of the server, so that there are rematches enough


def play_until_the_crash(ledger: Ledger, over_a_socket: bool, resign: bool) -> None:
    with suppress(httpx.TransportError, WebSocketException, OSError):
        ledger.play(over_a_socket=over_a_socket, resign=resign)


def live_until_the_crash(household: Household) -> None:
    with suppress(httpx.TransportError):
        household.live()


def acknowledged(ledgers: list[Ledger]) -> int:
    return sum(len(ledger.moves) for ledger in ledgers)


def soak(folder: Path, kills: int, seed: int) -> Counter[str]:
    dice, tally, finished = random.Random(seed), Counter[str](), list[Ledger]()
    with (
        Server(folder) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as http,
        ThreadPoolExecutor(TABLES + 1) as pool,
    ):
        ledgers = [Ledger(http, wish, dice) for wish in islice(cycle(WISHES), TABLES)]
        household = Household(server.url, random.Random(seed))
        for _ in range(kills):
            living = pool.submit(live_until_the_crash, household)
            games = [
                pool.submit(
                    play_until_the_crash, it, dice.random() < 0.5, dice.random() < RESIGNATIONS
                )
                for it in ledgers
            ]
            last = acknowledged(ledgers) + dice.randint(1, LONGEST_LIFE)
            while acknowledged(ledgers) < last and not all(game.done() for game in games):
                time.sleep(0.01)
            time.sleep(dice.uniform(0, 0.01))
            server.kill()
            tally["kills"] += 1
            print(f"kill {tally['kills']} of {kills}", end="\r", file=sys.stderr)
            for game in (*games, living):
                game.result()
            server.start()
            household.audit()
            for place, ledger in enumerate(ledgers):
                if fate := ledger.send_again():
                    tally[f"moves {fate}"] += 1
                if fate := ledger.claim_again():
                    tally[f"claims {fate}"] += 1
                if ledger.rematch_asked and not ledger.rematch:
                    tally["rematches cut off"] += 1
                ledger.audit(since=ledger.audited)
                if ledger.over:
                    finished.append(ledger)
                    ledgers[place] = ledger.successor()
        for ledger in (*finished, *ledgers):
            ledger.audit(since=0)
            tally.update({"tables": 1, "moves acknowledged": len(ledger.moves)})
            tally.update({"claims": len(ledger.revoked), "rematches": bool(ledger.rematch)})
        tally.update(
            {"rated games": len(household.wins), "devices revoked": len(household.revoked)}
        )
    if complaints := server.log.read_text():
        raise Spoilt(complaints)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            tally = soak(Path(folder), arguments.kills, arguments.seed)
        except Spoilt as error:
            sys.exit(f"Spoilt: {error}")
    for what, count in tally.items():
        print(f"{count:8,} {what}")
    print(
        "No acknowledged move, claim, resignation, rematch, device or result was lost or doubled."
    )


if __name__ == "__main__":
    main()
