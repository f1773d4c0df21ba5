import random

import pytest

from gunslick.workshop.balance import verdict


def judged(drovers, miners, law=None, games=10_000, **endings):
    gangs = [("The Drovers", drovers), ("The Miners", miners)]
    return verdict(games, gangs, law, {"gold": drovers + miners, **endings})


def test_gangs_that_win_alike_are_fair_whatever_the_law_wins():
    assert judged(2600, 2500, law=4900) == (True, "Fair: the gangs are within 5 points.", [])


def test_a_clear_lead_names_both_gangs_and_what_to_try():
    fair, headline, [advice] = judged(4000, 6000)
    assert fair is False
    assert headline == "Not fair: it favours the Miners over the Drovers by 20 points."
    assert advice.startswith("Give the Drovers")


@pytest.mark.parametrize(
    ("drovers", "miners", "games"), [(4750, 5250, 10_000), (5, 5, 10), (0, 1, 1)]
)
def test_a_lead_at_the_limit_or_too_few_games_leave_it_open(drovers, miners, games):
    assert judged(drovers, miners, games=games).fair is None


def test_a_town_at_the_limit_is_seldom_called_either_way():
    rng = random.Random(1)
    wins = [sum(rng.random() < 0.525 for _ in range(500)) for _ in range(200)]
    called = [judged(won, 500 - won, games=500).fair is not None for won in wins]
    assert sum(called) <= 16


def test_gangs_that_never_win_are_not_called_fair():
    fair, _, remarks = judged(0, 0, law=10_000, sundown=9000)
    assert fair is None
    assert [remark.split(".")[0] for remark in remarks] == [
        "The law wins 100%",
        "90% of games last until sundown",
        "The gold seldom gets out",
    ]
