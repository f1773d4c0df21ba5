"""A match's winning chances, its guesses at secrets, and its picture."""

import json
import random

import pytest

import gunslick


def hidden_at(spot):
    match = gunslick.new("showdown")
    for move in (f"hide kid-grey {spot}", "done", "done", "deck butters"):
        match.play(move)
    return match


def play_out(match, seed):
    rng = random.Random(seed)
    while match.to_act:
        match.roll(rng) if match.to_act == "chance" else match.play(match.suggest(seed=seed))
    return match


def test_a_guess_looks_the_same_to_its_seat_and_does_not_depend_on_the_truth():
    one, other = hidden_at("26,17"), hidden_at("25.5,14.2")
    spots = set()
    for seed in range(12):
        guess = one.determinise("doud", seed)
        assert guess.view("doud") == one.view("doud")
        assert guess.view("butters") == other.determinise("doud", seed).view("butters")
        spots.add(tuple(guess.view("butters")["men"]["kid-grey"]["at"]))
    assert len(spots) > 2
    assert guess.log("butters") == []
    with pytest.raises(gunslick.GunslickError, match="has no record"):
        guess.record()
    assert play_out(guess, 1).view()["ending"]


def test_with_nothing_to_guess_it_is_a_copy():
    for match, seat in ((hidden_at("26,17"), "butters"), (gunslick.new("slade"), "red")):
        assert match.determinise(seat, 1).record() == match.record()
        assert match.determinise(seat).record() == match.record()
    with pytest.raises(gunslick.GunslickError, match="pink"):
        match.determinise("pink", 1)


def test_a_notebook_is_shown_a_picture_that_keeps_secrets():
    assert hidden_at("26,17")._repr_html_() == hidden_at("25.5,14.2")._repr_html_()
    race = gunslick.new("slade", rules="quick")
    pictures = {race._repr_html_(), play_out(race, 1)._repr_html_()}
    pictures.add(gunslick.new("showdown", scenario="jailbreak")._repr_html_())
    assert [each.count("data:image/png") for each in pictures] == [1, 1, 1]


@pytest.mark.slow
@pytest.mark.xdist_group("compiled-slade")
def test_a_race_is_rated_by_its_best_move():
    match = gunslick.new("slade", first="red", players=3, position={"red": [3, 50], "blue": [39]})
    with pytest.raises(gunslick.GunslickError, match="for chance to act"):
        match.rank_moves()
    match.play("spin 3")
    ranked, rating = match.rank_moves(), match.evaluate()
    assert sorted(rated.move for rated in ranked) == sorted(match.legal())
    assert ranked[0].chance == rating.chances["red"] > ranked[-1]["chance"]
    assert (rating.source, sum(rating.chances.values())) == ("network", pytest.approx(1, abs=0.01))
    assert json.loads(json.dumps(rating))["error"] > 0
    assert play_out(match, 1).evaluate().chances[match.winners[0]] == 1


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_a_showdown_is_rated_from_what_the_seat_knows():
    one, other = hidden_at("26,17"), hidden_at("25.5,14.2")
    assert one.evaluate("doud") == other.evaluate("doud")
    assert one.evaluate("butters") != other.evaluate("butters")
