"""One worker process, as the server sees it."""

import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from gunslick import catalog
from gunslick.server.work import child, fork_server
from gunslick.server.work.child import Reply

# A fork server imports these once, and then makes a worker in milliseconds.
PRELOADED = ["gunslick.cli", *(f"gunslick.server.jobs.{game}" for game in catalog.GAMES)]
PRELOADED += [parts["table"].partition(":")[0] for parts in catalog.GAMES.values()]

_context: Any = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_starting = threading.Lock()


def start_the_fork_server() -> None:
    """Before any other thread writes to standard error."""
    # Or a file in the folder where the server was started could stand in for a module.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform != "win32":
        from multiprocessing import forkserver, util

        forkserver.set_forkserver_preload([fork_server.__name__, *PRELOADED])
        os.environ[fork_server.FOLDER] = util.get_temp_dir()  # where its socket is
        # It prints a traceback if we are killed while asking it for a worker. Faults of jobs
        # come back through their pipes, so it is given no standard error.
        ours, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
        try:
            os.dup2(nowhere, 2)
            forkserver.ensure_running()
        finally:
            del os.environ[fork_server.FOLDER]
            os.dup2(ours, 2)
            os.close(ours)
            os.close(nowhere)


class Worker:
    """`exchange` blocks, so it is for a thread. The rest is for the event loop."""

    def __init__(self) -> None:
        self.compiled: set[str] = set()  # the games whose machine code it has loaded
        self.seconds_before = 0.0  # its CPU time when its last job ended
        self.idle_since = time.monotonic()
        self._killed = False
        self._pipe: Any = None  # its type depends on the system
        self._process: psutil.Process | None = None

    def exchange(self, job: bytes, on_progress: Callable[[int], None]) -> Reply:
        """Raises EOFError or OSError if the process has ended."""
        if not self._pipe:
            self._start()
        self._pipe.send_bytes(job)
        while (reply := self._pipe.recv()).kind == "progress":
            on_progress(reply.value)
        return Reply(*reply)

    def seconds(self) -> float:
        """The CPU time that its present job has taken."""
        with suppress(psutil.Error):
            if self._process:
                return float(sum(self._process.cpu_times()[:2]) - self.seconds_before)
        return 0

    def memory(self) -> int:
        with suppress(psutil.Error):
            if self._process:
                return int(self._process.memory_info().rss)
        return 0

    def kill(self) -> None:
        self._killed = True
        with suppress(psutil.Error):
            if self._process:
                self._process.kill()

    def _start(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        with _starting, theirs:
            try:
                process = _started(_context, theirs)
            except FileNotFoundError:  # a cleaner of old files has taken the fork server's socket
                process = _started(multiprocessing.get_context("spawn"), theirs)
        with suppress(psutil.Error):
            self._process = psutil.Process(process.pid)
        if self._killed:  # meanwhile
            self.kill()


def _started(context: Any, pipe: Any) -> Any:
    process = context.Process(target=child.serve, args=[pipe], daemon=True)
    process.start()
    return process
