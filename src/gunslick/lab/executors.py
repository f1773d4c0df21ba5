"""Who plays a study's chunks on this machine."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, Protocol

import loky
import psutil

from gunslick.lab.chunks import BotFailed, Chunk, play_chunk, prepare
from gunslick.lab.study import Study

GLANCE = 0.2  # seconds: the longest wait for a chunk, before the runner looks up


class Executor(Protocol):
    size: int
    pace: float  # the seconds that a chunk should take

    def prepare(self, study: Study, on_compile: Callable[[], None]) -> None:
        """Get ready, so that start-up does not count as playing time."""

    def submit(self, study: Study, numbers: range) -> Any:
        """Returns a ticket for `collect`."""

    def collect(self, ticket: Any) -> Chunk | None:
        """None if the chunk needs more than a glance."""

    def close(self) -> None: ...


class Caller:
    """The calling thread, where a function handed to us keeps its state and its debugger."""

    size = 1
    pace = 0.1

    def prepare(self, study: Study, on_compile: Callable[[], None]) -> None:
        prepare(study, on_compile)

    def submit(self, study: Study, numbers: range) -> tuple[Study, range]:
        return study, numbers

    def collect(self, ticket: tuple[Study, range]) -> Chunk:
        return play_chunk(*ticket)

    def close(self) -> None:
        pass


class Threads:
    """For compiled games, which do not hold the GIL."""

    pace = 0.1

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = ThreadPoolExecutor(size, thread_name_prefix="study")

    def prepare(self, study: Study, on_compile: Callable[[], None]) -> None:
        prepare(study, on_compile)

    def submit(self, study: Study, numbers: range) -> Future[Chunk]:
        return self._pool.submit(play_chunk, study, numbers)

    def collect(self, ticket: Future[Chunk]) -> Chunk | None:
        return ticket.result() if wait([ticket], GLANCE).done else None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Processes:
    """For bots in Python. Unlike the standard pool, loky does not run the user's script again."""

    pace = 0.25

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = loky.ProcessPoolExecutor(
            size, initializer=_start_work, initargs=(os.getpid(),)
        )

    def prepare(self, study: Study, _on_compile: Callable[[], None]) -> None:
        wait([self._pool.submit(prepare, study) for _ in range(self.size)])

    def submit(self, study: Study, numbers: range) -> Future[Chunk]:
        with suppress(BrokenExecutor):
            ticket: Future[Chunk] = self._pool.submit(play_chunk, study, numbers)
            return ticket
        raise _died()

    def collect(self, ticket: Future[Chunk]) -> Chunk | None:
        with suppress(BrokenExecutor):
            return ticket.result() if wait([ticket], GLANCE).done else None
        raise _died()

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)  # a bot may be stuck in a loop
        # That thread frees the pool's semaphores. Cut off by a signal, it leaves loky complaining.
        for thread in threading.enumerate():
            if thread.name == "QueueFeederThread":
                thread.join(1)


def _died() -> BotFailed:
    return BotFailed("A worker's process died: a bot may have crashed it or run out of memory")


def _start_work(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    sys.stdout = sys.stderr  # what a bot prints is no result
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(pid: int) -> None:
    """A parent that is killed cannot stop its workers, nor what their bots have started."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(GLANCE)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)


def cores() -> int:
    """Those that this process may use, also inside a container."""
    return int(loky.cpu_count())
