"""All the SQL about results and standings. The standings can always be tallied anew."""

import json
import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from gunslick.core.game import Json

PAGE = 20


class Progress(NamedTuple):
    tallies: int  # how often they have been begun afresh
    tallied: int  # the last result that is in them


class Result(NamedTuple):
    number: int
    finished: float
    outcome: Json
    table: str | None


def fact(database: sqlite3.Connection, name: str) -> Any:
    return (
        database.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone() or [None]
    )[0]


def progress(database: sqlite3.Connection) -> Progress:
    return Progress(fact(database, "tallies"), fact(database, "tallied"))


def start_afresh(database: sqlite3.Connection) -> None:
    """When a finished game turns out to be somebody's: a rating depends on the order of games."""
    database.execute("DELETE FROM standings")
    database.execute("DELETE FROM meetings")
    database.execute("UPDATE facts SET value = 0 WHERE name = 'tallied'")
    database.execute("UPDATE facts SET value = value + 1 WHERE name = 'tallies'")


def untallied(database: sqlite3.Connection, after: int, most: int) -> list[Result]:
    return _results(database, "r.number > ? ORDER BY r.number LIMIT ?", (after, most))


def listed(database: sqlite3.Connection, before: int) -> list[Result]:
    return _results(
        database, "listed AND r.number < ? ORDER BY r.number DESC LIMIT ?", (before, PAGE)
    )


def result(database: sqlite3.Connection, number: int) -> Result | None:
    return next(iter(_results(database, "listed AND r.number = ?", (number,))), None)


def _results(database: sqlite3.Connection, where: str, given: tuple[int, ...]) -> list[Result]:
    query = f"""SELECT r.number, finished, outcome, id FROM results AS r
        LEFT JOIN tables ON tables.number = table_number WHERE {where}"""
    rows = database.execute(query, given)
    return [Result(number, at, json.loads(outcome), id_) for number, at, outcome, id_ in rows]


def owners(
    database: sqlite3.Connection, digests: Iterable[str]
) -> dict[str, tuple[int, str | None]]:
    """Each one's person, and his name."""
    query = """SELECT digest, person, name FROM holdings JOIN people ON number = person
        WHERE digest IN (SELECT value FROM json_each(?))"""
    rows = database.execute(query, [json.dumps(list(digests))])
    return {digest: (person, name) for digest, person, name in rows}


def standing(database: sqlite3.Connection, game: str, person: int) -> tuple[Any, ...] | None:
    query = "SELECT games, wins, mu, sigma, purse FROM standings WHERE game = ? AND person = ?"
    found: tuple[Any, ...] | None = database.execute(query, (game, person)).fetchone()
    return found


def enter(
    database: sqlite3.Connection, was: Progress, tallied: int, rows: dict[str, list[Any]]
) -> None:
    """Whole `standings`, what `meetings` gain, and results to be `listed`; unless it is stale."""
    if progress(database) != was:
        return
    given = {name: json.dumps(values) for name, values in rows.items()}
    database.execute(f"INSERT OR REPLACE INTO standings {_rows('standings', 7)}", given)
    database.execute(
        f"""INSERT INTO meetings {_rows("meetings", 6)} WHERE true
        ON CONFLICT (person, game, rival) DO UPDATE SET games = games + excluded.games,
            wins = wins + excluded.wins, losses = losses + excluded.losses""",
        given,
    )
    query = "UPDATE results SET listed = 1 WHERE number IN (SELECT value FROM json_each(:listed))"
    database.execute(query, given)
    database.execute("UPDATE facts SET value = ? WHERE name = 'tallied'", [tallied])


def _rows(name: str, width: int) -> str:
    columns = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(width))
    return f"SELECT {columns} FROM json_each(:{name})"


def standings(database: sqlite3.Connection) -> list[tuple[Any, ...]]:
    query = """SELECT game, person, name, games, wins, mu, sigma, purse
        FROM standings JOIN people ON number = person"""
    return database.execute(query).fetchall()


def meetings(database: sqlite3.Connection, person: int) -> list[tuple[Any, ...]]:
    query = """SELECT game, rival, name, games, wins, losses FROM meetings
        JOIN people ON number = rival WHERE person = ? ORDER BY games DESC"""
    return database.execute(query, [person]).fetchall()
