"""All the SQL about people, their devices and their tokens. Keys are stored only as digests."""

import json
import sqlite3
import time
from collections.abc import Collection
from http import HTTPStatus
from typing import NamedTuple

from gunslick.core.game import Json
from gunslick.server.refused import Refused
from gunslick.server.store import club

MOST_DEVICES = 20
DEAD_LINK = "This link has been used, or is too old. Make a new one on the other device"


class Device(NamedTuple):
    number: int
    person: int


def device_of(database: sqlite3.Connection, digest: str) -> Device | None:
    row = database.execute("SELECT number, person FROM devices WHERE digest = ?", [digest])
    return Device(*found) if (found := row.fetchone()) else None


def add_person(database: sqlite3.Connection, name: str | None, *, invited: bool = False) -> int:
    query = "INSERT INTO people (name, invited) VALUES (?, ?)"
    return database.execute(query, (name, invited)).lastrowid or 0


def add_newcomer(database: sqlite3.Connection, digest: str, label: str) -> Device:
    person = add_person(database, None)
    query = "INSERT INTO devices (digest, person, label, added) VALUES (?, ?, ?, ?)"
    return Device(
        database.execute(query, (digest, person, label, time.time())).lastrowid or 0, person
    )


def is_invited(database: sqlite3.Connection, person: int) -> bool:
    return bool(
        database.execute("SELECT invited FROM people WHERE number = ?", [person]).fetchone()[0]
    )


def profile(database: sqlite3.Connection, me: Device) -> Json:
    query = "SELECT name, channel IS NOT NULL, notified FROM people WHERE number = ?"
    name, has_a_channel, notified = database.execute(query, [me.person]).fetchone()
    query = "SELECT number, label, added, push IS NOT NULL FROM devices WHERE person = ?"
    devices = [
        {"number": n, "label": label, "added": added, "this": n == me.number, "pushed": bool(push)}
        for n, label, added, push in database.execute(query, [me.person])
    ]
    channel = bool(notified) if has_a_channel else None
    return {"number": me.person, "name": name, "channel": channel, "devices": devices}


def amend(
    database: sqlite3.Connection, person: int, name: str | None, channel: bool | None
) -> None:
    """What is None stays."""
    database.execute(
        "UPDATE people SET name = coalesce(?, name), notified = coalesce(?, notified) "
        "WHERE number = ?",
        (name, channel, person),
    )


def subscribe(database: sqlite3.Connection, device: int, subscription: str | None) -> None:
    database.execute("UPDATE devices SET push = ? WHERE number = ?", (subscription, device))


def hold(
    database: sqlite3.Connection, me: Device, digests: Collection[str], name: str | None
) -> None:
    """For tokens that are about to be given out. A person with no name takes this one."""
    rows = [(digest, me.person, me.number) for digest in digests]
    database.executemany("INSERT INTO holdings VALUES (?, ?, ?)", rows)
    database.execute(
        "UPDATE people SET name = coalesce(name, ?) WHERE number = ?", (name, me.person)
    )


def adopt(database: sqlite3.Connection, me: Device, digests: list[str]) -> set[str]:
    """Take those that are at a table and nobody's. Returns those that work, but are another's."""
    given = {"person": me.person, "device": me.number, "digests": json.dumps(digests)}
    among = "digest IN (SELECT value FROM json_each(:digests))"
    unowned = f"{among} AND person IS NULL"
    if database.execute(f"SELECT 1 FROM places WHERE {unowned} AND finished", given).fetchone():
        club.start_afresh(database)
    database.execute(
        "INSERT OR IGNORE INTO holdings "
        f"SELECT digest, :person, :device FROM places WHERE {unowned}",
        given,
    )
    database.execute(f"UPDATE places SET person = :person WHERE {unowned}", given)
    query = (
        f"SELECT digest FROM holdings WHERE {among} AND person != :person AND device IS NOT NULL"
    )
    return {digest for (digest,) in database.execute(query, given)}


def is_revoked(database: sqlite3.Connection, digest: str) -> bool:
    """Whether this token was on a device that has been revoked. Its person still has the seat."""
    query = "SELECT 1 FROM holdings WHERE digest = ? AND device IS NULL"
    return bool(database.execute(query, [digest]).fetchone())


