"""All the SQL about notices that are yet to be delivered."""

import sqlite3
import time
from typing import NamedTuple


class Notice(NamedTuple):
    number: int
    attempts: int
    table: str
    table_number: int
    person: int
    device: int | None
    address: str | None  # a subscription or a channel; None if he has withdrawn it since
    bill: str
    finished: float


def due(database: sqlite3.Connection, most: int) -> list[Notice]:
    query = """SELECT o.number, attempts, tables.id, o.table_number, o.person, device,
            CASE WHEN device IS NOT NULL THEN push WHEN notified THEN channel END, bill, finished
        FROM outbox AS o JOIN tables ON tables.number = o.table_number
        JOIN summaries USING (table_number) JOIN people ON people.number = o.person
        LEFT JOIN devices ON devices.number = device WHERE due <= ? ORDER BY due LIMIT ?"""
    return [Notice(*row) for row in database.execute(query, (time.time(), most))]


def put_off(database: sqlite3.Connection, number: int, seconds: float, attempts: int) -> None:
    query = "UPDATE outbox SET due = ?, attempts = ? WHERE number = ?"
    database.execute(query, (time.time() + seconds, attempts, number))


def drop(database: sqlite3.Connection, number: int) -> None:
    database.execute("DELETE FROM outbox WHERE number = ?", [number])


def withdraw(database: sqlite3.Connection, notice: Notice) -> None:
    """His turn has passed before he was told, so the next may be told."""
    drop(database, notice.number)
    query = "UPDATE places SET noticed = 0 WHERE table_number = ? AND person = ?"
    database.execute(query, (notice.table_number, notice.person))


def unsubscribe(database: sqlite3.Connection, notice: Notice) -> None:
    drop(database, notice.number)
    query = "UPDATE devices SET push = NULL WHERE number = ? AND push = ?"
    database.execute(query, (notice.device, notice.address))
