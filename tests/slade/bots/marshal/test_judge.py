from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import sqrt
from statistics import fmean

import pytest

from gunslick.core.rule import clone
from gunslick.slade.bots.marshal import trials
from tests.slade.bots.marshal.positions import random_game, rank, rate, timeline_of
from tests.slade.solver.duels import SHORT, rules_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled-slade")]

CHOICE = {"players": 2, "red": [3, 12], "green": [5]}


@pytest.mark.parametrize(
    ("options", "source"),
    [
        ({}, "network"),
        ({"colours": ["blue", "green", "yellow"], "rules": "quick", "money": True}, "network"),
        ({"partners": True, "rules": "quick"}, "network"),
        ({"partners": True, "rules": {"marbles": 1, **SHORT}}, "playouts"),
    ],
)
def test_chances_add_up_over_the_sides_at_every_point_of_a_game(options, source):
    for timeline in random_game(1, **options):
        rating = rate(timeline, playouts=5)
        assert tuple(rating.chances) == timeline.game.seats
        assert all(0 <= chance <= 1 for chance in rating.chances.values())
        assert sum(rating.chances.values()) == pytest.approx(1 + ("partners" in options))
        if "partners" in options:
            assert rating.chances["red"] == rating.chances["green"]
        assert (rating.source, rating.error > 0) in [(source, True), ("exact", False)]
    winners = timeline.game.winners(timeline.state)
    assert rating.chances == {seat: seat in winners for seat in timeline.game.seats}


def test_before_an_opening_spin_the_chances_are_the_mean_of_those_after_it():
    for spins in ([], [4], [4, 4], [4, 4, 2], [4, 4, 2, 1]):
        after = [rate(timeline_of(*spins, spin, first=None)) for spin in range(1, 7)]
        for seat, chance in rate(timeline_of(*spins, first=None)).chances.items():
            assert chance == pytest.approx(fmean(rating.chances[seat] for rating in after))
    assert rate(timeline_of(6, first=None)).chances["red"] > 0.25


def test_a_move_is_rated_as_the_game_after_it_and_a_choice_as_its_best_move():
    timeline = timeline_of(1, **CHOICE)
    ranked = rank(timeline)
    assert sorted(each.move for each in ranked) == ["enter", "move 12", "move 3"]
    assert [each.rating for each in ranked] == sorted(
        (rate(timeline_of(1, each.move, **CHOICE)) for each in ranked),
        key=lambda rating: -rating.chances["red"],
    )
    assert rate(timeline) == ranked[0].rating
    assert [0 < each.gap_error < each.rating.error for each in ranked] == [False, True, True]


@pytest.mark.parametrize("rules", ["slade", {"jump_own": True}])
def test_only_the_moves_asked_for_are_ranked(rules):
    timeline = timeline_of(1, rules=rules, **CHOICE)
    assert {each.move for each in rank(timeline, moves=["move 3", "enter"])} == {"move 3", "enter"}
    assert [each.move for each in rank(timeline_of(3, rules=rules))] == ["pass"]


def test_the_network_comes_near_a_chance_that_is_known():
    rating = rate(timeline_of(players=2, rules="quick", red=[10, 30], green=[5]))
    assert rating.source == "network"
    assert rating.chances["red"] == pytest.approx(0.62846, abs=2 * rating.error)


def test_fewer_marbles_are_rated_as_the_endgame_that_they_are():
    quick = timeline_of(players=2, rules="quick", red=[10, "j2"], green=[5])
    full = timeline_of(players=2, red=[10, "j2", "j3", "j4"], green=[5, "j3", "j4"])
    assert rate(quick).chances == pytest.approx(rate(full).chances, abs=1e-5)


def test_the_table_is_used_from_the_move_that_makes_it_apply(shelve):
    table = {"players": 2, "red": [10, 53, "j3", "j4"], "green": [5, "j2", "j3", "j4"]}
    shelve(rules_for(), 1)
    ranked = {each.move: each for each in rank(timeline_of(3, **table))}
    assert {move: each.rating.source for move, each in ranked.items()} == {
        "move 53": "exact",
        "move 10": "network",
    }
    assert max(each.gap_error for each in ranked.values()) == ranked["move 10"].rating.error


# Only one marble a side is solved quickly enough. The network's stated error is for the harder
# games, where the benchmark measures it, and here it errs by about a quarter of that.
@pytest.mark.parametrize(
    ("switches", "least", "most"), [({}, 0.15, 0.5), (SHORT, 0.3, 1.5)], ids=["network", "playouts"]
)
def test_estimates_lie_about_as_far_from_the_truth_as_they_say(shelve, switches, least, most):
    options = {"players": 2, "rules": {"marbles": 1, **switches}}

    def ratings():
        for seed in range(20):
            for timeline in islice(random_game(seed, **options), 0, None, 15):
                yield rate(timeline, seed=seed)

    estimates = list(ratings())
    shelve(rules_for(**switches), 1)
    misses = [
        (estimate.chances["red"] - exact.chances["red"]) / estimate.error
        for estimate, exact in zip(estimates, ratings(), strict=True)
        if estimate.error
    ]
    assert least < sqrt(fmean(miss * miss for miss in misses)) < most


def test_playouts_follow_their_seed():
    timeline = timeline_of(1, rules=SHORT, **CHOICE)
    assert rank(timeline, seed=5) == rank(timeline, seed=5) != rank(timeline, seed=6)


def test_a_playout_that_never_ends_is_given_up_and_counts_for_nobody():
    timeline = timeline_of(players=2, rules=SHORT)
    timeline.game.rules.enter_on = 0  # no option allows it
    rating = rate(timeline, playouts=2 * trials.LONGEST_PLAYOUT // trials.SPINS_A_PLAYOUT)
    assert (rating.chances, rating.error) == ({"red": 0.5, "green": 0.5}, 0.5)


def test_threads_share_a_judge():
    states = [clone(timeline.state) for timeline in islice(random_game(1), 300)]
    judge = timeline_of().game.judge()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda state: judge.rate(state, "red", 1, 1), states))
    assert together == [judge.rate(state, None, 1, 1) for state in states]
