"""What the operator's commands do to a data folder, whether or not a server is running on it."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.wording import quoted
from gunslick.server.store import club, people
from gunslick.server.store import database as files

SERVER_ANSWERS_WITHIN = 30  # seconds without a deletion
PAGES_AT_A_TIME = 500  # given back in one transaction, for which a server's moves wait


class Office:
    def __init__(self, connection: sqlite3.Connection, *, beside_a_server: bool) -> None:
        self._database, self._beside_a_server = connection, beside_a_server

    def tables(self) -> list[Json]:
        query = """SELECT id, address, created, moved, finished, plies, bill,
            max(bytes, fixed_bytes)
            FROM tables JOIN summaries ON table_number = number ORDER BY number"""
        return [_described(*row) for row in self._database.execute(query)]

    def delete(self, ids: Sequence[str]) -> None:
        """All of them or, if one is unknown, none. The file then shrinks."""
        query = "SELECT number FROM tables WHERE id = ?"
        found = {key: self._database.execute(query, [key]).fetchone() for key in ids}
        if unknown := [key for key, row in found.items() if not row]:
            raise GunslickError(f"There is no table {quoted(unknown[0])}, so nothing is deleted")
        verb = (
            "INSERT OR IGNORE INTO condemned SELECT number" if self._beside_a_server else "DELETE"
        )
        with self._changing():
            among = "id IN (SELECT value FROM json_each(?))"
            self._database.execute(f"{verb} FROM tables WHERE {among}", [json.dumps(list(found))])
        self._wait_for_the_server()
        self._give_the_space_back()

    def _wait_for_the_server(self) -> None:
        left, since = 0, time.monotonic()
        try:
            while now := self._database.execute("SELECT count(*) FROM condemned").fetchone()[0]:
                left, since = now, since if now == left else time.monotonic()
                if not self._beside_a_server or time.monotonic() - since > SERVER_ANSWERS_WITHIN:
                    break
                time.sleep(0.1)
        finally:  # or they would be deleted later, when nobody expects it
            kept = self._database.execute("DELETE FROM condemned").rowcount
        if kept and self._beside_a_server:
            raise GunslickError(f"The server does not answer, so {kept:,} of them are not deleted")

    def _give_the_space_back(self) -> None:
        database = self._database
        if not files.shrinks(database):
            database.execute("PRAGMA auto_vacuum = INCREMENTAL")
            database.execute("VACUUM")
        while database.execute("PRAGMA freelist_count").fetchone()[0]:
            database.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_A_TIME})")
            time.sleep(0.02 * self._beside_a_server)
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def people(self) -> list[Json]:
        query = """SELECT number, name, invited, channel IS NOT NULL, notified,
            (SELECT count(*) FROM devices WHERE person = p.number),
            (SELECT count(DISTINCT table_number) FROM places WHERE person = p.number)
            FROM people AS p ORDER BY number"""
        return [
            {"number": number, "name": name, "invited": bool(invited), "devices": devices}
            | {"tables": tables, "channel": bool(notified) if channel else None}
            for number, name, invited, channel, notified, devices, tables in self._database.execute(
                query
            )
        ]

    def address(self) -> str | None:
        """The one that the server had when it was last started."""
        address: str | None = club.fact(self._database, "address")
        return address

    def add_person(self, name: str) -> int:
        return people.add_person(self._database, name, invited=True)

    def change_person(self, number: int, column: str, value: object) -> None:
        query = f"UPDATE people SET {column} = ? WHERE number = ?"
        self._require_person(number)
        self._database.execute(query, (value, number))

    def add_link(self, number: int, digest: str, seconds: float) -> None:
        self._require_person(number)
        with self._changing():
            people.add_link(self._database, digest, number, None, seconds)

    def _require_person(self, number: int) -> None:
        if not self._database.execute("SELECT 1 FROM people WHERE number = ?", [number]).fetchone():
            raise GunslickError(
                f"There is no person {number}; `gunslick people list` has the numbers"
            )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield


def note_the_address(connection: sqlite3.Connection, url: str) -> None:
    """For the links that the commands print. A server on a full disk must still start."""
    with suppress(sqlite3.OperationalError):
        connection.execute("INSERT OR REPLACE INTO facts VALUES ('address', ?)", [url])


@contextmanager
def opened(folder: Path, *, may_create: bool = False) -> Iterator[Office]:
    with files.shared(folder, may_create=may_create) as (connection, beside_a_server):
        yield Office(connection, beside_a_server=beside_a_server)


def _described(
    table_id: str,
    address: str | None,
    created: float,
    moved: float,
    finished: float,
    plies: int,
    bill: str | None,
    size: int,
) -> Json:
    told = json.loads(bill or "{}")
    seats = told.get("seats", {}).values()
    return {
        "id": table_id,
        "game": told.get("game"),
        "title": told.get("title"),
        "state": "finished" if finished else "playing" if bill else "unknown",
        "players": [
            person["name"] for seat in seats for person in seat["people"] if person["name"]
        ],
        "moves": plies if bill else None,
        "created": created,
        "moved": moved,
        "bytes": size,
        "address": address,
    }
