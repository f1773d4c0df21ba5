"""A server whose compiler does not start until the test says so."""

import os
from contextlib import contextmanager

import pytest

from tests.support.serving import Server

HOLD_BACK = """
import os, pathlib, sys, time

def hold_back(event, arguments):
    if event == "import" and arguments[0] == "numba":
        pathlib.Path({gate!r}).with_name("compiler").write_text(str(os.getpid()))
        while not pathlib.Path({gate!r}).exists():
            time.sleep(0.05)

sys.addaudithook(hold_back)
"""


@contextmanager
def cold_server(folder):
    """Yields the server, and a function that lets it warm up.

    A process that wants the compiler writes its id into the file `compiler`.
    """
    gate = folder / "gate"
    (folder / "sitecustomize.py").write_text(HOLD_BACK.format(gate=str(gate)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        with Server(folder) as server:
            patch.undo()
            yield server, gate.touch
    assert "Traceback" not in server.log.read_text()
