"""Each example runs as a user would run it, and docs/agents.md is true."""

import ast
import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.envs.episodes import make
from tests.support.serving import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/agents.md"


def run(example, *arguments, **settings):
    command = [sys.executable, ROOT / "examples" / example, *arguments]
    return subprocess.check_output(command, encoding="utf-8", timeout=600, **settings)


def win_rate(printed):
    return float(re.match(r"It wins ([\d.]+)%", printed)[1])


def test_a_bot_of_ones_own_enters_a_tournament():
    standings = run("own_bot.py").partition("Standings")[2].splitlines()[1:4]
    assert [line.split()[0] for line in standings] == ["deputy", "runner", "random"]


def test_the_study_finds_that_more_cards_help_the_law():
    shares = [int(share) for share in re.findall(r"the law wins (\d+)%", run("study.py"))]
    assert shares[0] < shares[1] < shares[2]


def test_the_masked_loop_wins_for_its_gang():
    wins = ast.literal_eval(run("masked_loop.py").splitlines()[0])
    assert wins["doud"] > wins["butters"] + wins["law"]


def test_a_short_training_comes_near_the_deputy_and_is_measured_against_perfect_play(tmp_path):
    # A cache of its own, since the table would change how other tests' marshals play.
    (tmp_path / "compiled").symlink_to(Path(os.environ["GUNSLICK_CACHE"], "compiled"))
    here = {"cwd": tmp_path, "env": os.environ | {"GUNSLICK_CACHE": str(tmp_path)}}
    assert win_rate(run("learn_slade.py", "60", **here)) > 40
    with pytest.raises(subprocess.CalledProcessError) as unsolved:
        run("perfect_play.py", stderr=subprocess.STDOUT, **here)
    assert "run `gunslick solve`" in unsolved.value.output
    subprocess.run([sys.executable, "-m", "gunslick", "solve"], check=True, **here)
    by_chance, rookie, marshal = (
        win_rate(run("perfect_play.py", bot, "40", **here))
        for bot in ("random", "learn_slade:bot", "marshal")
    )
    assert by_chance < rookie < marshal == 50


def test_the_http_client_finishes_a_race(tmp_path):
    with Server(tmp_path) as server:
        assert re.fullmatch(r"Won by (red|green)\n", run("http_client.py", server.url))


def test_the_pages_examples_run():
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_page_names_every_feature_and_example():
    text = PAGE.read_text(encoding="utf-8")
    names = (*make("slade").feature_names, *make("gunslick").feature_names)
    by_id = re.compile(r"\.(j?\d+)$|\.cards\.|^searched\.")
    facts = {name.split(".")[-1] for name in names if not by_id.search(name)}
    assert [fact for fact in facts if not re.search(rf"[`.]{fact}`", text)] == []
    assert [path for path in (ROOT / "examples").glob("*.py") if path.name not in text] == []
