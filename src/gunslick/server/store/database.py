"""Opens the database: checked before it is touched, migrated, and held by one server alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from gunslick.core.errors import GunslickError

FILE_NAME = "gunslick.sqlite3"
APPLICATION_ID = 0x47_55_4E_53  # "GUNS"

# Migration n takes the schema from version n to n + 1. A released one is never edited.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
)


@contextmanager
def opened(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    lock = filelock.FileLock(folder / "gunslick.lock")
    with _reported(path):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            raise GunslickError(
                f"{folder}: Another Gunslick server is using this folder; "
                "stop it, or choose another with --data"
            ) from None
    try:
        with _reported(path):
            connection = _connect(path, _version(path) if path.exists() else 0)
        with closing(connection):
            yield connection
    finally:
        lock.release()


def back_up(folder: Path, copy: Path) -> None:
    """A whole copy as of one moment, even while a server runs."""
    path = folder / FILE_NAME
    if not path.is_file():
        raise GunslickError(f"{folder}: There is no database in this folder")
    draft = copy.with_name(copy.name + ".part")
    with _reported(copy), closing(_read_only(path)) as source:
        try:
            with closing(sqlite3.connect(draft)) as target:
                source.backup(target)
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _version(path: Path) -> int:
    with closing(_read_only(path)) as database:
        owner, version, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise GunslickError(f"{path}: This is not a Gunslick database; it is left as it is")
        if version > len(MIGRATIONS):
            raise GunslickError(
                f"{path}: Schema version {version} is newer than this release reads "
                f"(up to {len(MIGRATIONS)}); it is left as it is. Upgrade Gunslick to open it"
            )
        [verdict] = database.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    return int(version)


def _connect(path: Path, version: int) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits on power loss
        database.execute("PRAGMA foreign_keys = ON")
        if version < len(MIGRATIONS):
            database.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    database.execute(statement)
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            database.execute("COMMIT")
    except sqlite3.Error:
        database.close()
        raise
    return database


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GunslickError(f"{path}: The database cannot be opened: {cause}") from None
    except sqlite3.DatabaseError as error:
        raise GunslickError(
            f"{path}: The database is damaged ({error}); it is left as it is. "
            "Put a backup in its place, or choose another folder with --data"
        ) from None
