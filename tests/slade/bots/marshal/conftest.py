import pytest

from gunslick.slade.solver import store
from tests.slade.solver.duels import solved


@pytest.fixture(autouse=True)
def shelve(tmp_path, monkeypatch):
    """No exact table is at hand until a test stores one. Compiled code stays shared."""
    path_for = store.path_for
    monkeypatch.setattr(store, "path_for", lambda rules: tmp_path / path_for(rules).name)

    def put(rules, marbles):
        solution = solved(rules, marbles)
        store.write(store.duel(rules, marbles), solution)
        return solution.table

    return put
