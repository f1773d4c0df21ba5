"""Machine code from one process to the next, with a small game of two files."""

import os
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from gunslick.jit import cache, sources
from gunslick.showdown.bots import outcome as showdown_outcome
from gunslick.slade.bots import playout as slade_playout
from tests.cli.shell import Shell

TOLL = "from gunslick.core.rule import rule\n@rule\ndef toll(): return {}\n"
CROSSING = "from ferry.toll import toll\ndef cross(men): return men * toll()\n"
RUN = """
import pathlib, sys
from ferry.crossing import cross
from gunslick.jit.compiler import cached
if sys.argv[1:]:
    pathlib.Path("ferry/toll.py").write_text(sys.argv[1])
print(cached(cross, 0, on_compile=lambda: print("compiling"))(10))
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "ferry").mkdir()
    (tmp_path / "ferry/toll.py").write_text(TOLL.format(2))
    (tmp_path / "ferry/crossing.py").write_text(CROSSING)

    def run(*arguments, folder="cache", **settings):
        env = os.environ | {"GUNSLICK_CACHE": str(tmp_path / folder)} | settings
        command = [sys.executable, "-B", "-c", RUN, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split()

    return run


def test_code_is_compiled_once_and_again_when_a_callee_changes(run, tmp_path):
    assert run() == ["compiling", "20"]
    assert run() == ["20"]
    (tmp_path / "ferry/toll.py").write_text(TOLL.format(3))
    assert run() == ["compiling", "30"]


@pytest.mark.slow
def test_only_the_modules_that_it_imports_count(run, tmp_path):
    (tmp_path / "ferry/toll.py").write_text("from . import fares\n" + TOLL.format("fares.FARE"))
    (tmp_path / "ferry/fares.py").write_text("from ferry.mint import (\n    PENNY as FARE,\n)\n")
    (tmp_path / "ferry/mint.py").write_text("PENNY = 2\n")
    assert run() == ["compiling", "20"]
    (tmp_path / "ferry/story.py").write_text("from ferry.toll import toll\n")
    assert run() == ["20"]
    (tmp_path / "ferry/mint.py").write_text("PENNY = 5\n")
    assert run() == ["compiling", "50"]


def test_a_playout_is_made_from_its_rules_and_the_compiler():
    for module in (slade_playout, showdown_outcome):
        names = {path.as_posix() for path in sources.made_from(module.play_batch)}
        assert any(name.endswith("turns.py") for name in names)
        assert any(name.endswith("jit/narrow.py") for name in names)


@pytest.mark.parametrize(
    "entry",
    [
        "slade.bots.playout:play_batch",
        "slade.bots.marshal.races:play_races",
        "slade.bots.marshal.learning:learn",
        "slade.adapters.encoding:step",
        "slade.solver.sweeps:sweep",
        "showdown.bots.outcome:play_batch",
        "showdown.adapters.encoding.entries:step",
    ],
)
def test_a_change_of_wording_compiles_nothing_again(entry):
    made_from = {path.name for path in sources.made_from(resolve_name(f"gunslick.{entry}"))}
    assert made_from.isdisjoint({"wording.py", "checking.py", "narration.py", "refusals.py"})


@pytest.mark.slow
def test_code_made_under_other_settings_of_numba_is_kept_apart(run):
    assert run(NUMBA_OPT="0") == ["compiling", "20"]
    assert run() == ["compiling", "20"]
    assert run(NUMBA_NUM_THREADS="1") == ["20"]


@pytest.mark.slow
def test_without_the_compiler_the_setting_is_named(tmp_path):
    words = Shell(tmp_path).refusal("simulate slade --games 5", env={"NUMBA_DISABLE_JIT": "1"})
    assert "NUMBA_DISABLE_JIT is set" in words


@pytest.mark.slow
def test_old_code_is_never_stored_under_the_hash_of_newer_sources(run):
    assert run(TOLL.format(3)) == ["compiling", "20"]
    assert run() == ["compiling", "30"]


@pytest.mark.slow
def test_a_cache_that_cannot_be_written_only_costs_time(run):
    assert run(folder="ferry/toll.py/cache") == ["compiling", "20"]


def stored(*circumstances):
    entry = cache.Entry(cache.folder, *circumstances)
    with entry.turn():
        entry.write(b"machine code")
    return entry


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GUNSLICK_CACHE", str(tmp_path))
    return tmp_path / "compiled"


@pytest.mark.parametrize(
    "damage", [lambda code: code[:-1], lambda code: code[:-1] + b"x", bytes.upper]
)
def test_a_damaged_file_is_not_loaded(folder, damage):
    entry = stored()
    assert entry.read() == b"machine code"
    [file] = folder.glob("*.code")
    file.write_bytes(damage(file.read_bytes()))
    assert entry.read() is None


def test_each_processor_has_its_own_code_and_the_oldest_is_cleared_away(folder):
    stored("one processor")
    assert cache.Entry(cache.folder, "another").read() is None
    for processor in range(cache.VERSIONS_KEPT + 3):
        stored(processor)
    assert len(list(folder.glob("*.code"))) == cache.VERSIONS_KEPT
