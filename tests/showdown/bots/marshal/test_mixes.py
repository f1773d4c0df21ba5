"""Finding a town's mix, keeping it, and drawing from it."""

import threading
from collections import Counter

import numpy as np
import pytest

import gunslick
from gunslick.core.dice import seeded
from gunslick.core.game import Occasion
from gunslick.showdown.bots.marshal import finding, outlook, store
from gunslick.showdown.bots.marshal.mix import Company, Random, lineups_of, only
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.bots.marshal.responses import best_response
from gunslick.showdown.rules.ground import hideout_at
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.fairness.bench import deputies, with_side, won
from tests.server.client import eventually
from tests.showdown.bots.marshal.positions import parts

compiled = pytest.mark.slow, pytest.mark.xdist_group("compiled")


def needs_playouts(test):
    return compiled[0](compiled[1](test))


def shipped_mix(name):
    return store.load(store.key_of(reading.shipped(name)))


def retold(name, /, **changes):
    return reading.shipped(name).document.model_dump(exclude_none=True, warnings=False) | changes


def new_duel(width):
    return retold("high-noon", table={"width": width, "height": 16})


@pytest.mark.parametrize("name", reading.shipped_names())
def test_each_shipped_town_has_its_mix_and_a_table_finds_it(name):
    """If this fails, run `python -m scripts.find_mixes NAME`."""
    scenario = reading.shipped(name)
    key, text = store.key_of(scenario), (store.SHIPPED / f"{name}.json").read_text()
    assert store.as_text(key, store.load(key)) == text
    stored = gunslick.load(gunslick.new("showdown", scenario=name).record())
    assert store.key_of(parts(stored)[0].scenario) == key
    for strategy in store.load(key):
        assert set(strategy.hideouts.items) <= {-1, *scenario.town.hideouts}


def test_the_hash_minds_the_rules_and_not_the_telling():
    def key(**changes):
        return store.key_of(reading.from_mapping(retold("high-noon", **changes)))

    assert key() == key(name="Low Noon", story="Once more.") != key(rules={"bounds": 3})


@pytest.mark.parametrize("name", ["gunslick", "gunslick-club"])
def test_a_game_seed_draws_one_plan_and_the_seeds_draw_them_by_weight(name):
    for side, strategy in enumerate(shipped_mix(name)):
        assert strategy.draw(5, side) == strategy.draw(5, side)
        weights = np.array(strategy.plans.weights) / sum(strategy.plans.weights)
        drawn = Counter(
            strategy.plans.items.index(strategy.plans.draw(seeded(n))) for n in range(2000)
        )
        assert [drawn[n] / 2000 for n in range(len(weights))] == pytest.approx(weights, abs=0.04)
        assert max(weights) < 0.7


@pytest.mark.parametrize("name", ["gunslick", "gunslick-club", "stagecoach", "jailbreak"])
def test_no_house_gets_half_of_the_hiding(name):
    ground, strategy = reading.shipped(name).town.ground, shipped_mix(name)[0]
    houses = Counter(hideout_at(ground, strategy.draw(n, 0).hideouts[0]) for n in range(3000))
    assert max(houses.values()) < 1500


def test_each_kind_of_rival_has_its_share_of_any_run_of_lineups():
    marshals, waiters = ([only(Plan(patience=cards))] * 2 for cards in (1, 2))
    rivals = lineups_of(Company(9, 2, 8, 1), marshals, waiters, Random(0), 60)[7:27, 1]
    kinds = Counter(
        min(2, plan["bot"]) if plan["bot"] > 0 else -plan["patience"] for plan in rivals
    )
    assert kinds == {-1: 9, -2: 2, 1: 8, 2: 1}


def test_a_best_response_finds_what_pays_and_leaves_the_rest_alone():
    luck = Random(1)

    def play(plans):
        chance = 0.3 + 0.08 * (plans["duck"] == 40) - 0.1 * (plans["volleys"] != 5)
        return (luck.rand(len(plans)) < chance).astype(float)

    knobs = {"duck": (1, 40, 80), "volleys": (2, 3, 5), "dash": (1, 5)}
    assert best_response(Plan(), knobs, play, 12_000, Random(2)) == Plan(duck=40)


def test_a_damaged_file_in_the_cache_is_as_good_as_none():
    store.keep("a-key", mix := shipped_mix("gunslick"))
    assert store.load("a-key") == mix
    for damage in (b"", b"[]", b'{"sides": [{"plans": [{"whim": 1}]}]}', b"\xff"):
        store._path("a-key").write_bytes(damage)
        assert store.load("a-key") is None


def test_the_cache_keeps_only_so_many(monkeypatch, tmp_path):
    monkeypatch.setenv("GUNSLICK_CACHE", str(tmp_path))
    monkeypatch.setattr(store, "KEPT", 3)
    for number in range(5):
        store.keep(f"key-{number}", shipped_mix("high-noon"))
    assert len(list((tmp_path / "mixes").iterdir())) == 3


@needs_playouts
def test_the_mix_of_a_new_town_is_the_same_each_time_and_beats_a_deputy():
    playouts = playouts_of(reading.from_mapping(new_duel(25)))
    mix = finding.find_mix(playouts, 40_000)
    assert mix == finding.find_mix(playouts, 40_000)
    usual = deputies(playouts.scenario.town)
    for side, strategy in enumerate(mix):
        his, theirs = (
            won(playouts, m, 2000, 9)[side] for m in (with_side(usual, side, strategy), usual)
        )
        assert his.mean() > theirs.mean() + 0.15


@needs_playouts
def test_without_a_seed_play_goes_on_while_the_mix_is_found(monkeypatch):
    gate, calls = threading.Event(), []

    def slowly(playouts):
        calls.append(gate.wait(60))
        return finding.find_mix(playouts, 4_000)

    monkeypatch.setattr(outlook, "find_mix", slowly)
    match = gunslick.new("showdown", scenario=new_duel(26))
    game = parts(match)[0]
    while match.to_act:
        match.roll() if match.to_act == "chance" else match.play(match.suggest("marshal@50"))
    assert not game.is_prepared()
    gate.set()
    eventually(game.is_prepared)
    assert calls == [True]
    assert store.load(store.key_of(game.scenario)) == outlook.at_hand(game.scenario).mix


@needs_playouts
def test_with_a_seed_he_waits_for_it_and_a_server_has_him_do_without(monkeypatch):
    monkeypatch.setattr(finding, "PLAYOUTS", 4_000)
    match = gunslick.new("showdown", scenario=new_duel(27))
    game, state = parts(match)
    game.suggest(state, "marshal@50", seeded(1), Occasion(unprepared="do without"))
    assert not game.is_prepared()
    match.suggest("marshal@50", seed=1)
    assert game.is_prepared()


@needs_playouts
def test_without_a_seed_a_match_and_its_copies_keep_to_one_hideout_and_matches_differ():
    def hideouts(match):
        return {match.suggest("marshal"), match.copy().suggest("marshal"), match.suggest("marshal")}

    drawn = [hideouts(gunslick.new("showdown")) for _ in range(20)]
    assert all(len(each) == 1 for each in drawn)
    assert len(set().union(*drawn)) > 3
