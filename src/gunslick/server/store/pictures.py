"""A town's picture is most of its table's bytes, so it is stored once for all that have it."""

import hashlib
import re
import sqlite3

# In JSON a user's own quotation marks are escaped, so no name or story can match these.
_WHOLE = re.compile(r'(?<!\\)"picture": "(data:image/[^"\\]*)"')
_STORED = re.compile(r'(?<!\\)"picture": "stored:([0-9a-f]{64})"')


def keep_apart(database: sqlite3.Connection, number: int, opening: str) -> int:
    """Store this as the table's opening, if it has pictures. Returns the bytes that are new."""
    added = 0

    def store(found: re.Match[str]) -> str:
        nonlocal added
        digest = hashlib.sha256(found[1].encode()).hexdigest()
        query = "INSERT OR IGNORE INTO pictures VALUES (?, ?)"
        added += len(found[1]) * database.execute(query, (digest, found[1])).rowcount
        database.execute("INSERT OR IGNORE INTO pictured VALUES (?, ?)", (number, digest))
        return f'"picture": "stored:{digest}"'

    lean, count = _WHOLE.subn(store, opening)
    if count:
        database.execute("UPDATE tables SET opening = ? WHERE number = ?", (lean, number))
    return len(lean) + added


def without_them(opening: str) -> str:
    """Only as a stand-in, until `keep_apart` has had the table's number."""
    return "" if _WHOLE.search(opening) else opening


def put_back(database: sqlite3.Connection, opening: str) -> str:
    def fetch(found: re.Match[str]) -> str:
        row = database.execute("SELECT data FROM pictures WHERE digest = ?", [found[1]]).fetchone()
        return f'"picture": "{row[0]}"' if row else found[0]  # which no scenario will accept

    return _STORED.sub(fetch, opening)
