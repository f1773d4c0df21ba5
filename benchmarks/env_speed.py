"""Steps a second of the PettingZoo environments, beside PettingZoo's own connect_four."""

import random
from collections.abc import Callable
from typing import Any

from pettingzoo.classic.connect_four import connect_four

from benchmarks.yardstick import Contender, games_a_second
from gunslick.envs import showdown_v0, slade_v0

YARDSTICK = "connect_four"
STEPS = 5_000  # in a turn at the clock, at least


def stepping(env: Any, *, sampled: bool) -> Contender:
    """Whole episodes of the usual loop, resets included. A last step of None is not counted."""
    rng = random.Random(1)
    env.reset(seed=1)

    def choose(agent: str, mask: Any) -> Any:
        return env.action_space(agent).sample(mask) if sampled else rng.choice(mask.nonzero()[0])

    def play() -> int:
        steps = 0
        while steps < STEPS:
            env.reset()
            for agent in env.agent_iter():
                observation, _, terminated, truncated, _ = env.last()
                done = terminated or truncated
                env.step(None if done else choose(agent, observation["action_mask"]))
                steps += not done
        return steps

    return play


def main() -> None:
    makers: dict[str, Callable[[], Any]] = {
        YARDSTICK: connect_four.env,
        "connect_four, without its wrappers": connect_four.raw_env,
        "slade_v0": slade_v0.env,
        "showdown_v0": showdown_v0.env,
    }
    for sampled in (False, True):
        contenders = {name: stepping(make(), sampled=sampled) for name, make in makers.items()}
        speeds = games_a_second(contenders, rounds=8)
        chooser = "action_space.sample(mask)" if sampled else "random.choice"
        print(f"{f'choosing by {chooser}':40}{'steps a second':>16}{'ratio':>8}")
        for name, speed in speeds.items():
            print(f"{name:40}{speed:16,.0f}{speed / speeds[YARDSTICK]:8.1f}")


if __name__ == "__main__":
    main()
