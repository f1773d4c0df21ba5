"""One set-up, played many times. It is all that a worker needs to be sent."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

from gunslick.core.bot_names import split_name
from gunslick.core.env_adapter import Encoder
from gunslick.core.match import Bot
from gunslick.lab.adapter import LabAdapter


@dataclass(frozen=True)
class Player:
    """One of our bots or `module:name`, by its name alone; or a function handed to us."""

    name: str
    function: Bot | None = field(default=None, compare=False)


Lineup: TypeAlias = tuple[Player, ...]


@dataclass(frozen=True)
class Study:
    adapter_type: type[LabAdapter[Any]]
    options: str  # as JSON, with nothing left to look up in a file
    seatings: tuple[Lineup, ...]  # each has the same players, in other seats
    games: int
    seed: int
    cut_off: int
    playouts: int | None = None  # the marshal's budget a decision, if not his usual one
    label: str = ""  # tells it from the others of a sweep or a tournament
    value: Any = None  # in a sweep
    keeps_rows: bool = False
    encoder: type[Encoder[Any]] | None = None  # if its steps are wanted

    @property
    def game(self) -> str:
        return str(self.adapter_type.game_type.name)

    @property
    def adapter(self) -> LabAdapter[Any]:
        return _adapter(self.adapter_type, self.options, self.playouts)

    @property
    def players(self) -> list[Player]:
        return list({player.name: player for player in self.seatings[0]}.values())

    @property
    def is_compiled(self) -> bool:
        known = () if self.encoder else self.adapter.compiled_bots  # which leave no moves
        return all(split_name(p.name).kind in known and not p.function for p in self.players)


@lru_cache(maxsize=4)
def _adapter(kind: type[LabAdapter[Any]], options: str, playouts: int | None) -> LabAdapter[Any]:
    adapter = kind(kind.game_type(json.loads(options)))
    adapter.playouts = playouts
    return adapter
