from importlib.metadata import version
from pathlib import Path

import pytest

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
    assert f"gunslick.{game}.rules.state" in modules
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
