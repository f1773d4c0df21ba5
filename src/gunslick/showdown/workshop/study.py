"""The editor's study of one town, as a program of its own. server/studies.py runs it.

It reads one line of JSON and writes its news as lines of JSON. It ends when its input is closed.
"""

import json
import os
import signal
import sys
import threading

from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.lab.executors import cores
from gunslick.showdown.workshop.fairness.inquiry import inquire


def main() -> None:
    asked = json.loads(sys.stdin.buffer.readline())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it hears the server's Ctrl-C
    threading.Thread(target=_end_with, args=[_input_set_aside()], daemon=True).start()
    try:
        workers = max(1, cores() - 1)  # one is left for the tables
        inquire(
            asked["scenario"], asked["games"], _tell, thorough=asked["thorough"], workers=workers
        )
    except GunslickError as error:
        _tell({"detail": str(error)})


def _tell(news: Json) -> None:
    print(json.dumps(news, separators=(",", ":")), flush=True)


def _input_set_aside() -> int:
    """On Windows, loading a library can hang while another thread waits on standard input."""
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    return pipe


def _end_with(pipe: int) -> None:
    """So it outlives no server, not even one that is killed. Compiling has no gentler way out."""
    os.read(pipe, 1)
    os._exit(0)


if __name__ == "__main__":
    main()
