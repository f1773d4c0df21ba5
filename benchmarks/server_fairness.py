"""A quiet table's slowest answers while one user loads the server, and the time to stop it then.

python -m benchmarks.server_fairness [--seconds 15] [--same-address] [LOAD ...]
"""

import argparse
import json
import multiprocessing
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from benchmarks.server_loads import LOADS, Json, new_table
from gunslick.catalog import warm_up
from tests.support.serving import Server

AIM_SECONDS, AIM_TIMES_IDLE, AIM_TO_STOP = 1, 5, 3
STORED_TABLES = 80
BEFORE_THE_DEPUTY = ["hide kid-grey 25.5,14.2", "done", "done", "deck butters", "card jim-blue"]
QUIET = {"seats": {"doud": "deputy", "law": "deputy"}, "real_dice": True}


class Quiet:
    """Somebody who opens the front page, makes a table or returns to one, and plays a deputy."""

    def __init__(self, http: httpx.Client, stored: list[Json]) -> None:
        self.http, self.stored = http, stored
        self.times: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timed(self, what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.times[what].append(time.perf_counter() - began)

    def ask(self, what: str, path: str, headers: Json, body: Json | None = None) -> Json:
        with self.timed(what):
            answer = self.http.request("POST" if body else "GET", path, headers=headers, json=body)
        return dict(answer.raise_for_status().json())

    def visit(self) -> None:
        self.ask("front", "api/games", {})
        with self.timed("new"):
            table = new_table(self.http, **QUIET, moves=BEFORE_THE_DEPUTY)
        if self.stored:
            self.ask("stored", self.stored.pop()["path"], {})
        path, own = table["path"], table["as"]["butters"]
        for what in ("board", "history", "prompt"):
            self.ask(what, f"{path}/{what}", own)
        url = f"{self.http.base_url}{path}/live".replace("http", "ws", 1)
        with connect(url, proxy=None) as socket:
            socket.send("{}")
            moved = self.ask("move", path + "/moves", own, {"version": 5, "move": "draw"})
            with self.timed("deputy"):
                card = {"version": moved["version"], "move": "card sheff"}
                self.http.post(path + "/moves", json=card, headers=own).raise_for_status()
                while json.loads(socket.recv())["version"] < moved["version"] + 2:
                    pass


def _load(load: Callable[[httpx.Client], None], url: str, begun: Event) -> None:
    """In a process of its own, so that its threads do not hold the stopwatch up."""
    load(httpx.Client(base_url=url, timeout=120, trust_env=False))
    begun.set()
    time.sleep(300)


def measure(
    load: Callable[[httpx.Client], None] | None, seconds: float, headers: Json
) -> tuple[dict[str, float], float]:
    """The slowest answer of each kind, and the time until the last process has ended."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--limit", "tables_in_memory=100") as server,
        httpx.Client(base_url=server.url, headers=headers, timeout=120, trust_env=False) as http,
    ):
        stored = [new_table(http, **QUIET, moves=BEFORE_THE_DEPUTY) for _ in range(STORED_TABLES)]
        server.stop()
        server.start()
        while http.get(stored[0]["path"] + "/chances").status_code == httpx.codes.ACCEPTED:
            time.sleep(0.1)
        quiet, begun = Quiet(http, stored[1:]), multiprocessing.Event()
        loader = multiprocessing.Process(target=_load, args=[load, server.url, begun], daemon=True)
        if load:
            loader.start()
            if not begun.wait(120):
                sys.exit(f"The load {load.__name__} could not be begun")
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            quiet.visit()
            time.sleep(0.2)
        stopping = _stop(server)
        if load:
            loader.kill()
        if complaints := server.log.read_text():
            sys.exit(complaints)
    return {what: max(times) for what, times in quiet.times.items()}, stopping


def _stop(server: Server) -> float:
    family = psutil.Process(server.process.pid).children(recursive=True)
    began = time.perf_counter()
    server.process.terminate()
    server.process.wait(60)
    while any(map(_is_alive, family)) and time.perf_counter() < began + 60:
        time.sleep(0.01)
    return time.perf_counter() - began


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", help=", ".join(load.__name__ for load in LOADS))
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--same-address", action="store_true", help="as behind one home router")
    given = parser.parse_args()
    headers = {} if given.same_address else {"x-forwarded-for": "127.0.0.2"}
    warm_up("showdown")
    idle, stopping = measure(None, given.seconds, headers)
    print(f"{'slowest, in seconds':20}", *(f"{what:>8}" for what in (*idle, "SIGTERM")))
    print(f"{'idle':20}", *(f"{took:8.2f}" for took in (*idle.values(), stopping)), flush=True)
    for load in LOADS:
        if load.__name__ in given.loads or not given.loads:
            slowest, stopping = measure(load, given.seconds, headers)
            late = [k for k in idle if slowest[k] > max(AIM_SECONDS, AIM_TIMES_IDLE * idle[k])]
            verdict = "missed" if late or stopping > AIM_TO_STOP else "met"
            figures = (f"{took:8.2f}" for took in (*slowest.values(), stopping))
            print(f"{load.__name__:20}", *figures, verdict, flush=True)


if __name__ == "__main__":
    main()
