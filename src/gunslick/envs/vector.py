"""Gymnasium's vector interface: one learner in each of many games, among bots."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, StrictBool

from gunslick.core.bot_names import read_name
from gunslick.core.checking import Checked, Whole, check
from gunslick.core.env_adapter import BatchAdapter, Features
from gunslick.core.errors import BadOptions, GunslickError, IllegalMove, reported_as
from gunslick.core.extras import needs_extra
from gunslick.core.rewards import rewards
from gunslick.core.stints import BEGIN, CUT_OFF, IDLE, OVER, PLAYING
from gunslick.core.wording import listed, quoted, unknown
from gunslick.envs.actions import checked, start_in

with needs_extra("agents", "A vector environment"):
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

MOST_GAMES = 16_384
NO_LIMIT = 2**62

Opponents = str | Sequence[str | None]
Seed = Annotated[Whole, Field(ge=0)]


class Settings(Checked):
    n: Annotated[Whole, Field(ge=1, le=MOST_GAMES)]
    skip_forced: StrictBool
    max_steps: Annotated[Whole, Field(ge=1, le=NO_LIMIT)] | None


class OneSeed(Checked):
    seed: Seed | None


class SeedForEach(Checked):
    seed: list[Seed | None]


class Batch(VectorEnv[Features, Any, Any]):
    def __init__(
        self,
        adapter: BatchAdapter[Any],
        n: int,
        opponents: Opponents,
        seat: str | int | None,
        skip_forced: bool,
        max_steps: int | None,
    ) -> None:
        given = {"n": n, "skip_forced": skip_forced, "max_steps": max_steps}
        settings = check(Settings, given, BadOptions)
        self._adapter, encoder = adapter, adapter.encoder
        self.num_envs, self.seats = settings.n, encoder.game.seats
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.action_names, self.feature_names = encoder.action_names, encoder.feature_names
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.single_observation_space = spaces.Box(0, 1, (len(self.feature_names),), np.float32)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._seat, self._every = self._place_of(seat), np.arange(self.num_envs)
        bots, limit = self._bots(opponents), settings.max_steps or NO_LIMIT
        adapter.prepare(self.num_envs, bots, skip_forced=settings.skip_forced, limit=limit)
        self._numbers = np.array(adapter.seat_numbers)
        self._rewards = self._table_of_rewards()
        self._masks: NDArray[np.bool_] | None = None
        self._told = np.zeros(self.num_envs, bool)  # that their episodes have ended

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Any = None
    ) -> tuple[Features, dict[str, Any]]:
        """Game i takes `seed + i`. With a `match` among the options, all episodes begin there."""
        game, stints, seeds = self._adapter.encoder.game, self._adapter.stints, self._seeds(seed)
        timeline = start_in(_known_options(options), game)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        self._adapter.open_with(timeline.state if timeline else game.start(None))
        fresh = np.array([each is not None for each in seeds])
        stints["seed"][fresh] = np.array([s % 2**64 for s in seeds if s is not None], np.uint64)
        stints["episode"][fresh] = -1
        self._told = np.zeros(self.num_envs, bool)
        return self._advance(np.full(self.num_envs, BEGIN, np.int64)), self._infos()

    def step(self, actions: Any) -> tuple[Features, Any, Any, Any, dict[str, Any]]:
        """A refusal changes no game. The step after an episode's end begins the next."""
        taken = self._checked(actions)
        features, stints = self._advance(taken), self._adapter.stints
        # One that was decided before the learner's first choice is told of on its first step.
        going = taken != BEGIN
        over, cut_off = (going & (stints["standing"] == end) for end in (OVER, CUT_OFF))
        self._told = over | cut_off
        earned = np.where(over, self._rewards[stints["winners"], stints["learner"]], np.float32(0))
        return features, earned, over, cut_off, self._infos()

    def action_masks(self) -> NDArray[np.bool_]:
        """A row for each game. One that has ended allows action 0, and ignores whatever it gets."""
        return self._begun().copy()

    def _advance(self, actions: NDArray[np.int64]) -> Features:
        stints, beginning = self._adapter.stints, actions == BEGIN
        stints["episode"] += beginning
        stints["learner"] = self._numbers[self._places()]
        features = np.zeros((self.num_envs, len(self.feature_names)), np.float32)
        masks = np.zeros((self.num_envs, len(self.action_names)), np.int8)
        self._adapter.advance(actions, features, masks)
        masks[stints["standing"] != PLAYING, 0] = 1
        self._masks = masks.view(bool)
        return features

    def _places(self) -> NDArray[np.int64]:
        if self._seat is not None:
            return np.full(self.num_envs, self._seat)
        episodes: NDArray[np.int64] = self._adapter.stints["episode"]
        return (self._every + episodes) % len(self.seats)

    def _infos(self) -> dict[str, Any]:
        return {"seat": self._places(), "_seat": np.ones(self.num_envs, bool)}

    def _checked(self, actions: Any) -> NDArray[np.int64]:
        masks, wanted = self._begun(), f"Give {self.num_envs:,} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise IllegalMove(f"{wanted}, not lists of different lengths") from None
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"{wanted}, not {given.dtype} of shape {given.shape}")
        playing = self._adapter.stints["standing"] == PLAYING
        within = given.astype(np.int64).clip(0, masks.shape[1] - 1)
        if (refused := playing & ((within != given) | ~masks[self._every, within])).any():
            index = int(refused.argmax())
            with reported_as(IllegalMove, f"Environment {index}"):
                state = self._adapter.state_of(index)
                checked(self._adapter.encoder, int(given[index]), masks[index], lambda: state)
        return np.where(playing, within, np.where(self._told, BEGIN, IDLE))

    def _seeds(self, seed: Any) -> list[int | None]:
        if _is_a_list(seed):
            seeds = check(SeedForEach, {"seed": list(seed)}, BadOptions).seed
            if len(seeds) != self.num_envs:
                raise BadOptions(f"seed: Give one, or {self.num_envs:,}, not {len(seeds):,}")
        else:
            first = check(OneSeed, {"seed": seed}, BadOptions).seed
            seeds = [None if first is None else first + n for n in range(self.num_envs)]
        if self._masks is None:
            return [secrets.randbits(64) if each is None else each for each in seeds]
        return seeds

    def _place_of(self, seat: Any) -> int | None:
        if isinstance(seat, int | np.integer) and not isinstance(seat, bool):
            if not 0 <= seat < len(self.seats):
                raise BadOptions(f"seat: This game has seats 0 to {len(self.seats) - 1}")
            return int(seat)
        if isinstance(seat, str) and seat in self.seats:
            return self.seats.index(seat)
        if seat is not None:
            raise BadOptions(f"seat: {unknown('seat', seat, self.seats)}")
        return None

    def _bots(self, opponents: Any) -> list[str]:
        """One for each seat. That of a learner who stays in his may be None, or be left out."""
        known, count = self._adapter.encoder.game.bots, len(self.seats)
        bots = list(opponents) if _is_a_list(opponents) else [opponents] * count
        if any(callable(bot) or (isinstance(bot, str) and ":" in bot) for bot in bots):
            raise BadOptions(
                f"opponents: Only {listed(known)} play in a batch; "
                "against a bot of your own, use env()"
            )
        if self._seat is not None and len(bots) == count - 1:
            bots.insert(self._seat, None)
        if len(bots) != count or isinstance(opponents, Mapping):
            raise BadOptions(
                f"opponents: Give one bot, or a list with one for each of {listed(self.seats)}, "
                f"not {quoted(opponents)}"
            )
        if self._seat is not None and bots[self._seat] is None:
            bots[self._seat] = known[0]
        with reported_as(BadOptions, "opponents"):
            return [read_name(bot, known) for bot in bots]

    def _table_of_rewards(self) -> NDArray[np.float32]:
        """By the mask of winners, and by seat, both as compiled code numbers them."""
        numbers = dict(zip(self.seats, self._adapter.seat_numbers, strict=True))
        table = np.zeros((2 << max(numbers.values()), 1 + max(numbers.values())), np.float32)
        for team in self._adapter.encoder.game.teams:
            winners = sum(1 << numbers[seat] for seat in team)
            table[winners, self._numbers] = rewards(self.seats, team)
        return table

    def _begun(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise GunslickError("No episode has begun; call reset() first")
        return self._masks


def _is_a_list(value: Any) -> bool:
    return isinstance(value, list | tuple | range) or getattr(value, "ndim", 0) > 0


def _known_options(options: Any) -> Mapping[str, Any]:
    if options is not None and not isinstance(options, Mapping):
        raise BadOptions(f'options: Give them as {{"match": match}}, not as {quoted(options)}')
    for key in options or ():
        if key != "match":
            raise BadOptions(unknown("option", key, ["match"]))
    return options or {}
