"""All the SQL about tables. Each method is one transaction."""

import sqlite3
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

from gunslick.server.store.writer import Writer


@dataclass(frozen=True)
class Stored:
    number: int
    opening: str
    seating: str
    moves: list[str | None]  # None where one is missing
    remarks: list[str]


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.count: int = database.execute("SELECT count(*) FROM tables").fetchone()[0]
        self._writer = Writer(database)

    def close(self) -> None:
        self._writer.close()

    async def create(self, table_id: str, opening: str, seating: str, moves: Sequence[str]) -> int:
        def job(database: sqlite3.Connection) -> int:
            row = (table_id, opening, seating)
            number = database.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?)", row).lastrowid
            _add_moves(database, number or 0, 0, moves)
            return number or 0

        number = await self._writer.run(job)
        self.count += 1
        return number

    def load(self, table_id: str) -> Awaitable[Stored | None]:
        def job(database: sqlite3.Connection) -> Stored | None:
            query = "SELECT number, opening, seating FROM tables WHERE id = ?"
            if not (row := database.execute(query, [table_id]).fetchone()):
                return None
            query = "SELECT ply, move FROM moves WHERE table_number = ? ORDER BY ply"
            plies = enumerate(database.execute(query, row[:1]), start=1)
            moves = [move if ply == due else None for due, (ply, move) in plies]
            query = "SELECT remark FROM remarks WHERE table_number = ? ORDER BY place"
            remarks = [remark for (remark,) in database.execute(query, row[:1])]
            return Stored(row[0], row[1], row[2], moves, remarks)

        return self._writer.run(job)

    def add_moves(self, number: int, played: int, moves: Sequence[str]) -> Awaitable[None]:
        return self._writer.run(lambda database: _add_moves(database, number, played, moves))

    def revise(self, number: int, seating: str, plies: int) -> Awaitable[None]:
        """Store the seating, and drop any move after so many plies."""

        def job(database: sqlite3.Connection) -> None:
            database.execute("UPDATE tables SET seating = ? WHERE number = ?", (seating, number))
            query = "DELETE FROM moves WHERE table_number = ? AND ply > ?"
            database.execute(query, (number, plies))

        return self._writer.run(job)

    def add_remark(self, number: int, place: int, remark: str) -> Awaitable[int]:
        query, row = "INSERT INTO remarks VALUES (?, ?, ?)", (number, place, remark)
        return self._writer.run(lambda database: database.execute(query, row).rowcount)

    async def delete(self, number: int) -> None:
        query = "DELETE FROM tables WHERE number = ?"
        deleted = await self._writer.run(
            lambda database: database.execute(query, [number]).rowcount
        )
        self.count -= deleted


def _add_moves(
    database: sqlite3.Connection, number: int, played: int, moves: Sequence[str]
) -> None:
    rows = [(number, ply, move) for ply, move in enumerate(moves, start=played + 1)]
    database.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)
