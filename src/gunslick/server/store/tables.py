"""All the SQL about tables. Each method is one transaction."""

import json
import sqlite3
import time
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from gunslick.server.refused import Refused
from gunslick.server.store import pictures, places, summaries
from gunslick.server.store.database import reader_of
from gunslick.server.store.writer import Rows, Writer

DAMAGED = "This table is damaged or from a newer release, and is left as it is"


@dataclass(frozen=True)
class Stored:
    number: int
    opening: str
    seating: str
    moves: list[str | None]  # None where one is missing
    remarks: list[str]


class Store:
    """`reader` is for the event loop: quick queries, by an index."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.count: int = database.execute("SELECT count(*) FROM tables").fetchone()[0]
        self.reader = reader_of(database)
        self._writer = Writer(database, _insert_moves)
        self.run = self._writer.run

    def close(self) -> None:
        self.reader.close()
        self._writer.close()

    async def create(
        self, table_id: str, opening: str, seating: str, moves: Sequence[str], address: str = ""
    ) -> int:
        def job(database: sqlite3.Connection) -> int:
            row, now = (table_id, pictures.without_them(opening), seating), time.time()
            query = "INSERT INTO tables (id, opening, seating) VALUES (?, ?, ?)"
            number = database.execute(query, row).lastrowid or 0
            _insert_moves(database, _rows(number, 0, moves))
            database.execute(
                "INSERT INTO summaries (table_number, address, created, moved, fixed_bytes) "
                "VALUES (?, ?, ?, ?, 0)",
                (number, address, now, now),
            )
            size = pictures.keep_apart(database, number, opening) + len(seating)
            summaries.add_bytes(database, number, size)
            places.follow(database, number, seating, now)
            return number

        self.count += 1  # at once, so that tables made together cannot pass the limit
        try:
            return await self._writer.run(job)
        except Refused:
            self.count -= 1
            raise

    def holds(self, table_id: str) -> Awaitable[bool]:
        query, row = "SELECT 1 FROM tables WHERE id = ?", [table_id]
        return self._writer.run(lambda database: bool(database.execute(query, row).fetchone()))

    def opening(self, table_id: str) -> Awaitable[str | None]:
        def job(database: sqlite3.Connection) -> str | None:
            found = database.execute(
                "SELECT opening FROM tables WHERE id = ?", [table_id]
            ).fetchone()
            return pictures.put_back(database, found[0]) if found else None

        return self._writer.run(job)

    def condemned(self) -> list[str]:
        query = "SELECT id FROM condemned JOIN tables ON number = table_number LIMIT 500"
        return [table_id for (table_id,) in self.reader.execute(query)]

    def load(self, table_id: str) -> Awaitable[Stored | None]:
        def job(database: sqlite3.Connection) -> Stored | None:
            try:
                return _read(database, table_id)
            except sqlite3.Error:
                raise Refused(HTTPStatus.GONE, DAMAGED) from None

        return self._writer.run(job)

    def add_moves(self, number: int, played: int, moves: Sequence[str]) -> Awaitable[None]:
        return self._writer.insert(_rows(number, played, moves))

    def revise(self, number: int, seating: str, plies: int) -> Awaitable[None]:
        """Store the seating, and drop any move after so many plies."""

        def job(database: sqlite3.Connection) -> None:
            database.execute("UPDATE tables SET seating = ? WHERE number = ?", (seating, number))
            query = "DELETE FROM moves WHERE table_number = ? AND ply > ?"
            database.execute(query, (number, plies))
            places.follow(database, number, seating, time.time())
            summaries.outdate(database, number)

        return self._writer.run(job)

    def add_remark(self, number: int, place: int, remark: str) -> Awaitable[None]:
        def job(database: sqlite3.Connection) -> None:
            database.execute("INSERT INTO remarks VALUES (?, ?, ?)", (number, place, remark))
            summaries.add_bytes(database, number, len(remark))

        return self._writer.run(job)

    def maker_of(self, number: int) -> str:
        query = "SELECT coalesce(address, '') FROM summaries WHERE table_number = ?"
        return str((self.reader.execute(query, [number]).fetchone() or [""])[0])

    async def delete(self, table_id: str) -> None:
        query = "DELETE FROM tables WHERE id = ?"
        deleted = await self._writer.run(
            lambda database: database.execute(query, [table_id]).rowcount
        )
        self.count -= deleted


def _read(database: sqlite3.Connection, table_id: str) -> Stored | None:
    query = "SELECT number, opening, seating FROM tables WHERE id = ?"
    if not (row := database.execute(query, [table_id]).fetchone()):
        return None
    query = "SELECT ply, move FROM moves WHERE table_number = ? ORDER BY ply"
    plies = enumerate(database.execute(query, row[:1]), start=1)
    moves = [move if ply == due else None for due, (ply, move) in plies]
    query = "SELECT remark FROM remarks WHERE table_number = ? ORDER BY place"
    remarks = [remark for (remark,) in database.execute(query, row[:1])]
    return Stored(row[0], pictures.put_back(database, row[1]), row[2], moves, remarks)


def _rows(number: int, played: int, moves: Sequence[str]) -> Rows:
    return [(number, ply, move) for ply, move in enumerate(moves, start=played + 1)]


def _insert_moves(database: sqlite3.Connection, rows: Rows) -> None:
    database.execute(
        """INSERT INTO moves
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
        FROM json_each(?)""",
        [json.dumps(rows)],
    )
