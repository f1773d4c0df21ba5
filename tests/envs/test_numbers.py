"""Seeds and counts as researchers give them: from NumPy, and in PettingZoo's words."""

import json
import random

import numpy as np
import pettingzoo
import pytest

import gunslick
from gunslick.envs import showdown_v0, slade_v0
from gunslick.envs.openspiel import SladeGame
from gunslick.showdown.scenario import reading
from tests.envs.episodes import wander

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]
any_integer = pytest.mark.parametrize("n", [np.int64, np.int32, np.uint8, np.uint64])


def alike(call, n):
    """As JSON, which takes none of NumPy's numbers."""
    assert json.dumps(call(n)) == json.dumps(call(int))


@any_integer
def test_slades_options(n):
    def record(n):
        rules = {"track": n(24), "marbles": n(2), "enter_on": n(6), "six_limit": n(2)}
        more = {"position": {"red": [n(3)]}, "purses": {"red": n(100), "green": n(200)}}
        return gunslick.new("slade", players=n(2), rules=rules, money=True, **more).record()

    alike(record, n)


def test_an_array_stands_for_a_list():
    def record(n):
        options = {"rules": {"enter_on": n([1, 6])}, "position": {"red": n([3, 9])}}
        return gunslick.new("slade", **options).record()

    assert json.dumps(record(np.array)) == json.dumps(record(list))


@any_integer
def test_a_scenarios_numbers(n):
    def record(n):
        town = reading.draft("gunslick")
        town["format"] = n(1)
        town["gangs"][0]["men"][0]["cards"] = n(3)
        town["rules"] = town.get("rules", {}) | {"walk": n(5)}
        return gunslick.new("showdown", scenario=town).record()

    alike(record, n)


@any_integer
def test_a_matchs_seeds_and_counts(n):
    def told(n):
        match = gunslick.new("showdown")
        for _ in range(9):
            chance = match.to_act == "chance"
            match.roll(random.Random(1)) if chance else match.play(match.suggest("random", n(7)))
        return match.log(since=n(4))

    alike(told, n)


@any_integer
@pytest.mark.parametrize(
    "more",
    [lambda n: {"sweep": {"marbles": [n(1), n(2)]}}, lambda n: {"changes": {"track": n(24)}}],
    ids=["sweep", "changes"],
)
def test_a_studys_seeds_and_counts(n, more):
    def study(n):
        sizes = {"seed": n(7), "cut_off": n(200), "workers": n(1), "playouts": n(50)}
        report = gunslick.simulate("slade", n(5), players=n(2), **sizes, **more(n))
        figures = report.as_json()
        return figures["wins"], figures["seed"], report.as_csv(), report.record()

    alike(study, n)


@any_integer
def test_an_environments_seeds_and_counts(n):
    def episode(n):
        env = slade_v0.env(players=n(2), max_steps=n(9), max_cycles=n(200))
        env.reset(seed=n(7))
        return len(list(wander(env))), env.match().record()

    alike(episode, n)


@pytest.mark.parametrize("n", [np.int64, np.uint8])
def test_openspiels_parameters(n):
    game = SladeGame({"players": n(2), "max_moves": n(30)})
    assert str(game) == str(SladeGame({"players": 2, "max_moves": 30}))


@pytest.mark.parametrize(
    ("module", "options", "steps"),
    [
        (slade_v0, {"max_cycles": 50}, 200),
        (slade_v0, {"max_cycles": 50, "players": 2}, 100),
        (slade_v0, {"max_cycles": 50, "max_steps": 7}, 7),
        (showdown_v0, {"max_cycles": 5}, 15),
    ],
)
def test_a_cycle_is_a_step_for_each_agent(module, options, steps):
    name = module.__name__.rpartition(".")[2].replace("_", "-")
    env = pettingzoo.make("aec", f"gunslick/{name}", **options)
    env.reset(seed=1)
    for _ in range(steps):
        assert not any(env.truncations.values())
        env.step(env.last()[0]["action_mask"].argmax())
    assert all(env.truncations.values())


def test_the_usual_limit_gives_way_to_more_cycles():
    assert slade_v0.env(max_cycles=100_000).max_steps == 400_000
    with pytest.raises(gunslick.BadOptions, match="max_cycles: Should be"):
        slade_v0.env(max_cycles=0)
