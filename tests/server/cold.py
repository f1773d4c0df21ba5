"""A server whose compiler does not start until the test says so."""

import os
from contextlib import contextmanager

import pytest

from scripts.serving import Server

HOLD_BACK = """
import pathlib, sys, time
while "gunslick.coach.warm_up" in sys.orig_argv and not pathlib.Path({gate!r}).exists():
    time.sleep(0.05)
"""


@contextmanager
def cold_server(folder):
    """Yields the server, and a function that lets it warm up."""
    gate = folder / "gate"
    (folder / "sitecustomize.py").write_text(HOLD_BACK.format(gate=str(gate)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        with Server(folder) as server:
            patch.undo()
            yield server, gate.touch
    assert "Traceback" not in server.log.read_text()
