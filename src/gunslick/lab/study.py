"""One set-up, played many times. It is all that a worker needs to be sent."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

from gunslick import catalog
from gunslick.core.match import Bot
from gunslick.lab.subjects import subject_of
from gunslick.lab.subjects.base import Subject


@dataclass(frozen=True)
class Player:
    """One of our bots or `module:name`, by its name alone; or a function handed to us."""

    name: str
    function: Bot | None = field(default=None, compare=False)


Seating: TypeAlias = tuple[Player, ...]


@dataclass(frozen=True)
class Study:
    game: str
    options: str  # as JSON, with nothing left to look up in a file
    seatings: tuple[Seating, ...]  # each has the same players, in other seats
    games: int
    seed: int
    cut_off: int
    playouts: int | None = None  # the marshal's budget a decision, if not his usual one
    label: str = ""  # tells it from the others of a sweep or a tournament
    value: Any = None  # in a sweep

    @property
    def subject(self) -> Subject[Any]:
        return _subject(self.game, self.options, self.playouts)

    @property
    def players(self) -> list[Player]:
        return list({player.name: player for player in self.seatings[0]}.values())

    @property
    def is_compiled(self) -> bool:
        known = self.subject.compiled_bots
        return all(player.name in known and not player.function for player in self.players)


@lru_cache(maxsize=4)
def _subject(game: str, options: str, playouts: int | None) -> Subject[Any]:
    subject = subject_of(game)(catalog.set_up(game, json.loads(options)))
    subject.playouts = playouts
    return subject
