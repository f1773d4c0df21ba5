"""All the SQL about what is known of a table without loading it.

Each statement takes a whole batch as JSON, since the store must win the GIL back after every one.
"""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from gunslick.core.game import Json

BYTES_A_MOVE = 30
LEAST_BYTES = 10_000  # so that the quota also limits how many tables an address has
NOTICE_AFTER_SECONDS = 2  # a page that is only being reloaded is back by then
PAGE = 20

_STALE = """(revised OR plies !=
    coalesce((SELECT max(ply) FROM moves WHERE moves.table_number = s.table_number), 0))"""
_BATCH = """SELECT number, value AS v FROM json_each(:batch)
    JOIN tables ON tables.id = json_extract(value, '$.id')"""


class Summary(NamedTuple):
    id: str
    plies: int
    restless: bool  # the server has a move to make
    clocked: bool
    deadline: float | None
    bill: Json  # for lists of tables
    outcome: Json | None  # once it is over
    visits: dict[str, int]  # by digest, the ply that he has seen
    awaited: list[str]  # the digests of those whose turn it is, and who are not there
    settled: bool = True  # no change was on its way to the disk when this was made


def write(database: sqlite3.Connection, summaries: Sequence[Summary], uptime: float) -> None:
    batch = json.dumps([summary._asdict() for summary in summaries])
    given = {"batch": batch, "now": time.time(), "due": time.time() + NOTICE_AFTER_SECONDS}
    database.execute(
        f"""INSERT INTO summaries (table_number, created, moved, fixed_bytes, plies, finished,
            restless, clocked, deadline, bill, revised)
        SELECT number, :now, :now, 0, json_extract(v, '$.plies'),
            :now * (json_type(v, '$.outcome') = 'object'), json_extract(v, '$.restless'),
            json_extract(v, '$.clocked'), json_extract(v, '$.deadline'), json_extract(v, '$.bill'),
            NOT json_extract(v, '$.settled')
        FROM ({_BATCH}) WHERE true
        ON CONFLICT (table_number) DO UPDATE SET
            moved = CASE WHEN plies IN (-1, excluded.plies) THEN moved ELSE :now END,
            finished = CASE WHEN finished THEN finished ELSE excluded.finished END,
            plies = excluded.plies, restless = excluded.restless, clocked = excluded.clocked,
            deadline = excluded.deadline, bill = excluded.bill,
            revised = revised AND excluded.revised,
            bytes = max({LEAST_BYTES}, fixed_bytes + {BYTES_A_MOVE} * excluded.plies)""",
        given,
    )
    if any(summary.outcome for summary in summaries):
        _note_results(database, given)
    if any(summary.visits for summary in summaries):
        _note_visits(database, given)
    if any(summary.awaited for summary in summaries):
        _post_notices(database, given)
    database.execute("UPDATE facts SET value = ? WHERE name = 'uptime'", [uptime])


def _note_results(database: sqlite3.Connection, given: Json) -> None:
    over = f"SELECT * FROM ({_BATCH}) WHERE json_type(v, '$.outcome') = 'object'"
    database.execute(
        f"""INSERT INTO results (table_number, finished, outcome)
        SELECT number, :now, json_extract(v, '$.outcome') FROM ({over}) AS o
        WHERE NOT EXISTS (SELECT 1 FROM results WHERE table_number = o.number)""",
        given,
    )
    database.execute(
        f"""UPDATE places SET finished =
            (SELECT finished FROM summaries WHERE table_number = places.table_number)
        WHERE table_number IN (SELECT number FROM ({over})) AND NOT finished""",
        given,
    )


def _note_visits(database: sqlite3.Connection, given: Json) -> None:
    visits = f"""SELECT b.number AS at_table, visit.key AS digest, visit.value AS ply
        FROM ({_BATCH}) AS b, json_each(b.v, '$.visits') AS visit"""
    database.execute(
        f"""INSERT INTO places (table_number, digest, seen, seen_ply)
        SELECT at_table, v.digest, :now, ply FROM ({visits}) AS v
        JOIN places ON table_number = at_table AND places.digest = v.digest WHERE true
        ON CONFLICT (table_number, digest) DO UPDATE
        SET seen = :now, seen_ply = excluded.seen_ply, noticed = 0, hidden = 0""",
        given,
    )
    database.execute(
        f"""DELETE FROM outbox WHERE (table_number, person) IN (
            SELECT at_table, person FROM ({visits}) AS v
            JOIN places ON table_number = at_table AND places.digest = v.digest)""",
        given,
    )


