"""The database's tables, as the steps that make them."""

import sqlite3
import time
from collections.abc import Callable
from typing import TypeAlias

from gunslick.server.store import pictures, places

Step: TypeAlias = str | Callable[[sqlite3.Connection], None]


def _index_the_old_tables(database: sqlite3.Connection) -> None:
    """Their summaries need a replay, which the server does later: see clerk.py."""
    now = time.time()
    for (number,) in database.execute("SELECT number FROM tables").fetchall():
        # As bytes, since damaged text must not stop the other tables from being migrated.
        query = "SELECT CAST(opening AS BLOB), CAST(seating AS BLOB) FROM tables WHERE number = ?"
        opening, seating = database.execute(query, [number]).fetchone()
        pictures.keep_apart(database, number, opening.decode(errors="replace"))
        places.follow(database, number, seating.decode(errors="replace"), now)
        database.execute(
            "INSERT INTO summaries (table_number, created, moved, fixed_bytes) VALUES (?, ?, ?, ?)",
            (number, now, now, len(opening)),
        )


# Migration n takes the schema from version n to n + 1. A released one is never edited.
MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    (
        """CREATE TABLE tables (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            opening TEXT NOT NULL,  -- a record without its moves
            seating TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            ply INTEGER NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (table_number, ply)
        ) WITHOUT ROWID""",
        """CREATE TABLE remarks (
            table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            place INTEGER NOT NULL,
            remark TEXT NOT NULL,
            PRIMARY KEY (table_number, place)
        ) WITHOUT ROWID""",
    ),
    (
        "CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID",
        """INSERT INTO facts VALUES
            ('server', lower(hex(randomblob(4)))), ('uptime', 0), ('tallied', 0), ('tallies', 0)""",
        """CREATE TABLE people (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT,
            invited INTEGER NOT NULL DEFAULT 0,
            channel TEXT,  -- an Apprise URL, which only the operator sets
            notified INTEGER NOT NULL DEFAULT 0  -- whether he wants notices there
        )""",
        """CREATE TABLE devices (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            digest TEXT NOT NULL UNIQUE,
            person INTEGER NOT NULL REFERENCES people,
            label TEXT NOT NULL,
            added REAL NOT NULL,
            push TEXT  -- its subscription
        )""",
        "CREATE INDEX devices_by_person ON devices (person)",
        """CREATE TABLE links (
            digest TEXT PRIMARY KEY,
            person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            maker INTEGER REFERENCES devices ON DELETE CASCADE,
            expires REAL NOT NULL,
            used_by INTEGER
        ) WITHOUT ROWID""",
        """CREATE TABLE holdings (  -- whose a table's token is
            digest TEXT PRIMARY KEY,
            person INTEGER NOT NULL REFERENCES people,
            device INTEGER REFERENCES devices ON DELETE SET NULL  -- the token goes with it
        ) WITHOUT ROWID""",
        "CREATE INDEX holdings_by_person ON holdings (person)",
        "CREATE INDEX holdings_by_device ON holdings (device)",
        """CREATE TABLE places (  -- a row for each token of each table
            table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            digest TEXT NOT NULL,
            seat TEXT,  -- null for the host
            person INTEGER,  -- as in holdings, and finished as in summaries, for the index
            finished REAL NOT NULL DEFAULT 0,
            seen REAL NOT NULL,
            seen_ply INTEGER,
            noticed INTEGER NOT NULL DEFAULT 0,
            hidden INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (table_number, digest)
        ) WITHOUT ROWID""",
        "CREATE INDEX places_by_digest ON places (digest)",
        "CREATE INDEX places_by_person ON places (person, finished) WHERE person IS NOT NULL",
        """CREATE TABLE summaries (  -- what can be said of a table without playing it through
            table_number INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
            address TEXT,
            created REAL NOT NULL,
            moved REAL NOT NULL,
            fixed_bytes INTEGER NOT NULL,
            plies INTEGER NOT NULL DEFAULT -1,  -- until it has been summarised
            revised INTEGER NOT NULL DEFAULT 0,  -- its seating has changed since
            finished REAL NOT NULL DEFAULT 0,
            restless INTEGER NOT NULL DEFAULT 0,
            clocked INTEGER NOT NULL DEFAULT 0,
            deadline REAL,  -- by the server's uptime
            bill TEXT,
            bytes INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX summaries_by_deadline ON summaries (deadline) WHERE deadline IS NOT NULL",
        "CREATE TABLE usage (address TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID",
        """CREATE TRIGGER count_growth AFTER UPDATE OF bytes ON summaries
            WHEN new.address IS NOT NULL AND new.bytes != old.bytes BEGIN
            INSERT INTO usage VALUES (new.address, new.bytes - old.bytes)
                ON CONFLICT (address) DO UPDATE SET bytes = bytes + excluded.bytes;
        END""",
        """CREATE TRIGGER count_deletion AFTER DELETE ON summaries BEGIN
            UPDATE usage SET bytes = bytes - old.bytes WHERE address = old.address;
            DELETE FROM usage WHERE address = old.address AND bytes <= 0;
        END""",
        "CREATE TABLE pictures (digest TEXT PRIMARY KEY, data TEXT NOT NULL)",
        """CREATE TABLE pictured (
            table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            digest TEXT NOT NULL,
            PRIMARY KEY (table_number, digest)
        ) WITHOUT ROWID""",
        "CREATE INDEX pictured_by_digest ON pictured (digest)",
        """CREATE TRIGGER drop_unused_picture AFTER DELETE ON pictured
            WHEN NOT EXISTS (SELECT 1 FROM pictured WHERE digest = old.digest) BEGIN
            DELETE FROM pictures WHERE digest = old.digest;
        END""",
        """CREATE TABLE results (  -- they outlast their tables
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            table_number INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
            finished REAL NOT NULL,
            outcome TEXT NOT NULL,
            listed INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX results_listed ON results (number) WHERE listed",
        """CREATE TABLE standings (
            game TEXT NOT NULL,
            person INTEGER NOT NULL,
            games INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            mu REAL NOT NULL,
            sigma REAL NOT NULL,
            purse INTEGER NOT NULL,
            PRIMARY KEY (game, person)
        ) WITHOUT ROWID""",
        """CREATE TABLE meetings (
            person INTEGER NOT NULL,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,
            games INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            PRIMARY KEY (person, game, rival)
        ) WITHOUT ROWID""",
        """CREATE TABLE outbox (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            person INTEGER NOT NULL,
            device INTEGER REFERENCES devices ON DELETE CASCADE,  -- null for his channel
            due REAL NOT NULL,
            attempts INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX outbox_by_table ON outbox (table_number)",
        "CREATE INDEX outbox_by_time ON outbox (due)",
        # The operator's commands leave a table that may be in a server's memory to that server.
        """CREATE TABLE condemned (
            table_number INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
        )""",
        _index_the_old_tables,
    ),
)
