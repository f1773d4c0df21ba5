from collections import Counter

import pytest

from tests.slade.table import FULL_JAIL, race


def deputy(spin, **table):
    return race(spin, **table).suggest("deputy", seed=1)


def test_the_deputy_prefers_progress_late_in_the_lap():
    assert deputy(3, players=2, red=[3, 40]) == "move 40"


def test_the_deputy_enters_a_marble():
    assert deputy(1, players=2, red=[20]) == "enter"


def test_the_deputy_locks_a_marble_up():
    assert deputy(2, players=2, red=[53, "j2"]) == "move 53"


def test_the_deputy_captures():
    assert deputy(3, players=2, red=[3, 40], green=[34]) == "move 3"


def test_the_deputy_sends_back_the_rival_that_has_come_furthest():
    # Red's 6 is green's 34, and red's 43 is green's 15.
    assert deputy(3, players=2, red=[3, 40], green=[15, 34]) == "move 3"


def test_the_deputy_runs_from_a_rival():
    # Green's 29 is red's 1: five holes behind, and out of reach after the move.
    assert deputy(3, players=2, red=[6, 40], green=[29]) == "move 6"


def test_the_deputy_does_not_step_in_front_of_a_rival():
    assert deputy(3, players=2, red=[3, 40], green=[13]) == "move 3"


def test_the_deputy_keeps_out_of_a_start_where_rivals_wait():
    assert deputy(3, players=2, red=[3, 25]) == "move 3"
    assert deputy(3, players=2, red=[3, 25], green=[5, "j2", "j3", "j4"]) == "move 25"


def test_the_deputy_spares_its_partner():
    table = {"red": [3, 37], "green": [12]}
    assert deputy(3, **table) == "move 37"
    assert deputy(3, partners=True, **table) == "move 3"


def test_the_deputy_does_not_fear_its_partner():
    assert deputy(3, partners=True, red=[3, 37], green=[10]) == "move 37"


def test_a_finished_deputy_plays_for_its_partner():
    assert deputy(3, partners=True, red=FULL_JAIL, green=[3, 37], blue=[20]) == "move 3"


@pytest.mark.parametrize("bot", ["random", "deputy"])
def test_a_bot_makes_a_forced_move(bot):
    assert race(3).suggest(bot, seed=1) == "pass"
    assert race(3, red=[9, "j4"]).suggest(bot, seed=1) == "move 9"


def test_the_random_bot_picks_evenly_and_counts_entering_once():
    match = race(1, red=[10, 20])
    picks = Counter(match.suggest("random", seed=seed) for seed in range(1500))
    assert sorted(picks) == ["enter", "move 10", "move 20"]
    assert all(430 < count < 570 for count in picks.values())
