"""Opens the database: checked before it is touched, migrated, and held by one server alone."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

import filelock

from gunslick.core import files
from gunslick.core.errors import GunslickError
from gunslick.server.store.schema import MIGRATIONS, Step

FILE_NAME = "gunslick.sqlite3"
APPLICATION_ID = 0x47_55_4E_53  # "GUNS"

BUSY_SECONDS = 30  # for which one writer waits for another: the server, or an operator's command


class InUse(GunslickError):
    pass


@contextmanager
def opened(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    lock = filelock.FileLock(folder / "gunslick.lock")
    with _reported(path):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            raise InUse(
                f"{folder}: Another Gunslick server is using this folder; "
                "stop it, or choose another with --data"
            ) from None
    try:
        with _reported(path):
            connection = _connect(path, _version(path))
        with closing(connection):
            yield connection
    finally:
        lock.release()


@contextmanager
def shared(folder: Path, *, may_create: bool) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """For an operator's command. The flag says whether a server is running beside it."""
    path = folder / FILE_NAME
    if not (may_create or path.is_file()):
        raise GunslickError(f"{folder}: There is no database in this folder")
    with ExitStack() as held:
        try:
            connection, beside_a_server = held.enter_context(opened(folder)), False
        except InUse:
            with _reported(path):
                connection = held.enter_context(closing(_connect(path, len(MIGRATIONS))))
                beside_a_server = True
                [version] = connection.execute("PRAGMA user_version").fetchone()
            if version != len(MIGRATIONS):
                message = f"{folder}: A server of another release is running here; stop it first"
                raise GunslickError(message) from None
        with _reported(path):
            yield connection, beside_a_server


def reader_of(database: sqlite3.Connection) -> sqlite3.Connection:
    """A second connection, which sees what is committed and never waits for a write."""
    [path] = database.execute(
        "SELECT file FROM pragma_database_list WHERE name = 'main'"
    ).fetchone()
    reader = sqlite3.connect(path, isolation_level=None)
    reader.execute("PRAGMA query_only = ON")
    return reader


def size_of(folder: Path) -> int:
    path = folder / FILE_NAME
    return sum(each.stat().st_size for each in (path, _journal(path)) if each.exists())


def shrinks(database: sqlite3.Connection) -> bool:
    """Whether it can give pages back without being written anew."""
    return bool(database.execute("PRAGMA auto_vacuum").fetchone()[0])


def back_up(folder: Path, copy: Path) -> None:
    """A whole copy as of one moment, even while a server runs."""
    path = folder / FILE_NAME
    if not path.is_file():
        raise GunslickError(f"{folder}: There is no database in this folder")
    if copy.resolve() in (path.resolve(), _journal(path).resolve()):
        raise GunslickError(f"{copy}: This is the database itself; choose another file")
    with _reported(path), closing(_read_only(path)) as source:
        _check(source, path)  # a damaged database must not replace a good backup
        try:
            with files.replacing(copy) as draft:
                draft.touch(mode=0o600)
                with closing(sqlite3.connect(draft)) as target:
                    # A draft needs no journal, which would be one more file to leave behind.
                    target.execute("PRAGMA journal_mode = OFF")
                    # In one step, or each move at the server would start it over.
                    source.backup(target)
                    target.execute("PRAGMA journal_mode = DELETE")  # one file, also once opened
        except (OSError, sqlite3.Error) as error:
            message = f"{copy}: The copy cannot be written: {_cause(error)}"
            raise files.failure(error, message) from None


def _journal(path: Path) -> Path:
    """It holds the latest moves while a server runs, and after a crash."""
    return path.with_name(path.name + "-wal")


def _read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}", uri=True)


def _version(path: Path) -> int:
    """Only for the holder of the lock: it counts on nobody else writing."""
    crashed = _journal(path).exists() and _journal(path).stat().st_size > 0
    if not path.exists() or not path.stat().st_size:
        if crashed:  # SQLite would throw the journal away
            raise sqlite3.DatabaseError("only its journal is left")
        return 0
    # Unless it is told that nothing changes, even a reader leaves files beside the database.
    with closing(_read_only(path, immutable=not crashed)) as database:
        return _check(database, path)


def _check(database: sqlite3.Connection, path: Path) -> int:
    query = "SELECT * FROM pragma_application_id, pragma_user_version"
    owner, version = database.execute(query).fetchone()
    if (columns := _columns(database)) and owner != APPLICATION_ID:
        raise GunslickError(f"{path}: This is not a Gunslick database; it is left as it is")
    if version > len(MIGRATIONS):
        raise GunslickError(
            f"{path}: Schema version {version} is newer than this release reads "
            f"(up to {len(MIGRATIONS)}); it is left as it is. Upgrade Gunslick to open it"
        )
    [verdict] = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    with closing(sqlite3.connect(":memory:")) as model:
        _take(model, MIGRATIONS[:version])
        if version < 0 or not _columns(model) <= columns:
            raise sqlite3.DatabaseError(f"it does not have the tables of version {version}")
    return int(version)


def _take(database: sqlite3.Connection, migrations: Sequence[Sequence[Step]]) -> None:
    for step in chain(*migrations):
        database.execute(step) if isinstance(step, str) else step(database)


def _columns(database: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    return set(database.execute(query))


def _connect(path: Path, version: int) -> sqlite3.Connection:
    database = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits on power loss
        database.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at a cache
        database.execute("PRAGMA foreign_keys = ON")
        if version < len(MIGRATIONS):
            database.execute("BEGIN IMMEDIATE")
            _take(database, MIGRATIONS[version:])
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            database.execute("COMMIT")
            with suppress(sqlite3.OperationalError):  # with no room now, the first deletion does it
                database.execute("PRAGMA auto_vacuum = INCREMENTAL")
                database.execute("VACUUM")
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error:
        database.close()
        raise
    return database


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise files.failure(
            error,
            f"{path}: The database cannot be opened: {_cause(error)}; "
            "--data can name another folder",
        ) from None
    except sqlite3.DatabaseError as error:
        raise GunslickError(
            f"{path}: The database is damaged ({error}); it is left as it is. "
            f"Copy a backup into an empty folder as {FILE_NAME}, and give that with --data"
        ) from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