def _post_notices(database: sqlite3.Connection, given: Json) -> None:
    """To those who have not seen that it is their turn, nor been told since they were last here."""
    due = f"""SELECT p.table_number, p.person FROM ({_BATCH}) AS b, json_each(b.v, '$.awaited') AS a
        JOIN places AS p ON p.table_number = b.number AND p.digest = a.value
        WHERE p.person IS NOT NULL AND NOT p.noticed AND NOT p.hidden
        AND p.seen_ply IS NOT json_extract(b.v, '$.plies')"""
    database.execute(
        f"""INSERT INTO outbox (table_number, person, device, due)
        SELECT d.table_number, d.person, devices.number, :due FROM ({due}) AS d
            JOIN devices USING (person) WHERE push IS NOT NULL
        UNION SELECT d.table_number, d.person, NULL, :due FROM ({due}) AS d
            JOIN people ON people.number = d.person WHERE notified AND channel IS NOT NULL""",
        given,
    )
    database.execute(
        f"UPDATE places SET noticed = 1 WHERE (table_number, person) IN ({due})", given
    )


def outdate(database: sqlite3.Connection, number: int) -> None:
    """A game can end, or change hands, without a move."""
    database.execute("UPDATE summaries SET revised = 1 WHERE table_number = ?", [number])


def deadline_of(database: sqlite3.Connection, number: int, plies: int) -> float | None:
    query = "SELECT deadline FROM summaries WHERE table_number = ? AND plies = ?"
    deadline: float | None = (database.execute(query, (number, plies)).fetchone() or [None])[0]
    return deadline


def out_of_time(database: sqlite3.Connection, uptime: float) -> list[str]:
    query = "SELECT id FROM summaries JOIN tables ON number = table_number WHERE deadline <= ?"
    return [table_id for (table_id,) in database.execute(query, [uptime])]


def next_deadline(database: sqlite3.Connection) -> float | None:
    query = "SELECT min(deadline) FROM summaries WHERE deadline IS NOT NULL"
    deadline: float | None = database.execute(query).fetchone()[0]
    return deadline


def to_resume(database: sqlite3.Connection) -> list[str]:
    """After a restart, the tables that somebody expects to go on without a visit."""
    query = f"""SELECT id FROM summaries AS s JOIN tables ON number = table_number
        WHERE NOT finished AND (restless OR {_STALE}) AND (clocked OR EXISTS (
            SELECT 1 FROM places WHERE table_number = s.table_number AND person IS NOT NULL))"""
    return [table_id for (table_id,) in database.execute(query)]


def to_survey(database: sqlite3.Connection, person: int | None = None) -> list[str]:
    """Those of an earlier release, or of a crash: all, or a person's."""
    his = "AND table_number IN (SELECT table_number FROM places WHERE person = :p AND finished = 0)"
    query = f"""SELECT id FROM summaries AS s JOIN tables ON number = table_number
        WHERE NOT finished AND {_STALE} {"" if person is None else his} ORDER BY number"""
    return [table_id for (table_id,) in database.execute(query, {"p": person})]


class Listed(NamedTuple):
    id: str
    moved: float
    finished: float
    deadline: float | None
    bill: str | None
    seats: str  # his own, as JSON


def of_a_person(database: sqlite3.Connection, person: int, before: float | None) -> list[Listed]:
    """The unfinished if `before` is None, and else a page of those that finished earlier."""
    # A page ends between two moments, or tables that finished together could be skipped.
    # It has one lower bound, since the index would take the first of two.
    page = f"""p.finished < :before AND p.finished >= coalesce((SELECT finished FROM places
        WHERE person = :person AND finished > 0 AND finished < :before AND NOT hidden
        ORDER BY finished DESC LIMIT 1 OFFSET {2 * PAGE - 1}), 1)"""
    query = f"""SELECT id, moved, p.finished, deadline, bill, json_group_array(seat)
        FROM places AS p JOIN summaries USING (table_number) JOIN tables ON number = table_number
        WHERE person = :person AND NOT hidden AND {"p.finished = 0" if before is None else page}
        GROUP BY table_number ORDER BY p.finished DESC, moved DESC"""
    return [Listed(*row) for row in database.execute(query, {"person": person, "before": before})]


def has_older(database: sqlite3.Connection, person: int, before: float) -> bool:
    query = "SELECT 1 FROM places WHERE person = ? AND finished > 0 AND finished < ? AND NOT hidden"
    return bool(database.execute(query, (person, before)).fetchone())


def usage_of(database: sqlite3.Connection, address: str) -> int:
    row = database.execute("SELECT bytes FROM usage WHERE address = ?", [address]).fetchone()
    return int(row[0]) if row else 0


def add_bytes(database: sqlite3.Connection, number: int, count: int) -> None:
    database.execute(
        f"""UPDATE summaries SET fixed_bytes = fixed_bytes + :count,
            bytes = max({LEAST_BYTES}, fixed_bytes + :count + {BYTES_A_MOVE} * max(0, plies))
        WHERE table_number = :number""",
        {"count": count, "number": number},
    )
