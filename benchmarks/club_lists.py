"""What "My games" and the club's pages cost with few finished games and with many, all of them
the same two people's.

python -m benchmarks.club_lists [FEW] [MANY]
"""

import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.server.client import Person, bearer, ok
from tests.support.serving import Server

PATHS = ("api/me/games", "api/club", "api/club/games")
ASKED = 200
AT_ONCE = 10


def play(url: str, games: int) -> Person:
    ann, bo = Person(url, "Ann"), Person(url, "Bo")

    def one_after_another(count: int) -> None:
        bo.sit(table := ann.slade(seats={"green": "guest"}), "green")
        path = table.path
        with httpx.Client(
            base_url=url, headers=ann.headers, cookies=ann.cookies, trust_env=False
        ) as hers:
            for _ in range(count):
                ok(hers.post(f"{path}/seats/red/resign", headers=bearer("@red")))
                path = "api/tables/" + ok(hers.post(f"{path}/rematch", headers=bearer("@")))["id"]

    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(one_after_another, [games // AT_ONCE] * AT_ONCE))
    return ann


def main(sizes: list[int]) -> None:
    limits = [f"--limit={name}={10**9}" for name in ("requests_per_second", "new_tables_per_hour")]
    with ExitStack() as held:
        people = []
        for games in sizes:
            folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
            server = held.enter_context(Server(folder, *limits, "--limit=tables_in_memory=200"))
            people.append(play(server.url, games))
            print(f"{ok(people[-1].get('api/club'))['standings']['slade'][0]['games']:,} are rated")
        print(f"{'':16}" + "".join(f"{games:10,}" for games in sizes) + "     ratio")
        for path in PATHS:
            times: list[list[float]] = [[] for _ in sizes]
            for _ in range(ASKED):
                for person, taken in zip(people, times, strict=True):
                    start = time.perf_counter()
                    ok(person.get(path))
                    taken.append(time.perf_counter() - start)
            few, many = medians = [statistics.median(taken) * 1000 for taken in times]
            print(f"{path:16}" + "".join(f"{ms:7.1f} ms" for ms in medians) + f"{many / few:10.2f}")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:3]] or [100, 10_000])
