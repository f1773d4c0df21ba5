"""Signals, a full disk and too little memory: the status tells, and nothing is left behind."""

import json
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from gunslick.core import memory
from gunslick.core.errors import SystemFailed
from gunslick.server.store import database
from gunslick.showdown.workshop.maps import import_map
from tests.cli.shell import PATIENCE, REPORTED_GAME
from tests.server.client import eventually
from tests.showdown.workshop.charts import chart, painted

pytestmark = pytest.mark.slow

COMPILED = pytest.mark.xdist_group("compiled-slade")
WRITERS = [
    "backup --data data --out out/x",
    "play slade --seats random,random --save out/x",
    "replay game.json --gazette out/x",
    "scenario import map.uvtt --out out/x",
    "scenario new --out out/x",
    "scenario print slade --out out/x",
    "scenario schema --out out/x",
    pytest.param("simulate slade --games 5 --csv out/x", marks=COMPILED),
    pytest.param("train --rounds 1 --out out/x", marks=COMPILED),
]
# It waits with the draft written, just before that would take the file's place.
PAUSING = """
import sys, time
def pause(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith("x"):
        print("drafted", file=sys.stderr, flush=True)
        time.sleep(60)
sys.addaudithook(pause)
import gunslick.__main__
"""
# There is room to start, and none for Shapely's and SciPy's libraries.
CRAMPED = """
import numpy, psutil, resource, gunslick.cli, gunslick.showdown.scenario.document
room = psutil.Process().memory_info().vms + 3_000_000
resource.setrlimit(resource.RLIMIT_AS, (room, room))
gunslick.cli.main()
"""
STUCK_BOT = """
import os, pathlib, subprocess, sys, time
def bot(view, legal, rng):
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    pathlib.Path(f"{os.getpid()}.thinking").touch()
    time.sleep(60)
"""


@pytest.fixture
def out(shell):
    """A folder with a file that the command is to replace."""
    shell.write("game.json", REPORTED_GAME)
    shell.write("map.uvtt", chart().decode())
    with database.opened(shell.folder / "data"):
        pass
    (shell.folder / "out").mkdir()
    shell.write("out/x", "mine")
    return lambda: {path.name: path.read_text() for path in (shell.folder / "out").iterdir()}


def hearing_hang_ups():
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup


def limited(what, size):
    # Python 3.11 would leave its bytecode cut off, and OpenBLAS takes memory for each core.
    env = {"PYTHONDONTWRITEBYTECODE": "1", "OPENBLAS_NUM_THREADS": "1"}
    return {"env": env, "preexec_fn": lambda: resource.setrlimit(what, (size, size))}


@contextmanager
def ended(process):
    with process:
        try:
            yield process
        finally:
            process.kill()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def stop_while_writing(shell, line, sent):
    command = [sys.executable, "-c", PAUSING, *line.split(), "--force"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    settings = {"cwd": shell.folder, "env": shell.env, "preexec_fn": hearing_hang_ups}
    with ended(subprocess.Popen(command, **settings, **pipes)) as process:
        assert b"drafted\n" in process.stderr
        assert list(shell.folder.glob("out/*.part"))
        process.send_signal(sent)
        process.send_signal(sent)
        _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, b"Traceback" in err) == (-sent, False)


@pytest.mark.parametrize("line", WRITERS)
def test_sigterm_leaves_no_draft(shell, out, line):
    stop_while_writing(shell, line, signal.SIGTERM)
    assert out() == {"x": "mine"}


