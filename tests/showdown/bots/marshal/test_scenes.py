"""The marshal and the judge in scenarios of format 2."""

import random
from itertools import islice

import pytest

import gunslick
from gunslick.catalog import coach_adapter
from gunslick.coach import hints
from gunslick.core.dice import seeded
from gunslick.showdown.bots.marshal import finding, search
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.knowledge import SPECTATOR
from tests.showdown.bots.marshal.positions import last_card, parts, steps
from tests.showdown.generated import any_scene
from tests.showdown.scene import BRUSH, CAMP, Scene, at, goal, piece

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


@pytest.fixture(autouse=True)
def _in_haste(monkeypatch):
    monkeypatch.setattr(finding, "PLAYOUTS", 3_000)


def suggest(match, seed=1, playouts=200):
    game, state = parts(match)
    return game.suggest(state, f"marshal@{playouts}", seeded(seed))


@pytest.mark.parametrize("seed", range(24))
def test_any_scene_is_played_rated_and_captioned_from_start_to_end(seed, monkeypatch):
    monkeypatch.setattr(hints, "HINT_PLAYOUTS", 60)
    monkeypatch.setattr("gunslick.core.judge.HINT_PLAYOUTS", 60)
    match, rng = gunslick.new("showdown", scenario=any_scene(seed)), random.Random(seed)
    game = parts(match)[0]
    judge, adapter = game.judge(), coach_adapter(game)
    while match.to_act:
        state = parts(match)[1]
        rating = judge.rate(state, rng.choice([*match.seats, None]), 4, seed)
        assert sum(rating.chances.values()) + rating.draw <= 1.001
        if match.to_act == "chance":
            match.roll(rng)
            continue
        for advice in hints.hint(adapter, judge, state)["moves"] if rng.random() < 0.2 else ():
            match.copy().play(advice["move"])
        move = suggest(match, playouts=rng.choice([1, 100]))
        assert adapter.caption(state, move)["text"].endswith(".")
        match.play(move)
    playouts_of.cache_clear()


@pytest.mark.parametrize("scene", ["stagecoach", "bank-job"])
def test_once_the_secrets_are_guessed_a_scene_is_rated_as_it_is_played(scene):
    wins = gunslick.simulate("showdown", 1_500, workers=1, scenario=scene).as_json()["wins"]
    playouts, chances = playouts_of(parts(gunslick.new("showdown", scenario=scene))[0].scenario), []
    for seed in range(5):
        game, state = parts(next(m for m in steps(seed, scene) if m.to_act == "chance"))
        winners = playouts.of(state, SPECTATOR, seed)(Candidate(), range(300)).winners
        chances.append([(winners == side).mean() for side in range(len(game.seats))])
    for seat, rated in zip(game.seats, zip(*chances, strict=True), strict=True):
        assert sum(rated) / 5 == pytest.approx(wins[seat] / 1_500, abs=0.1)


def test_neither_his_choice_nor_a_rating_depends_on_a_rivals_secrets():
    def ambush(spot, entry, *deeds):
        scene = Scene(
            ned={"at": "camp", "arrives": 2},
            nat={"weapons": ["revolver", "rifle"], "drawn": True},
            sam=(30, 13),
            hide={"nat": spot},
            place={"ned": entry},
            zones=[BRUSH, CAMP],
            goals=[goal("gangs", "defeat")],
            rules={"aim": 30, "bounds": 2},
        )
        return scene.act("nat", *deeds).deal("sam").match

    def opinions(match, seat):
        game, state = parts(match)
        return game.judge().rate(state, seat, 200, 1), game.judge().rank(state, 400, 1)

    one = ambush((35, 13), (1, 1), "switch rifle", "aim sam 10")
    other = ambush((39, 11), (9, 9), "holster", "prone")
    assert [suggest(one, seed) for seed in range(6)] == [suggest(other, seed) for seed in range(6)]
    assert opinions(one, "south") == opinions(other, "south")
    assert opinions(one, None) == opinions(other, None)
    assert opinions(one, "north") != opinions(other, "north")


@pytest.mark.parametrize("playouts", [1, 200])
def test_at_any_budget_he_takes_a_win(playouts):
    scene = last_card(ned=(13, 5))
    assert scene.play(suggest(scene.match, playouts=playouts)).match.winners == ("north",)


def leave_it_to_the_search(monkeypatch):
    for script in ("choose", "follow_plan"):  # both then wait
        monkeypatch.setattr(f"gunslick.showdown.bots.marshal.candidates.{script}", lambda *_: None)


def test_he_makes_a_draw_of_a_lost_game(monkeypatch):
    scene = last_card(ned=(13, 5), sam=at(5, 5, cards=1))
    leave_it_to_the_search(monkeypatch)
    assert scene.play(suggest(scene.match, playouts=400)).result == ((), "sundown")


def test_where_every_move_loses_he_plays_for_points(monkeypatch):
    goals = [goal("north", "bring", "camp"), goal("south", "keep", who=["sam"], points=9)]
    scene = last_card(ned=(11, 5), goals=goals, loot=[piece("Box", 11, 5, heavy=True)])
    leave_it_to_the_search(monkeypatch)
    assert scene.play(suggest(scene.match, playouts=2_000)).points == {"north": 1, "south": 9}


def test_the_budget_shrinks_in_the_largest_scene_and_he_still_moves():
    scene = any_scene(1, largest=True)
    assert search.usual_budget(Showdown({"scenario": scene}).scenario) < search.PLAYOUTS / 20
    for match in islice(steps(1, scene), 0, 120, 30):
        if match.to_act != "chance":
            match.copy().play(match.suggest("marshal", seed=1))


def test_he_wins_a_duel_more_often_than_a_deputy():
    def wins(bots, games):
        report = gunslick.simulate(
            "showdown", games, bots, playouts=400, workers=1, scenario="high-noon"
        ).as_json()
        return next(iter(report["wins"].values())) / games

    games = 200
    marshal, deputy = wins("marshal,deputy", games), wins("deputy,deputy", 10_000)
    assert marshal - deputy > 2 * (marshal * (1 - marshal) / games) ** 0.5
