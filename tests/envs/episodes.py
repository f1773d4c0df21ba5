"""Environments under many options, and ways to play in them."""

import random

import pytest

from gunslick.envs import showdown_v0, showdown_v1, slade_v0
from tests.properties.games import RACES, TOWNS, hamlet

SHORT_RACE = {"players": 2, "rules": {"track": 24, "marbles": 2}, "money": True}
SMALL_TOWN = TOWNS["four gangs"]
SET_UPS = {name: (slade_v0, options) for name, options in RACES.items()} | {
    "a given start": (slade_v0, {"players": 3, "first": "blue", "position": {"red": [3, "j4"]}}),
    "a short race": (slade_v0, SHORT_RACE),
    "a short fight": (showdown_v0, hamlet(rules={"horse_cards": 5, "bounds": 1})),
    "dry-wells": (showdown_v0, {"scenario": "dry-wells"}),
    "copper-junction": (showdown_v0, {"scenario": "copper-junction"}),
}
SET_UPS |= {name: (showdown_v0, options) for name, options in TOWNS.items()}
BOOK = ("gunslick-club", "high-noon", "corral", "jailbreak", "bank-job", "stagecoach")
SET_UPS |= {name: (showdown_v1, {"scenario": name}) for name in BOOK}

both_games = pytest.mark.parametrize("set_up", ["a short race", "four gangs"])


def make(set_up, seed=1, **settings):
    module, options = SET_UPS[set_up]
    env = module.env(**options, **settings)
    if seed is not None:
        env.reset(seed=seed)
    return env


def is_over(env):
    return env.terminations[env.agent_selection] or env.truncations[env.agent_selection]


def on_offer(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


def wander(env, steps=10**6, seed=0):
    """Random actions. It pauses before each, and once more at the end."""
    rng = random.Random(seed)
    for _ in range(steps):
        if is_over(env):
            break
        yield
        env.step(rng.choice(on_offer(env)))
    yield


def play(env, steps=10**6, seed=0):
    for _ in wander(env, steps, seed):
        pass
    return env


def features(env, seat):
    return dict(zip(env.feature_names, env.observe(seat)["observation"].tolist(), strict=True))


def moves(env):
    return env.match().record()["moves"]


def spelt(env, action):
    """The move that an action would be."""
    episode = env._episode
    return episode.adapter.encoder.spell(episode.timeline().state, action)
