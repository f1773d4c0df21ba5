"""Either game behind PettingZoo's AEC interface. Agents are seats; chance moves by itself."""

import secrets
from functools import cached_property
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from gunslick.core.checking import Checked, Whole, check
from gunslick.core.env_adapter import EnvAdapter, Painter
from gunslick.core.errors import BadOptions, GunslickError, IllegalMove
from gunslick.core.extras import needs_extra
from gunslick.core.match import Match
from gunslick.core.rewards import rewards
from gunslick.core.wording import unknown
from gunslick.envs.actions import start_in
from gunslick.envs.episode import Episode

with needs_extra("agents", "A PettingZoo environment"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv, register

__all__ = ["MAX_STEPS", "Environment", "register"]

MAX_STEPS = 25_000
SEED_BITS = 64


class Settings(Checked):
    render_mode: Literal["ansi", "human", "rgb_array"] | None
    max_steps: Annotated[Whole, Field(ge=1)] | None
    max_cycles: Annotated[Whole, Field(ge=1)] | None  # PettingZoo's: a step for each agent

    def step_limit(self, agents: int) -> int | None:
        """The lower of the two, though the usual `max_steps` gives way to any `max_cycles`."""
        if self.max_cycles is None:
            return self.max_steps
        if self.max_steps is None or self.max_steps == MAX_STEPS:
            return self.max_cycles * agents
        return min(self.max_steps, self.max_cycles * agents)


class Seeding(Checked):
    seed: Annotated[Whole, Field(ge=0)]


class Environment(AECEnv):  # type: ignore[misc]
    """It checks the order of calls itself, which is faster than PettingZoo's wrappers."""

    def __init__(
        self,
        name: str,
        adapter: EnvAdapter[Any],
        render_mode: str | None,
        max_steps: int | None,
        max_cycles: int | None,
    ) -> None:
        super().__init__()
        given = {"render_mode": render_mode, "max_steps": max_steps, "max_cycles": max_cycles}
        settings = check(Settings, given, BadOptions)
        self.render_mode = settings.render_mode
        self.max_steps = settings.step_limit(len(adapter.game.seats))
        self.metadata = {
            "name": name,
            "render_modes": ["ansi", "human", "rgb_array"],
            "render_fps": 4,
            "is_parallelizable": False,
        }
        self.possible_agents = list(adapter.game.seats)
        self.agents: list[str] = []
        self.action_names, self.feature_names = (
            adapter.encoder.action_names,
            adapter.encoder.feature_names,
        )
        # Each seat has spaces of its own, since a space holds the generator that samples it.
        actions = len(self.action_names)
        self.action_spaces = {seat: spaces.Discrete(actions) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=self._features(), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for seat in self.possible_agents
        }
        self.state_space = self._features()
        self._adapter = adapter
        self._episode: Episode[Any] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_painter"}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._seat(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._seat(agent)]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        """Without a seed, the next game of the last one. It goes on from the option `match`."""
        start = start_in(options, self._adapter.game)
        if seed is not None:
            seed, number = check(Seeding, {"seed": seed}, BadOptions).seed, 0
        elif self._episode:
            seed, number = self._episode.seed, self._episode.number + 1
        else:
            seed, number = secrets.randbits(SEED_BITS), 0
        self._episode = Episode(self._adapter, seed, number, start)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self._episode.to_act or self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self._episode.to_act is None:  # by the very next roll of a match
            self._finish()
        if self.render_mode == "human":
            self.render()

    def step(self, action: Any) -> None:
        """Take an action's number, or a move as text; or raise IllegalMove and change nothing."""
        episode = self._begun()
        if not self.agents:
            raise IllegalMove("The episode is over; call reset() for another")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise IllegalMove("The episode is over, so each agent's last action must be None")
            self._was_dead_step(None)
            return
        episode.take(action)
        if episode.to_act is None:
            self._finish()
        else:
            self.agent_selection = episode.to_act
            if len(episode.taken) == self.max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        final = rewards(self.agents, self._adapter.winners())
        self.rewards = dict(zip(self.agents, final, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._begun()
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = self._adapter.mask
        mask = mask.copy() if agent == self._begun().to_act else np.zeros_like(mask)
        return {"observation": self._adapter.observe(self._seat(agent)), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """The whole position, secrets included, for a critic that no seat consults in play."""
        self._begun()
        return self._adapter.observe(None)

    def match(self) -> Match:
        """The episode so far, secrets included, as a match that goes on by itself."""
        return Match(self._begun().timeline().copy())

    def render(self) -> str | NDArray[np.uint8] | None:
        """As a spectator sees it."""
        if self.render_mode is None:
            logger.warn("render() shows nothing, since env() was given no render_mode")
            return None
        episode = self._begun()
        if self.render_mode == "rgb_array":
            return self._painter.picture(Match(episode.timeline()).view())
        if self.render_mode == "ansi":
            return episode.as_text()
        print(episode.as_text(), end="\n\n")
        return None

    def close(self) -> None:
        """There is no window or process to close."""

    @cached_property
    def _painter(self) -> Painter:
        return self._adapter.encoder.painter()

    def _features(self) -> spaces.Box:
        return spaces.Box(0, 1, (len(self.feature_names),), np.float32)

    def _seat(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise GunslickError(unknown("agent", agent, self.possible_agents))
        return agent

    def _begun(self) -> Episode[Any]:
        if self._episode is None:
            raise GunslickError("No episode has begun; call reset() first")
        return self._episode
