"""Who has a token at which table, and when he was last there. It follows from the seatings."""

import json
import sqlite3
from typing import NamedTuple


class Place(NamedTuple):
    digest: str
    seat: str | None  # None for the host
    seen: float
    seen_ply: int | None


def follow(database: sqlite3.Connection, number: int, seating: str, now: float) -> None:
    """Bring a table's rows into line with its seating. A damaged one is left as it is."""
    try:
        stored = json.loads(seating)
        seats = stored.get("bench", {}) | stored["seats"]
        wanted = {str(stored["host"]): None} | {
            str(person["digest"]): key for key, seat in seats.items() for person in seat["people"]
        }
    except (ValueError, LookupError, TypeError, AttributeError):
        return
    given = {"table": number, "wanted": json.dumps(wanted), "now": now}
    database.execute(
        """DELETE FROM places WHERE table_number = :table
        AND digest NOT IN (SELECT key FROM json_each(:wanted))""",
        given,
    )
    database.execute(
        """INSERT OR IGNORE INTO places (table_number, digest, seat, person, finished, seen)
        SELECT :table, key, value, (SELECT person FROM holdings WHERE digest = key),
            coalesce((SELECT finished FROM summaries WHERE table_number = :table), 0), :now
        FROM json_each(:wanted)""",
        given,
    )


def of_a_person(database: sqlite3.Connection, number: int, person: int | None) -> list[Place]:
    query = "SELECT digest, seat, seen, seen_ply FROM places WHERE table_number = ? AND person = ?"
    return [Place(*row) for row in database.execute(query, (number, person))]


def host_seen(database: sqlite3.Connection, number: int) -> float:
    """0 if he has given the table up."""
    query = "SELECT seen * NOT hidden FROM places WHERE table_number = ? AND seat IS NULL"
    return float((database.execute(query, [number]).fetchone() or [0])[0])


def hide(database: sqlite3.Connection, table_id: str, person: int) -> None:
    database.execute(
        """UPDATE places SET hidden = 1
        WHERE person = ? AND table_number = (SELECT number FROM tables WHERE id = ?)""",
        (person, table_id),
    )


def has_any(database: sqlite3.Connection, person: int) -> bool:
    return bool(database.execute("SELECT 1 FROM places WHERE person = ?", [person]).fetchone())


def tables_in_play(database: sqlite3.Connection, person: int) -> list[str]:
    query = """SELECT DISTINCT id FROM places JOIN tables ON number = table_number
        WHERE person = ? AND finished = 0"""
    return [table_id for (table_id,) in database.execute(query, [person])]
