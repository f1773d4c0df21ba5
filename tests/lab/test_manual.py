"""docs/simulator.md tells the truth, and leaves nothing out."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import gunslick

pytestmark = pytest.mark.xdist_group("compiled")

PAGE = Path(__file__).parents[2] / "docs/simulator.md"


def missing(names):
    text = PAGE.read_text(encoding="utf-8")
    return [name for name in names if not re.search(rf"`{name}\b", text)]


def test_the_python_example_runs():
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_every_flag_and_keyword_is_described(shell):
    shell.spawns = False
    flags = set(re.findall(r"^  (--[\w-]+)", shell.run("simulate --help")[0], re.MULTILINE))
    assert "--games" in flags
    assert missing(flags - {"--help"}) == []
    assert missing(inspect.signature(gunslick.simulate).parameters) == []


def test_every_key_and_table_of_a_report_is_described():
    set_ups = {"slade": {"money": True, "partners": True}, "showdown": {"changes": {"aim": 10}}}
    for game, options in set_ups.items():
        report = gunslick.simulate(game, 1, **options).as_json()
        assert missing([*report, *report["figures"]]) == []
