"""Showdown as a PettingZoo environment, for a scenario of format 1."""

from typing import Any

from gunslick.envs.aec import MAX_STEPS, Environment, register
from gunslick.showdown.adapters.env import V0EnvAdapter

__all__ = ["env", "raw_env"]


def env(
    *,
    render_mode: str | None = None,
    max_steps: int | None = MAX_STEPS,
    max_cycles: int | None = None,
    **options: Any,
) -> Environment:
    """The options are those of `gunslick.new("showdown")`."""
    return Environment("showdown_v0", V0EnvAdapter(options), render_mode, max_steps, max_cycles)


raw_env = env
register("aec", "gunslick/showdown-v0", env)