def revoke(database: sqlite3.Connection, me: Device, device: int) -> None:
    query = "DELETE FROM devices WHERE number = ? AND person = ?"
    if not database.execute(query, (device, me.person)).rowcount:
        raise Refused(HTTPStatus.NOT_FOUND, "You have no such device; it may have been revoked")


def add_link(
    database: sqlite3.Connection, digest: str, person: int, maker: int | None, seconds: float
) -> None:
    database.execute("DELETE FROM links WHERE expires < ?", [time.time()])
    row = (digest, person, maker, time.time() + seconds)
    database.execute("INSERT INTO links VALUES (?, ?, ?, ?, NULL)", row)


def linked_to(database: sqlite3.Connection, digest: str, me: Device | None) -> int:
    """The person that a link leads to. Its own user may ask again, as after a lost answer."""
    query = (
        "SELECT person FROM links WHERE digest = ? AND expires > ? AND coalesce(used_by, ?) IS ?"
    )
    device = me and me.number
    if not (row := database.execute(query, (digest, time.time(), device, device)).fetchone()):
        raise Refused(HTTPStatus.GONE, DEAD_LINK)
    return int(row[0])


def prospects(database: sqlite3.Connection, digest: str, me: Device | None) -> Json:
    person = linked_to(database, digest, me)
    [name] = database.execute("SELECT name FROM people WHERE number = ?", [person]).fetchone()
    moving = me is not None and me.person != person and _count_devices(database, me.person) == 1
    query = "SELECT count(DISTINCT table_number) FROM places WHERE person = ?"
    games = database.execute(query, [me.person]).fetchone()[0] if me and moving else 0
    return {"name": name, "games_brought": games, "yours": me is not None and me.person == person}


def join(database: sqlite3.Connection, me: Device, digest: str) -> None:
    """The device goes over to the link's person, and so does all that would else have no device."""
    person = linked_to(database, digest, me)
    if person == me.person:
        return
    if _count_devices(database, person) >= MOST_DEVICES:
        raise Refused(HTTPStatus.CONFLICT, f"A person has {MOST_DEVICES} devices at most")
    alone = _count_devices(database, me.person) == 1
    database.execute("UPDATE links SET used_by = ? WHERE digest = ?", (me.number, digest))
    database.execute("DELETE FROM links WHERE maker = ?", [me.number])
    database.execute("DELETE FROM outbox WHERE device = ?", [me.number])
    database.execute("UPDATE devices SET person = ? WHERE number = ?", (person, me.number))
    if alone:
        _merge(database, me.person, person)
    else:
        database.execute("UPDATE holdings SET device = NULL WHERE device = ?", [me.number])


def _merge(database: sqlite3.Connection, old: int, new: int) -> None:
    given = {"old": old, "new": new}
    rivals = """SELECT 1 FROM places AS a JOIN places AS b USING (table_number)
        WHERE a.person = :old AND a.finished = 0 AND b.person = :new AND a.seat != b.seat"""
    # Or a rival's link would hand him a seat, with its secrets.
    if database.execute(rivals, given).fetchone():
        message = "This device plays against that person in an unfinished game, so it cannot join"
        raise Refused(HTTPStatus.CONFLICT, message)
    if database.execute("SELECT 1 FROM places WHERE person = :old AND finished", given).fetchone():
        club.start_afresh(database)
    for table in ("holdings", "places", "outbox", "links"):
        database.execute(f"UPDATE {table} SET person = :new WHERE person = :old", given)
    database.execute(
        """UPDATE people SET (name, invited, channel) = (
            SELECT coalesce(people.name, o.name), max(people.invited, o.invited),
                coalesce(people.channel, o.channel)
            FROM people AS o WHERE o.number = :old
        ) WHERE number = :new""",
        given,
    )
    database.execute("DELETE FROM people WHERE number = :old", given)


def _count_devices(database: sqlite3.Connection, person: int) -> int:
    return int(
        database.execute("SELECT count(*) FROM devices WHERE person = ?", [person]).fetchone()[0]
    )
