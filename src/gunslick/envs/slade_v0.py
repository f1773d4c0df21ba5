"""Shotgun Slade for learning agents."""

from typing import Any

from gunslick.core.match import Bot
from gunslick.envs.aec import MAX_STEPS, Environment, register
from gunslick.envs.policies import Policy, PolicyBot
from gunslick.envs.vector import Batch, Opponents
from gunslick.slade.adapters.batch import SladeBatchAdapter
from gunslick.slade.adapters.encoder import SladeEncoder
from gunslick.slade.adapters.env import SladeEnvAdapter

__all__ = ["as_bot", "env", "raw_env", "vector"]


def env(
    *,
    render_mode: str | None = None,
    max_steps: int | None = MAX_STEPS,
    max_cycles: int | None = None,
    **options: Any,
) -> Environment:
    """The options are those of `gunslick.new("slade")`."""
    return Environment("slade_v0", SladeEnvAdapter(options), render_mode, max_steps, max_cycles)


def vector(
    n: int,
    opponents: Opponents = "deputy",
    seat: str | int | None = None,
    skip_forced: bool = True,
    *,
    max_steps: int | None = MAX_STEPS,
    **options: Any,
) -> Batch:
    """`n` games for one learner among our bots. Without a `seat`, he takes each in turn."""
    return Batch(SladeBatchAdapter(options), n, opponents, seat, skip_forced, max_steps)


def as_bot(policy: Policy) -> Bot:
    """An ordinary bot, from a function `policy(observation, mask)` that returns an action."""
    return PolicyBot(SladeEncoder, policy)


raw_env = env
register("aec", "gunslick/slade-v0", env)
