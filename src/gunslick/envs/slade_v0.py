"""Shotgun Slade as a PettingZoo environment."""

from typing import Any

from gunslick.envs.aec import MAX_STEPS, Environment, register
from gunslick.slade.adapters.env import SladeEnvAdapter

__all__ = ["env", "raw_env"]


def env(
    *,
    render_mode: str | None = None,
    max_steps: int | None = MAX_STEPS,
    max_cycles: int | None = None,
    **options: Any,
) -> Environment:
    """The options are those of `gunslick.new("slade")`."""
    return Environment("slade_v0", SladeEnvAdapter(options), render_mode, max_steps, max_cycles)


raw_env = env
register("aec", "gunslick/slade-v0", env)
