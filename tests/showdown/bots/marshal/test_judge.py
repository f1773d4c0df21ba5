from concurrent.futures import ThreadPoolExecutor
from statistics import mean, stdev

import pytest

import gunslick
from gunslick.core.judge import Rating
from gunslick.showdown.rules.state import Phase
from tests.showdown.bots.marshal.positions import hiding, last_chance, parts, steps
from tests.showdown.scene import Scene

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def rate(match, seat=None, playouts=100, seed=1):
    game, state = parts(match)
    return game.judge().rate(state, seat, playouts, seed)


def rank(match, moves=None, playouts=400, seed=1):
    game, state = parts(match)
    return game.judge().rank(state, playouts, seed, moves)


def test_the_opening_is_rated_as_the_simulator_finds_it():
    wins = gunslick.simulate("showdown", 2_000, workers=1).as_json()["wins"]
    rating = rate(gunslick.new("showdown"), playouts=2_000)
    for seat, chance in rating.chances.items():
        assert chance == pytest.approx(wins[seat] / 2_000, abs=4 * rating.error)


def test_every_phase_is_rated_for_every_seat_and_a_spectator():
    seen = set()
    for match in steps(3):
        if (phase := parts(match)[1].phase) not in seen:
            seen.add(phase)
            for seat in (*match.seats, None):
                rating = rate(match, seat, 30)
                assert (rating.source, tuple(rating.chances)) == ("playouts", match.seats)
                assert 0.8 < sum(rating.chances.values()) < 1.001
                assert rating.error > 0
    assert seen == set(Phase) - {Phase.NERVE, Phase.OVER}
    assert rate(match) == Rating({s: s in match.winners for s in match.seats}, 0, "exact")


def test_only_the_hiders_own_side_is_rated_by_where_he_is():
    barn, shed = (hiding(spot).deal("sam").match for spot in ((21, 25), (43, 43)))
    assert rate(barn, "south") == rate(shed, "south")
    assert rate(barn, None) == rate(shed, None)
    assert rank(barn) == rank(shed)
    assert rate(barn, "north") != rate(shed, "north")


def test_errors_match_the_scatter_from_seed_to_seed():
    match, moves = last_chance().match, ["fire ned 6", "move 9,57"]
    rankings = [rank(match, moves, 400, seed) for seed in range(60)]
    chances = [[move.rating.chances["south"] for move in ranking] for ranking in rankings]
    error = mean(best.rating.error for best, _ in rankings)
    gap_error = mean(other.gap_error for _, other in rankings)
    assert stdev(best for best, _ in chances) == pytest.approx(error, rel=0.3)
    assert stdev(best - other for best, other in chances) == pytest.approx(gap_error, rel=0.3)


def test_it_finds_the_moves_worth_making():
    match = last_chance().match
    ranking = rank(match, playouts=8_000)
    chances = [move.rating.chances["south"] for move in ranking]
    assert ranking[0].move.startswith("fire ned")
    assert chances == sorted(chances, reverse=True)
    assert match.suggest("deputy") in [move.move for move in ranking]
    assert [move.gap_error > 0 for move in ranking] == [False, True, True, True, True]


def test_it_rates_just_the_moves_given_along_any_path():
    moves = ["move 12,56 11.3,55.2 10,56", "wait", "fire ned 5"]
    ranking = rank(last_chance().match, moves)
    assert ranking[0].move == "fire ned 5"
    assert {move.move for move in ranking} == set(moves)


def test_a_move_that_wins_is_exact():
    match = Scene(ned=(6, 57), gold=(6.5, 57)).deal("ned").match
    winning, waiting = rank(match, ["wait", "drag 4.5,57"])
    assert winning.rating == Rating({"north": 1, "south": 0}, 0, "exact")
    assert waiting.rating.source == "playouts"


def test_an_unlawful_move_is_refused_and_not_played_out():
    with pytest.raises(gunslick.IllegalMove, match="inches"):
        rank(last_chance().match, ["move 40,40"])


def test_threads_get_the_answers_that_one_alone_gets():
    match = gunslick.new("showdown")
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda seed: rate(match, seed=seed), range(8)))
    assert together == [rate(match, seed=seed) for seed in range(8)]
    assert together[0] != together[1]
