import os
import signal
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.xdist_group("compiled-slade")


@pytest.mark.slow
def test_it_solves_once_and_again_when_the_file_is_damaged(shell):
    line = "solve --marbles 1 --set track=28"
    Path(shell.json(line)["file"]).write_bytes(b"half a table")
    out, err = shell.run(line)
    assert "damaged or cut short. Solving again." in err
    assert "Sweep 2" in err
    assert shell.run(line) == (out, "")
    answer = shell.json(line)
    assert f"The first to spin wins {answer['first_to_spin_wins']:.7f}" in out
    assert answer["bound"] < 1e-6


@pytest.mark.slow
def test_between_neighbours_it_matters_who_begins(shell):
    answer = shell.json("solve --marbles 1 --colours yellow,red --rules maedn --set track=24")
    red, yellow = answer["by_colour"]["red"], answer["by_colour"]["yellow"]
    assert abs(red - yellow) > 0.001
    assert answer["first_to_spin_wins"] == pytest.approx((red + yellow) / 2)


@pytest.mark.slow
def test_a_cache_that_cannot_be_written_still_gives_the_answer(shell):
    shell.write("in-the-way", "")
    out, err = shell.run("solve --marbles 1", env={"GUNSLICK_CACHE": "in-the-way"})
    assert "The first to spin wins 0.52225" in out
    assert "kept" not in out
    assert "The table is not kept" in err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is no signal there")
def test_ctrl_c_leaves_nothing_behind(shell):
    solutions = Path(os.environ["GUNSLICK_CACHE"], "solutions")
    before = set(solutions.glob("*"))
    process = shell.start("solve --set track=64")
    assert any(line.startswith(b"Charting") for line in process.stderr)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate()
    assert (process.returncode, out, err.splitlines()[-1]) == (130, b"", b"Stopped.")
    assert set(solutions.glob("*")) == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--marbles 4", "GB of memory"),
        ("--colours red", "Name two colours"),
        ("--rules slaed", "did you mean 'slade'"),
        ("--set track=25", "track"),
        ("--set marbles=1", "--marbles"),
    ],
)
def test_refusals(shell, line, cause):
    assert cause in shell.refusal(f"solve {line}")


@pytest.mark.slow
def test_a_house_rule_of_a_preset_can_be_changed_in_any_spelling(shell):
    line = "solve --marbles 1 --rules maedn --set"
    usual = shell.json(f"{line} track=24 --set must_enter=false")
    assert shell.json(f"{line} TRACK=24 --set must-enter=false") == usual