def test_nor_does_a_closed_terminal(shell, out):
    stop_while_writing(shell, WRITERS[0], signal.SIGHUP)
    assert out() == {"x": "mine"}


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL], ids=str)
def test_a_stopped_study_leaves_no_process(shell, sent):
    shell.write("stuck.py", STUCK_BOT)
    line = "simulate slade --seats stuck:bot,random --workers 2"
    with ended(shell.start(line, preexec_fn=hearing_hang_ups)) as process:
        eventually(lambda: len(list(shell.folder.glob("*.thinking"))) == 2)
        family = psutil.Process(process.pid).children(recursive=True)
        assert len(family) >= 4
        process.send_signal(sent)
        _, err = process.communicate(timeout=30)  # until all who share its pipes have gone
    eventually(lambda: not any(map(is_alive, family)))
    assert (process.returncode, b"Traceback" in err) == (-sent, False)
    assert sent == signal.SIGKILL or err == b"Stopped before any game was finished.\n"


def test_a_bot_that_catches_everything_cannot_keep_it_running(shell):
    bot = (
        "import time\ndef bot(*_):\n while True:\n  try: print('in', flush=True); time.sleep(60)\n"
    )
    shell.write("deaf.py", f"{bot}  except BaseException: pass\n")
    with ended(shell.start("simulate slade --seats deaf:bot,random --workers 1")) as process:
        assert b"in\n" in process.stderr
        process.terminate()
        assert process.wait(30) == 128 + signal.SIGTERM


def test_under_nohup_a_hang_up_is_ignored(shell):
    ignoring = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)}
    with ended(shell.start("play slade --seats you,you --seed 3", **ignoring)) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGHUP)
        process.communicate(b"quit\n", PATIENCE)
    assert process.returncode == 0


# A limit on the size of files stands in for a full disk, which only root could arrange.
@pytest.mark.parametrize("line", WRITERS)
def test_a_full_disk_is_the_systems_fault(shell, out, line):
    if line.startswith(("simulate", "train")):
        shell.spawns = True
        shell.run(line.replace("out/x", "compiled"))
    _, err = shell.run(f"{line} --force", status=1, **limited(resource.RLIMIT_FSIZE, 100))
    assert "gunslick: " in err
    assert out() == {"x": "mine"}


@pytest.mark.parametrize(
    ("line", "typed"), [("serve --no-browser --port 0", ""), ("play slade --seed 3", "1\n")]
)
def test_a_full_data_folder_too(shell, line, typed):
    _, err = shell.run(line, typed, status=1, **limited(resource.RLIMIT_FSIZE, 100))
    assert str(shell.home) in err


@COMPILED
def test_a_solution_that_finds_no_room_is_still_told(shell):
    line = "solve --marbles 1 --colours blue,green --set track=28 --json"
    out, err = shell.run(line, status=1, **limited(resource.RLIMIT_FSIZE, 100))
    assert json.loads(out)["file"] is None
    assert "The table is not kept" in err


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_an_import_without_enough_memory_says_so(shell):
    shell.write("vast.uvtt", chart(image=painted((12_000, 12_000), "png", "LA", 0)).decode())
    settings = limited(resource.RLIMIT_AS, 700 << 20)
    _, err = shell.run("scenario import vast.uvtt --out town.toml", status=1, **settings)
    assert err.startswith("gunslick: vast.uvtt: There is not enough memory to import this map")
    assert "town.toml" not in shell.files
    shell.run("scenario import vast.uvtt --out town.toml --no-picture", **settings)


def test_a_picture_that_a_container_would_be_killed_for_is_not_unpacked(tmp_path, monkeypatch):
    (limit := tmp_path / "memory.max").write_text("210000000\n")
    monkeypatch.setattr(memory, "CONTAINER_LIMITS", [limit])
    assert "picture" in import_map(chart(image=painted())).document
    with pytest.raises(SystemFailed, match="not enough memory"):
        import_map(chart(image=painted((2000, 2000))))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_so_does_a_command_whose_libraries_do_not_fit(shell):
    command = [sys.executable, "-c", CRAMPED, "scenario", "import", "map.uvtt", "--out", "x"]
    result = subprocess.run(command, cwd=shell.folder, env=shell.env, capture_output=True)
    assert result.returncode == 1
    assert result.stderr.endswith(b"gunslick: There is not enough memory for this\n")
