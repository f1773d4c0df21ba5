"""What the environments need of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.game import Game, Json, S

Features: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]


class Painter(Protocol):
    def picture(self, view: Json) -> NDArray[np.uint8]:
        """Rows of RGB pixels, of one size for every position."""


class Encoder(ABC, Generic[S]):
    """Between a plain state and an agent's numbers. It needs no compiler."""

    game_type: ClassVar[Any]
    game: Game[S]
    action_names: tuple[str, ...]
    feature_names: tuple[str, ...]

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @abstractmethod
    def encode(self, state: S, /) -> tuple[Features, Mask]:
        """For the seat to act, from what it knows."""

    @abstractmethod
    def spell(self, state: S, action: int, /) -> str:
        """Raises IllegalMove if the action comes to no move at all."""

    @abstractmethod
    def nearest(self, state: S, move: str, mask: Mask, /) -> int:
        """The allowed action that is most like a lawful move."""

    @abstractmethod
    def throw(self, state: S, dice: Dice, /) -> str:
        """Chance's move, as compiled code makes it."""

    @abstractmethod
    def painter(self) -> Painter: ...


class EnvAdapter(ABC, Generic[S]):
    """It holds one position, packed for compiled code. Actions and moves come checked."""

    encoder: Encoder[S]
    mask: Mask  # of the seat to act

    @abstractmethod
    def __init__(self, options: Mapping[str, Any]) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]:
        """Without its position, which the episode plays again."""
        return type(self), (self.game.options(),)

    @property
    def game(self) -> Game[S]:
        return self.encoder.game

    # Each of these three lets chance move, and returns the seat to act, or None at the end.

    @abstractmethod
    def start(self, dice: Dice, state: S | None = None) -> str | None: ...

    @abstractmethod
    def take(self, action: int) -> str | None: ...

    @abstractmethod
    def play(self, move: str) -> str | None: ...

    @abstractmethod
    def observe(self, seat: str | None) -> Features:
        """None stands for an umpire, who knows every secret."""

    @abstractmethod
    def winners(self) -> tuple[str, ...]: ...


class BatchAdapter(ABC, Generic[S]):
    """Many positions of one game, each with a learner among bots."""

    encoder: Encoder[S]
    stints: Any  # packed rows of `core.stints.Stint`, one for each position
    seat_numbers: Sequence[int]  # what compiled code calls each seat

    @abstractmethod
    def __init__(self, options: Mapping[str, Any]) -> None: ...

    @abstractmethod
    def prepare(self, count: int, bots: Sequence[str], *, skip_forced: bool, limit: int) -> None:
        """With a bot for each seat. An episode is cut off after `limit` moves of the seats."""

    @abstractmethod
    def open_with(self, state: S) -> None:
        """Every episode begins here from now on."""

    @abstractmethod
    def advance(self, actions: NDArray[np.int64], features: Features, masks: Mask) -> None:
        """Take each action, and play on until the learner must choose. Both outputs come blank."""

    @abstractmethod
    def state_of(self, index: int) -> S: ...
