"""`gunslick simulate`, as a user runs it."""

import json
import os
import re
import signal
import sys

import pytest

import gunslick
from tests.cli.shell import PATIENCE
from tests.lab.studies import figures

pytestmark = pytest.mark.xdist_group("compiled-slade")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")

ENDLESS = "simulate slade --games 4000000000 --seats random,random --workers 1"
BOTS = """
def chatty(view, legal, rng):
    print("thinking")
    return legal[0]

def tires(view, legal, rng, moves=[]):
    moves.append(1)
    return legal[0] if len(moves) < 500 else "nap"
"""


@pytest.fixture(autouse=True)
def _compiled():
    gunslick.simulate("slade", 1)


@pytest.mark.slow
def test_the_command_prints_what_the_function_returns_and_compiles_nothing_twice(shell):
    expected = gunslick.simulate("showdown", 30, ["deputy", "random", "deputy"], seed=4)
    line = "simulate showdown --games 30 --seats deputy,random,deputy --scenario gunslick --seed 4"
    out, err = shell.run(f"{line} --json --csv a.csv --html a.html --save a.json --pick shortest")
    printed = json.loads(out)
    assert printed | {"seconds": None} == figures(expected)
    assert (printed["games"], printed["seconds"] > 0, "sundown" in printed["endings"]) == (30, 1, 1)
    assert "compiling" not in err
    assert shell.read("a.csv") == expected.as_csv()
    assert "Where men fell" in shell.read("a.html")
    assert shell.moves("a.json") == expected.record("shortest")["moves"]


@pytest.mark.slow
def test_a_sweep_prints_a_row_for_each_value(shell):
    out, _ = shell.run(
        "simulate slade --games 50 --rules quick --set money=true --sweep track=24..32:4"
    )
    assert "quick rules, money=true" in out
    assert re.search(r"The pot, by track\n.*\n.*\n 24 +\$.*\n 28 +\$.*\n 32 +\$", out)


@pytest.mark.slow
def test_what_a_users_bot_prints_stays_out_of_the_result(shell):
    shell.write("mine.py", BOTS)
    line = "simulate slade --games 4 --set marbles=1 --tournament mine:chatty,random --workers 2"
    out, err = shell.run(f"{line} --json")
    assert json.loads(out)["figures"]["standings"]["mine:chatty"]["cases"] == 4
    assert "thinking" in err


@pytest.mark.slow
def test_a_failing_bot_does_not_cost_the_games_before(shell):
    shell.write("mine.py", BOTS)
    line = "simulate slade --set marbles=1 --seats mine:tires,random --workers 1 --json"
    out, err = shell.run(line, status=2)
    assert 0 < json.loads(out)["games"] < 100
    assert re.search(r"'mine:tires', as red in game \d+, played 'nap'", err)


@pytest.mark.slow
@posix
def test_ctrl_c_prints_and_writes_what_is_finished(shell):
    with shell.start(f"{ENDLESS} --json --csv part.csv") as process:
        try:
            assert re.match(rb"[\d,]+ of 4,000,000,000 games, .* left", process.stderr.readline())
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    printed = json.loads(out)
    assert (process.returncode, printed["finished"], b"Traceback" in err) == (130, False, False)
    assert printed["games"] == sum(printed["wins"].values()) > 0
    assert f",{printed['games']},share" in shell.read("part.csv")


@pytest.mark.slow
@posix
def test_a_terminal_gets_a_bar_with_the_time_left(shell):
    screen, terminal = os.openpty()
    with shell.start(ENDLESS, {"TERM": "xterm"}, stderr=terminal) as process:
        os.close(terminal)
        try:
            shown = b""
            while b" left" not in shown:
                shown += os.read(screen, 4096)
        finally:
            process.kill()
    os.close(screen)
    assert "━" in shown.decode(errors="replace")


@pytest.mark.slow
@posix
def test_the_first_run_says_that_it_is_compiling_and_can_be_stopped_there(shell):
    with shell.start("simulate slade", {"GUNSLICK_CACHE": str(shell.home)}) as process:
        assert b"compiling" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == -signal.SIGINT


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("slade --games 0", "games: Should be a whole number from 1 to 4,000,000,000, not 0"),
        ("slade --sweep track=8..2", "should run upward"),
        ("slade --set track", "--set: 'track' should read like track=48"),
        ("showdown --rules quick", "--rules: This is not an option of showdown"),
        ("slade --pick 7", "Add --save FILE"),
        ("slade --save x --pick best", "--pick: Pick longest, shortest or a game's number"),
        ("slade --csv x --html x", "a file of their own"),
        ("slade --csv kept.csv", "kept.csv: This file exists already"),
    ],
)
def test_bad_input_is_refused_before_any_game(shell, line, message):
    shell.spawns = False
    shell.write("kept.csv", "mine")
    assert message in shell.refusal(f"simulate {line}")
    assert (shell.files, shell.read("kept.csv")) == (["kept.csv"], "mine")
