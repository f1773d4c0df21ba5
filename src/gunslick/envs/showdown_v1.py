"""Showdown as a PettingZoo environment, for a scenario of either format."""

from typing import Any

from gunslick.envs.aec import MAX_STEPS, Environment, register
from gunslick.showdown.adapters.env import ShowdownEnvAdapter

__all__ = ["env", "raw_env"]


def env(
    *,
    render_mode: str | None = None,
    max_steps: int | None = MAX_STEPS,
    max_cycles: int | None = None,
    **options: Any,
) -> Environment:
    """The options are those of `gunslick.new("showdown")`."""
    return Environment(
        "showdown_v1", ShowdownEnvAdapter(options), render_mode, max_steps, max_cycles
    )


raw_env = env
register("aec", "gunslick/showdown-v1", env)
