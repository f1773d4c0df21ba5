"""Closed pipes, missing streams, consoles without UTF-8 or without colour."""

import errno
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from typer.main import get_command

from gunslick.cli import app, streams
from gunslick.server.store import database
from tests.cli.shell import COMMAND, PATIENCE, REPORTED_GAME
from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record
from tests.server.client import Client, eventually
from tests.showdown.workshop.charts import chart

# What each command is given. A file called x must be written, though nobody reads the output.
QUICK = {
    "backup": "--data . --out x",
    "odds": "rifle --range 5",
    "people": "invite Ann --data .",
    "play": "slade --seats random,random --save x",
    "replay": "race.json",
    "scenario check": "dry-wells",
    "scenario import": "map.uvtt --out x",
    "scenario new": "--out x",
    "scenario next": "1981.json gunslick --out x",
    "scenario print": "slade --out x",
    "scenario schema": "",
    "tables": "list --data .",
}
COMPILED = {
    "analyse": "race.json",
    "scenario fair": "high-noon --quick --games 5",
    "simulate": "slade --games 5 --csv x",
    "solve": "--marbles 1",
    "train": "--out x --rounds 1",
}
LINES = QUICK | COMPILED
SHARING_THE_COMPILER = pytest.mark.xdist_group("compiled-slade")
COLOUR = re.compile(r"\x1b\[(\d+;)*([349]\d|10\d)[;m]")


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_every_command_is_tried_on_a_closed_pipe():
    commands = get_command(app).commands
    names = {*commands, *(f"scenario {name}" for name in commands["scenario"].commands)}
    assert names == {*LINES, "serve", "scenario"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [*QUICK, *(pytest.param(name, marks=SHARING_THE_COMPILER) for name in COMPILED)]
)
def test_a_closed_pipe_is_no_cause_for_complaint(shell, closed_pipe, command):
    shell.write("race.json", json.dumps(record("slade", LAST_CHANCE, THROWN_AWAY)))
    shell.write("1981.json", REPORTED_GAME)
    (shell.folder / "map.uvtt").write_bytes(chart((20, 20)))
    with database.opened(shell.folder):
        pass
    _, err = shell.run(f"{command} {LINES[command]}", stdout=closed_pipe, status=1)
    assert "pipe" not in err.lower()
    assert ("x" in shell.files) == ("x" in LINES[command].split())


@pytest.mark.slow
def test_a_server_goes_on_when_nobody_reads_its_greeting(shell, closed_pipe):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def healthy():
        assert server.poll() is None
        with suppress(httpx.TransportError):
            return client.get("api/health").is_success

    server = shell.start(f"serve --no-browser --port {port}", stdout=closed_pipe)
    try:
        with Client(f"http://127.0.0.1:{port}/") as client:
            eventually(healthy)
            assert client.slade().play("spin")["version"] == 1
    finally:
        server.terminate()
    assert (server.communicate(timeout=PATIENCE)[1], server.returncode) == (b"", 0)


def test_bad_input_keeps_its_status_when_nobody_reads_the_message(shell, closed_pipe):
    shell.run("replay missing.json", stderr=closed_pipe, status=2)


def test_windows_has_a_closed_pipe_of_its_own(monkeypatch):
    unnamed, named = OSError(errno.EINVAL, "invalid"), OSError(errno.EINVAL, "invalid", "a?.json")
    monkeypatch.setattr(sys, "platform", "linux")
    assert not streams.is_closed_pipe(unnamed)
    monkeypatch.setattr(sys, "platform", "win32")
    assert streams.is_closed_pipe(unnamed)
    assert not streams.is_closed_pipe(named)


def test_a_game_is_played_without_any_output_stream(shell):
    line = f"'{COMMAND}' play slade --seed 3 --save game.json >&- 2>&-"
    subprocess.run(line, shell=True, input=b"1\n", cwd=shell.folder, env=shell.env, check=True)
    assert shell.moves("game.json")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_reported(shell):
    with Path("/dev/full").open("w", encoding="utf-8") as full:
        _, err = shell.run("--version", stdout=full, status=1)
    assert err == "gunslick: [Errno 28] No space left on device\n"


@pytest.mark.parametrize(
    ("codec", "name"),
    [("cp437", "Zoë O?D?r ?"), ("cp1252", "Zoë O’D?r ?")],
)
def test_a_console_without_utf8_gets_the_letters_that_it_has(shell, codec, name):
    named = '"Zoë O’Dőr 赤", "id": "texas-red"'
    shell.write("game.json", REPORTED_GAME.replace('"Texas Red"', named))
    out, _ = shell.run("replay game.json", env={"PYTHONIOENCODING": codec}, codec=codec)
    assert f"{name} holsters his gun." in out


@pytest.mark.slow
def test_files_are_utf8_whatever_the_locale(shell):
    shell.write("game.json", REPORTED_GAME.replace('"Texas Red"', '"Zoë 赤", "id": "texas-red"'))
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    shell.run("replay game.json --gazette page.html", env=env)
    shell.run("play showdown --load game.json --save copy.json", env=env)
    assert "Zoë 赤" in shell.read("page.html")
    assert "Zoë 赤" in shell.read("copy.json")


def test_help_and_refusals_have_no_colour_even_where_it_is_forced(shell):
    env = {"NO_COLOR": "1", "FORCE_COLOR": "1", "TERM": "xterm-256color"}
    printed = [*shell.run("play --help", env=env), shell.refusal("play", env=env)]
    assert "\x1b" not in "".join(printed)


@pytest.mark.slow
@SHARING_THE_COMPILER
@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_takes_the_colour_out_of_the_progress_bar(shell, no_color):
    env = {"NO_COLOR": no_color, "FORCE_COLOR": "1", "TERM": "xterm-256color"}
    _, err = shell.run("simulate slade --games 5", env=env)
    assert "of 5 games" in err
    assert bool(COLOUR.search(err)) == (not no_color)
