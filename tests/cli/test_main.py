import os
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.cli.shell import REPORTED_GAME

HEAVY = {"numba", "numpy", "scipy", "shapely", "fastapi", "uvicorn", "jinja2", "matplotlib"}


def imported(shell, line, typed=""):
    _, err = shell.run(line, typed, env={"PYTHONPROFILEIMPORTTIME": "1"})
    modules = {line.rpartition("|")[2].strip() for line in err.splitlines() if "|" in line}
    assert "gunslick.cli" in modules
    return modules


def test_help_imports_no_game_and_nothing_heavy(shell):
    assert not imported(shell, "--help") & {*HEAVY, "gunslick.slade", "gunslick.showdown"}


@pytest.mark.parametrize("game", ["slade", "showdown"])
def test_sitting_down_needs_no_compiler(shell, game):
    modules = imported(shell, f"play {game} --seed 3", "help\n1\n")
    assert f"gunslick.{game}.game" in modules
    assert "numba" not in modules


def test_help_lists_the_commands_and_the_manual_has_each(shell):
    listing = shell.run("--help")[0].partition("Commands:\n")[2]
    commands = {line.split()[0] for line in listing.splitlines() if line[2] != " "}
    assert {"serve", "play", "replay", "odds"} <= commands
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    assert [name for name in commands if f"`gunslick {name}" not in manual] == []


def test_version(shell):
    assert shell.run("--version") == (f"gunslick {version('gunslick')}\n", "")


def test_a_misspelt_command_gets_a_suggestion(shell):
    assert "replay" in shell.refusal("repaly")


def test_no_color_is_honoured_where_colour_is_forced(shell):
    env = {"NO_COLOR": "1", "FORCE_COLOR": "1", "TERM": "xterm-256color"}
    printed = [*shell.run("play --help", env=env), shell.refusal("play", env=env)]
    assert "\x1b" not in "".join(printed)


@pytest.mark.parametrize("line", ["replay game.json", "play slade --seats random,random --save x"])
def test_a_closed_pipe_is_no_cause_for_complaint(shell, line):
    shell.write("game.json", REPORTED_GAME)
    reading, writing = os.pipe()
    os.close(reading)
    _, err = shell.run(line, stdout=writing, status=1)
    os.close(writing)
    assert "pipe" not in err.lower()
    assert ("x" in shell.files) == ("--save" in line)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_reported(shell):
    with Path("/dev/full").open("w") as full:
        _, err = shell.run("--version", stdout=full, status=1)
    assert err == "gunslick: [Errno 28] No space left on device\n"


def test_a_console_without_utf8_still_gets_the_game_and_files_stay_utf8(shell):
    shell.write("game.json", REPORTED_GAME.replace('"Texas Red"', '"Zoë 赤", "id": "texas-red"'))
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    out, _ = shell.run("replay game.json", env=env | {"PYTHONIOENCODING": "cp437"}, codec="cp437")
    assert "Zoë ? holsters his gun." in out
    shell.run("replay game.json --gazette page.html", env=env)
    shell.run("play showdown --load game.json --save copy.json", env=env)
    assert "Zoë 赤" in shell.read("page.html")
    assert "Zoë 赤" in shell.read("copy.json")
