"""What an environment needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, Protocol

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.game import Game, Json, S


class Painter(Protocol):
    def picture(self, view: Json) -> NDArray[np.uint8]:
        """Rows of RGB pixels, of one size for every position."""


class EnvAdapter(ABC, Generic[S]):
    """It holds one position, packed for compiled code. Actions and moves come checked."""

    game: Game[S]
    action_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    mask: NDArray[np.int8]  # of the seat to act

    @abstractmethod
    def __init__(self, options: Mapping[str, Any]) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]:
        """Without its position, which the episode plays again."""
        return type(self), (self.game.options(),)

    # Each of these three lets chance move, and returns the seat to act, or None at the end.

    @abstractmethod
    def start(self, dice: Dice) -> str | None: ...

    @abstractmethod
    def take(self, action: int) -> str | None: ...

    @abstractmethod
    def play(self, move: str) -> str | None: ...

    @abstractmethod
    def observe(self, seat: str | None) -> NDArray[np.float32]:
        """None stands for an umpire, who knows every secret."""

    @abstractmethod
    def winners(self) -> tuple[str, ...]: ...

    # These two put into words, for a plain state, what compiled code does with the packed one.

    @abstractmethod
    def spell(self, state: S, action: int, /) -> str:
        """Raises IllegalMove if the action comes to no move at all."""

    @abstractmethod
    def throw(self, state: S, dice: Dice, /) -> str: ...

    @abstractmethod
    def painter(self) -> Painter: ...
