import numpy as np
import pytest

from gunslick.core.errors import GunslickError
from gunslick.slade.game import Slade
from gunslick.slade.solver import store
from gunslick.slade.solver.table import ValueTable, arrangements, shape
from tests.slade.solver.duels import SHORT, rules_for

ONE, TWO = rules_for(**SHORT, marbles=1), rules_for(**SHORT, marbles=2)


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GUNSLICK_CACHE", str(tmp_path))


def keep(rules):
    """The store does not scratch what the numbers are."""
    chances = np.random.default_rng(1).random(shape(rules), np.float32)
    store.write(
        rules, store.Solution(ValueTable(rules.marbles, arrangements(rules), chances), 5e-7)
    )
    return chances


def test_a_solution_comes_back_as_it_was_written():
    assert store.read(ONE) is None
    chances = keep(ONE)
    solution = store.read(ONE)
    assert (solution.table.marbles, solution.table.arrangements, solution.bound) == (1, 24, 5e-7)
    assert np.array_equal(solution.table.chances, chances)
    assert list(store.path_for(ONE).parent.iterdir()) == [store.path_for(ONE)]


def test_a_game_gets_the_largest_table_at_hand_and_shares_it():
    full = rules_for(**SHORT)
    assert store.load(full) is None
    keep(ONE)
    assert store.load(full).marbles == 1
    keep(TWO)
    assert store.load(full).marbles == 2
    assert store.load(full) is store.load(TWO)
    assert store.load(ONE).marbles == 1


@pytest.mark.parametrize(
    ("options", "served"),
    [
        ({"colours": ["blue", "yellow"], "money": True}, True),
        ({"colours": ["red", "blue"]}, False),
        ({"players": 3}, False),
        ({"players": 4, "partners": True}, False),
        ({"players": 2, "rules": SHORT | {"jump_own": True}}, False),
        ({"players": 2, "rules": SHORT | {"entrance": 21}}, False),
    ],
)
def test_a_table_serves_only_games_that_play_alike(options, served):
    keep(ONE)
    assert (store.load(Slade({"rules": SHORT} | options).rules) is not None) == served


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:100],
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: data.replace(b"5e-07", b"5e-09"),
    ],
)
def test_a_damaged_file_is_named_and_ignored(damage, caplog):
    keep(ONE)
    path = store.path_for(ONE)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(GunslickError, match="damaged or cut short"):
        store.read(ONE)
    assert store.load(ONE) is store.load(ONE) is None
    assert caplog.text.count(str(path)) == 1


def test_a_file_for_other_rules_is_refused_even_if_its_size_is_right():
    other = rules_for(**SHORT, marbles=1, enter_on=[6])
    keep(other)
    store.path_for(other).rename(store.path_for(ONE))
    with pytest.raises(GunslickError, match="for other rules"):
        store.read(ONE)


def test_new_rules_need_a_new_format():
    assert (Slade.rules_version, store.FORMAT) == (1, 1)
