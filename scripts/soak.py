"""Kills a server of its own at random moments under load, and audits every table afterwards.

python -m scripts.soak [--kills 200] [--seed 1]
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from scripts.serving import Server

Json = dict[str, Any]

QUICK_RACE = {"game": "slade", "options": {"players": 2, "rules": "quick"}}
WISHES = [
    QUICK_RACE,
    {**QUICK_RACE, "seats": {"green": "deputy"}},
    {"game": "showdown", "seats": {"doud": "deputy", "law": "deputy"}},
]
TABLES = 12
LONGEST_LIFE = 150  # in moves, not seconds, so that a slow machine is tried as hard
PATIENCE = 60


class Spoilt(Exception):
    """The server holds something other than what it acknowledged."""


class Ledger:
    """The people at one table, and all that the server has promised them."""

    def __init__(self, http: httpx.Client, wish: Json, dice: random.Random) -> None:
        self.http, self.wish, self.dice = http, wish, dice
        made = http.post("api/tables", json=wish).raise_for_status().json()
        self.path, self.tokens = f"api/tables/{made['id']}", made["tokens"]
        self.moves: dict[int, str] = {}  # acknowledged, by the ply that they follow
        self.views: dict[int, Json] = {}  # as they were shown, by ply
        self.unanswered: tuple[Json, str] | None = None  # a move, and the status it was made at
        self.audited = 0
        self.over = False

    def play_over_http(self) -> None:
        status = self.look()
        while self._goes_on(status):
            if status["legal"]:
                answer = self._post(status, self._choose(status))
                status = answer.raise_for_status().json()
                self._acknowledged()
            else:
                status = self.look(status["to_act"])
            self.views[status["ply"]] = status["view"]

    def play_over_a_socket(self) -> None:
        url = f"{self.http.base_url}{self.path}/live".replace("http", "ws", 1)
        with connect(url, proxy=None, max_size=None) as socket:
            socket.send(json.dumps({"tokens": list(self.tokens.values())}))
            while True:
                update = json.loads(socket.recv(PATIENCE))
                if update["type"] == "error":
                    raise Spoilt(f"{self.path}: {update['detail']}")
                for ply, frame in enumerate(update.get("frames", []), update.get("since", 0)):
                    self.views[ply] = frame["view"]
                if "stored" in update:
                    self._acknowledged()
                if not self._goes_on(update):
                    return
                if update["legal"] and not self.unanswered:
                    move = {"version": update["version"], "move": self._choose(update)}
                    socket.send(json.dumps({"type": "move", **move}))

    def send_again(self) -> str | None:
        """As a client does after a crash. Says what had become of the move."""
        if not self.unanswered:
            return None
        answer = self._post(*self.unanswered)
        if answer.status_code != httpx.codes.CONFLICT:
            answer.raise_for_status()
        self._acknowledged()
        return (
            "cut off before it was stored" if answer.is_success else "cut off after it was stored"
        )

    def audit(self, since: int) -> None:
        stored = self._get("/record")["moves"]
        views: list[Json] = []
        while since + len(views) <= len(stored):
            page = self._get(f"/history?since={since + len(views)}")["frames"]
            views += (frame["view"] for frame in page)
        for ply, move in self.moves.items():
            if ply >= len(stored) or move not in (stored[ply], stored[ply].split()[0]):
                raise Spoilt(f"{self.path}: {move!r} after ply {ply} is lost")
        if max(self.views, default=0) > len(stored):
            raise Spoilt(f"{self.path}: ply {max(self.views)} was shown, and is lost")
        for ply, view in zip(range(since, len(stored) + 1), views, strict=False):
            if self.views.get(ply, view) != view:
                raise Spoilt(f"{self.path}: ply {ply} is not as it was shown")
            if ply < len(stored) and view["turn"] in self.tokens and ply not in self.moves:
                raise Spoilt(f"{self.path}: nobody made {stored[ply]!r} after ply {ply}")
        self.audited = len(stored)

    def look(self, seat: str | None = None) -> Json:
        return self._get("", seat)

    def _goes_on(self, status: Json) -> bool:
        self.over = status["to_act"] is None
        return not self.over

    def _choose(self, status: Json) -> str:
        self.unanswered = status, self.dice.choice(status["legal"])
        return self.unanswered[1]

    def _acknowledged(self) -> None:
        assert self.unanswered
        (status, move), self.unanswered = self.unanswered, None
        self.moves[status["ply"]] = move

    def _get(self, what: str, seat: str | None = None) -> Json:
        answer = self.http.get(self.path + what, headers=self._bearer(seat))
        return dict(answer.raise_for_status().json())

    def _post(self, status: Json, move: str) -> httpx.Response:
        body, headers = {"version": status["version"], "move": move}, self._bearer(status["to_act"])
        return self.http.post(self.path + "/moves", json=body, headers=headers)

    def _bearer(self, seat: str | None) -> dict[str, str]:
        token = self.tokens.get(seat) or next(iter(self.tokens.values()))
        return {"authorization": f"Bearer {token}"}


def play_until_the_crash(ledger: Ledger, over_a_socket: bool) -> None:
    with suppress(httpx.TransportError, WebSocketException, OSError):
        ledger.play_over_a_socket() if over_a_socket else ledger.play_over_http()


def acknowledged(ledgers: list[Ledger]) -> int:
    return sum(len(ledger.moves) for ledger in ledgers)


def soak(folder: Path, kills: int, seed: int) -> Counter[str]:
    dice, tally, finished = random.Random(seed), Counter[str](), list[Ledger]()
    with (
        Server(folder) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as http,
        ThreadPoolExecutor(TABLES) as pool,
    ):
        ledgers = [Ledger(http, wish, dice) for wish in islice(cycle(WISHES), TABLES)]
        for _ in range(kills):
            games = [
                pool.submit(play_until_the_crash, it, n % 2 == 0) for n, it in enumerate(ledgers)
            ]
            last = acknowledged(ledgers) + dice.randint(1, LONGEST_LIFE)
            while acknowledged(ledgers) < last and not all(game.done() for game in games):
                time.sleep(0.01)
            time.sleep(dice.uniform(0, 0.01))
            server.kill()
            tally["kills"] += 1
            print(f"kill {tally['kills']} of {kills}", end="\r", file=sys.stderr)
            for game in games:
                game.result()
            server.start()
            for place, ledger in enumerate(ledgers):
                if fate := ledger.send_again():
                    tally[f"moves {fate}"] += 1
                ledger.audit(since=ledger.audited)
                if ledger.over:
                    finished.append(ledger)
                    ledgers[place] = Ledger(http, ledger.wish, dice)
        for ledger in (*finished, *ledgers):
            ledger.audit(since=0)
            tally.update({"tables": 1, "moves acknowledged": len(ledger.moves)})
    if complaints := server.log.read_text():
        raise Spoilt(complaints)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            tally = soak(Path(folder), arguments.kills, arguments.seed)
        except Spoilt as error:
            sys.exit(f"Spoilt: {error}")
    for what, count in tally.items():
        print(f"{count:8,} {what}")
    print("No acknowledged move was lost or doubled.")


if __name__ == "__main__":
    main()
