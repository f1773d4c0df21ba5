"""The one thread that uses the database. Jobs that wait together share a commit."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from http import HTTPStatus
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

from gunslick.server.refused import Refused

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], T]
Rows: TypeAlias = list[Any]
Waiting: TypeAlias = tuple[Job[Any] | Rows, asyncio.Future[Any]]

log = logging.getLogger("gunslick")


class Writer:
    def __init__(
        self, database: sqlite3.Connection, insert: Callable[[sqlite3.Connection, Rows], None]
    ) -> None:
        self._database, self._insert = database, insert
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Waiting | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def run(self, job: Job[T]) -> asyncio.Future[T]:
        """Done once the job is on the disk, whole; if it fails, none of it is."""
        return self._enqueue(job)

    def insert(self, rows: Rows) -> asyncio.Future[None]:
        """Likewise. Rows that wait together share a statement, as each must win the GIL back."""
        return self._enqueue(rows)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _enqueue(self, job: Job[Any] | Rows) -> asyncio.Future[Any]:
        done = self._loop.create_future()
        self._queue.put((job, done))
        return done

    def _work(self) -> None:
        while True:
            waiting = [self._queue.get()]
            while not self._queue.empty():
                waiting.append(self._queue.get())
            batch = [item for item in waiting if item]
            results = self._commit([job for job, _ in batch])
            self._loop.call_soon_threadsafe(_settle, batch, results)
            if len(batch) < len(waiting):
                return

    def _commit(self, jobs: list[Job[Any] | Rows]) -> list[Any]:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                if rows := [row for job in jobs if isinstance(job, list) for row in job]:
                    self._insert(self._database, rows)
                return [None if isinstance(job, list) else job(self._database) for job in jobs]
        except Exception as error:
            if len(jobs) != 1:  # one table's trouble must not refuse another's move
                return [self._commit([job])[0] for job in jobs]
            log.error("The database refused a request: %s", error)
            return [error if isinstance(error, Refused) else _refusal(error)]


def _refusal(error: Exception) -> Refused:
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    cause = "disk is full" if full else "disk cannot be written to"
    return Refused(
        HTTPStatus.INSUFFICIENT_STORAGE,
        f"The server's {cause}, so this was not stored. The game stands as it was",
    )


def _settle(batch: list[Waiting], results: list[Any]) -> None:
    for (_, done), result in zip(batch, results, strict=True):
        if not done.cancelled():
            (done.set_exception if isinstance(result, Refused) else done.set_result)(result)
