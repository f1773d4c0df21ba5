import random

import pytest

from gunslick.showdown.workshop.fairness.balance import verdict, verdict_on_all


def judged(drovers, miners, law=None, games=10_000, **endings):
    gangs = [("The Drovers", drovers), ("The Miners", miners)]
    return verdict(games, gangs, law, {"gold": drovers + miners, **endings})


def test_gangs_that_win_alike_are_fair_whatever_the_law_wins():
    assert judged(2600, 2500, law=4900) == ("fair", "Fair: no gang has an edge worth mending.", [])


@pytest.mark.parametrize(
    ("drovers", "miners", "headline"),
    [
        (2500, 3400, "Nearly fair, with an edge for the Miners: 14 wins for every 10 by"),
        (3600, 6400, "Uneven, in favour of the Miners: 18 wins for every 10 by"),
        (400, 1200, "Lopsided, in favour of the Miners: 30 wins for every 10 by"),
        (0, 9000, "Lopsided, in favour of the Miners: not one win for"),
    ],
)
def test_a_lead_is_graded_and_names_both_gangs_and_what_to_try(drovers, miners, headline):
    found = judged(drovers, miners)
    assert found.headline == f"{headline} the Drovers."
    [advice] = found.remarks
    assert advice.endswith("for the Drovers.")


@pytest.mark.parametrize(("drovers", "miners"), [(5, 5), (0, 1), (20, 30)])
def test_too_few_games_leave_it_open(drovers, miners):
    assert judged(drovers, miners, games=drovers + miners).grade == "open"


def test_a_town_on_the_line_is_seldom_graded_without_a_doubt():
    rng = random.Random(1)
    wins = [sum(rng.random() < 1.2 / 2.2 for _ in range(2000)) for _ in range(200)]
    remarks = [" ".join(judged(won, 2000 - won, games=2000).remarks) for won in wins]
    assert sum("near the line" not in remark for remark in remarks) <= 16


def test_gangs_that_never_win_are_not_called_fair():
    grade, _, remarks = judged(0, 0, law=10_000, sundown=9000)
    assert grade == "open"
    assert [remark.split(".")[0] for remark in remarks] == [
        "The law wins 100%",
        "90% of games last until sundown",
        "The gold seldom gets out",
    ]


def test_with_goals_the_law_is_held_to_its_share_and_draws_earn_a_remark():
    grade, headline, remarks = verdict_on_all(10_000, [("The Rudds", 2000), ("The law", 6000)])
    assert (grade, headline.partition(":")[0]) == ("lopsided", "Lopsided, in favour of the law")
    assert remarks[0].endswith("for the Rudds.")
    assert remarks[1].startswith("20% of games are drawn")
    assert verdict_on_all(10_000, [("The Rudds", 4900), ("The law", 5000)]).grade == "fair"
