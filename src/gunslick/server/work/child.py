"""What runs in a worker process: one job after another, until the server is gone."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Literal, NamedTuple

from gunslick.core.errors import GunslickError

_server: Connection


class Reply(NamedTuple):
    kind: Literal["progress", "result", "refusal", "fault"]
    value: Any
    seconds: float  # of CPU time, since the process began


def serve(server: Connection) -> None:
    global _server
    _server = server
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is meant for the server
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            _do(server.recv_bytes())


def report_progress(done: int) -> None:
    """For a job to call."""
    _server.send(Reply("progress", done, time.process_time()))


def _do(job: bytes) -> None:
    try:
        function, arguments = pickle.loads(job)
        _server.send(Reply("result", function(*arguments), time.process_time()))
    except GunslickError as error:
        _server.send(Reply("refusal", error, time.process_time()))
    except Exception:
        _server.send(Reply("fault", traceback.format_exc(), time.process_time()))


def _end_with_the_server() -> None:
    """Even with one that is killed, and in the middle of a job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
