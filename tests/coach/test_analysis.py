import copy
import random
import statistics

import pytest

import gunslick
from gunslick import catalog
from gunslick.catalog import coach_adapter
from gunslick.coach.analysis import analyse
from tests.coach.positions import (
    AT_THE_GATE,
    DITHERED,
    LAST_CHANCE,
    SAVED,
    THROWN_AWAY,
    timeline,
)
from tests.showdown.bots.marshal.positions import last_card

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def analysed(played, **settings):
    return analyse(coach_adapter(played.game), played, played.game.judge(), **settings)


def race(seed, bots, **options):
    match, rng = gunslick.new("slade", players=len(bots), **options), random.Random(seed)
    seated = dict(zip(match.seats, bots, strict=True))
    while match.to_act:
        if match.to_act == "chance":
            match.roll(rng)
        else:
            match.play(match.suggest(seated[match.to_act], seed=rng.getrandbits(32)))
    return catalog.open_record(match.record())


def test_a_blunder_is_named_with_the_better_move_and_its_cost():
    report = analysed(timeline("slade", LAST_CHANCE, THROWN_AWAY))
    red, green = report["seats"].values()
    [mistake] = red["mistakes"]
    assert mistake["ply"] == 1
    assert (mistake["played"]["move"], mistake["better"]["move"]) == ("move 50", "move 20")
    assert red["moves"]["change"] == pytest.approx(-mistake["loss"])
    assert green["others"]["change"] == pytest.approx(mistake["loss"])
    assert (green["decisions"], green["mistakes"]) == (0, [])
    assert report["graph"][-1]["chances"] == {"red": 0, "green": 1}
    assert "estimates" in report["method"]


def test_the_right_move_costs_nothing_and_the_spin_that_allowed_it_was_luck():
    red = analysed(timeline("slade", LAST_CHANCE, SAVED))["seats"]["red"]
    assert red["luck"]["change"] > 0.3
    assert red["mistakes"] == []
    assert red["verdict"].startswith("The spinner gave you about +")
    assert red["verdict"].endswith("your moves cost nothing.")


def test_luck_and_moves_account_for_whole_races():
    unexplained = []
    for seed in range(4):
        careless, marshal = analysed(race(seed, ["random", "marshal"]))["seats"].values()
        assert careless["moves"]["change"] < 5 * marshal["moves"]["change"] <= 0
        assert careless["luck"]["change"] == pytest.approx(-marshal["luck"]["change"], abs=1e-4)
        parts = sum(careless[part]["change"] for part in ("luck", "moves", "others"))
        unexplained.append(abs(careless["end"] - careless["start"] - parts))
    assert statistics.mean(unexplained) < 0.15


def test_in_a_showdown_dithering_is_a_mistake_on_any_number_of_threads():
    played = timeline("showdown", AT_THE_GATE, DITHERED)
    report = analysed(played)
    drovers, miners = report["seats"].values()
    assert drovers["mistakes"][0]["played"]["text"] == "Big Ed goes prone."
    assert drovers["mistakes"][0]["better"]["move"].startswith("drag")
    assert not drovers["mistakes"][0]["exact"]
    assert drovers["moves"]["change"] < -0.3
    assert "compared with the deputy bot's" in drovers["verdict"]
    assert all(mistake["ply"] != len(DITHERED) - 1 for mistake in miners["mistakes"])
    assert analysed(played, threads=3) == report


def test_a_move_that_belongs_to_one_of_the_marshals_plans_is_no_mistake():
    """Between deputies, to start with the guns out under the She'ff's nose is a blunder."""
    game = catalog.set_up("showdown", {"scenario": "gunslick-club"})
    found = []
    for seed in range(3):
        match, rng = gunslick.new("showdown", scenario="gunslick-club"), random.Random(seed)
        for _ in range(25):
            bot = match.to_act != "chance" and "marshal@1"
            match.play(match.suggest(bot, seed)) if bot else match.roll(rng)
        played, judge = catalog.open_record(match.record()), game.judge()
        narrow = copy.copy(judge)
        narrow.second_opinions = lambda _state: []
        reports = (analyse(coach_adapter(game), played, each) for each in (narrow, judge))
        found.append([sum(len(s["mistakes"]) for s in r["seats"].values()) for r in reports])
    by_deputies, in_the_end = map(sum, zip(*found, strict=True))
    assert by_deputies > in_the_end == 0


def test_moves_that_differ_only_by_noise_are_no_mistakes():
    """Whichever marble Red moves, and for any number of spins, Green is all but sure to win."""
    position = {"red": [3, 9], "green": [30, "j2", "j3", "j4"]}
    options = LAST_CHANCE | {"position": position, "rules": {"jump_own": True}}
    for seed in range(20):
        played = timeline("slade", options, ["spin 1", f"move {(3, 9)[seed % 2]}"])
        assert analysed(played, seed=100 * seed, playouts=40)["seats"]["red"]["mistakes"] == []


def test_a_game_without_a_move_has_only_its_start():
    report = analysed(timeline("slade", {"players": 3}, []))
    assert [point["ply"] for point in report["graph"]] == [0]
    assert report["seats"]["red"]["start"] == pytest.approx(1 / 3, abs=0.05)


def test_a_game_for_points_keeps_them_apart_from_the_coachs_and_a_draw_is_named():
    def after(move):
        return analysed(catalog.open_record(last_card(ned=(13, 5)).play(move).match.record()))

    drawn, won = after("wait"), after("move 9,5")
    [mistake] = [each for each in drawn["seats"]["north"]["mistakes"] if each["loss"] == 1]
    assert mistake["better"]["text"].endswith("That scores 1 point.")
    assert mistake["cost"].endswith(" percentage points")
    assert drawn["method"].startswith("The game was drawn")
    assert won["method"].startswith("The figures are percentage points of winning chance")
    assert " percentage points; " in won["seats"]["north"]["verdict"]
