"""A trained policy as an ordinary bot."""

import random
from collections.abc import Callable
from typing import Any, TypeAlias

from gunslick.core.env_adapter import Encoder
from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.views import origin_of
from gunslick.core.wording import quoted
from gunslick.envs.actions import checked

Policy: TypeAlias = Callable[[Any, Any], Any]


class PolicyBot:
    """It runs the plain rules, so that it sits down without waiting for the compiler."""

    def __init__(self, encoder_type: type[Encoder[Any]], policy: Policy) -> None:
        if not callable(policy):
            raise GunslickError(f"{quoted(policy)} is not a function policy(observation, mask)")
        self._encoder_type, self._policy = encoder_type, policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)
        self.only_game = encoder_type.game_type.name
        self._idle: list[Encoder[Any]] = []  # a thread takes one out while it uses it

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._encoder_type, self._policy)

    def __call__(self, view: Json, _legal: list[str], _rng: random.Random) -> str:
        if (origin := origin_of(view)) is None:
            raise GunslickError("A policy needs the view of the seat to act, as a Match gives it")
        game, state = origin.game, origin.state
        if game.name != self.only_game:
            raise GunslickError(f"This policy plays {self.only_game}, not {game.name}")
        try:
            encoder = self._idle.pop()
        except IndexError:
            encoder = None
        if encoder is None or encoder.game is not game:
            encoder = self._encoder_type(game)
        features, mask = encoder.encode(state)
        action = self._policy(features, mask.astype(bool))
        move = encoder.spell(state, checked(encoder, action, mask, lambda: state))
        self._idle.append(encoder)
        return move
