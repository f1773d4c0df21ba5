"""A job, and the lanes in which jobs run."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from gunslick.server.work.parcel import Parcel

T = TypeVar("T")


@dataclass(frozen=True)
class Lane:
    name: str
    places: int
    share: int  # the places that one address may have


# A job is tried here first. If it proves slow, it moves to its own lane or waits for it.
QUICK = Lane("quick", 4, 3)
QUICK_SECONDS = 0.25
# What a game waits for: bots, measuring, hints, loading.
PLAY = Lane("play", 3, 2)
# Kits, maps, checks, records and history.
CHORES = Lane("chores", 3, 2)
ANALYSES = Lane("analyses", 2, 1)
COMPILING = Lane("compiling", 2, 2)
# A marshal's study of a new town, while play goes on.
PREPARING = Lane("preparing", 1, 1)
# The bots of tables that nobody watches. Such a job starts only when no other is in hand.
UNWATCHED = Lane("unwatched", 1, 1)
LANES = (QUICK, PLAY, CHORES, ANALYSES, COMPILING, PREPARING, UNWATCHED)


@dataclass(eq=False)
class Job(Generic[T]):
    """A function without side effects, since it may be stopped and begun again."""

    function: Callable[..., T]
    arguments: tuple[Any, ...]
    address: str  # whose share it takes
    lane: Lane = CHORES
    table: str | None = None
    parcel: Parcel | None = None  # of the game among the arguments
    compiled: str | None = None  # the game whose machine code it needs
    always: bool = False  # never refused: a table's own jobs cannot pile up
    on_progress: Callable[[int], None] = lambda _done: None
    result: asyncio.Future[T] = field(default_factory=asyncio.Future)
    proved_slow: bool = False

    @property
    def topic(self) -> tuple[str, str, object]:
        """Jobs of one topic take turns with the others of their address."""
        return self.address, self.lane.name, self.table or self.function

    @property
    def next_lane(self) -> Lane:
        untried = self.lane in (PLAY, CHORES) and not (self.compiled or self.proved_slow)
        return QUICK if untried else self.lane
