"""A learner's steps a second among deputies.

Pgx is timed too if it is installed.
"""

import random
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import numpy as np

from benchmarks.yardstick import Contender, games_a_second, openspiel
from gunslick.envs import showdown_v0, slade_v0

YARDSTICK = "OpenSpiel's games"
GAMES = 1024


def batched(module: ModuleType, steps: int) -> Contender:
    """With the choice of a random action. The step that begins an episode is not counted."""
    env, rng = module.vector(GAMES), np.random.default_rng(1)
    env.reset(seed=1)

    def play() -> int:
        taken = 0
        for _ in range(steps):
            games, actions = np.nonzero(env.action_masks())
            counts = np.bincount(games)
            _, _, over, cut_off, _ = env.step(actions[counts.cumsum() - 1 - rng.integers(counts)])
            taken += GAMES - int(np.sum(over | cut_off))
        return taken

    return play


def single(module: ModuleType) -> Contender:
    """The loop of docs/agents.md, where the deputies are asked through a match."""
    env, rng = module.env(), random.Random(1)
    env.reset(seed=1)

    def play() -> int:
        taken = 0
        for learner in env.possible_agents:
            env.reset()
            for agent in env.agent_iter():
                observation, _, over, cut_off, _ = env.last()
                if over or cut_off:
                    env.step(None)
                elif agent == learner:
                    env.step(rng.choice(observation["action_mask"].nonzero()[0]))
                    taken += 1
                else:
                    env.step(env.match().suggest("deputy", seed=1))
        return taken

    return play


def backgammon() -> Contender:
    """Pgx's, batched and compiled, with a random action. It has no opponent to ask."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env, key = pgx.make("backgammon"), jax.random.key(1)
    step = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, choice, dice = jax.random.split(key, 3)
        actions = act_randomly(choice, state.legal_action_mask)
        return step(state, actions, jax.random.split(dice, GAMES)), key

    held = jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES)), key

    def play() -> int:
        nonlocal held
        for _ in range(10):
            held = jax.block_until_ready(advance(*held))
        return 10 * GAMES

    return play


def main() -> None:
    speeds = games_a_second(
        {
            YARDSTICK: openspiel(),
            "slade_v0.vector": batched(slade_v0, 100),
            "slade_v0.env": single(slade_v0),
            "showdown_v0.vector": batched(showdown_v0, 15),
            "showdown_v0.env": single(showdown_v0),
        }
        | ({"Pgx's backgammon": backgammon()} if find_spec("pgx") else {}),
        rounds=6,
    )
    for name, speed in speeds.items():
        print(f"{name:24}{speed:12,.0f} a second{speed / speeds[YARDSTICK]:8.1f}")


if __name__ == "__main__":
    main()
