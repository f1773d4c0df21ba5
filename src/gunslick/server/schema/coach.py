"""What the coach sends. Chances and their errors run from 0 to 1."""

from typing import Literal

from typing_extensions import TypedDict

from gunslick.core import incidents
from gunslick.core.judge import Source
from gunslick.server.schema.tables import Event


class WarmingUp(TypedDict):
    warming_up: Literal[True]


class Caption(TypedDict):
    """A move in words, and an event to draw it by."""

    move: str
    text: str
    event: Event | None


class Advice(Caption):
    chance: float
    error: float
    exact: bool
    as_good: bool
    pick: bool


class Hint(TypedDict):
    version: int
    source: Source
    trust: str
    moves: list[Advice]


class Rating(TypedDict):
    ply: int
    source: Source
    chances: dict[str, float]
    error: float


class Chances(Rating):
    trust: str


class Mistake(TypedDict):
    ply: int
    played: Caption
    better: Caption
    loss: float
    error: float
    exact: bool
    cost: str


class Shift(TypedDict):
    change: float
    error: float


class Account(TypedDict):
    """How a seat's chance got from `start` to `end`. `closing` is what a resignation did."""

    start: float
    end: float
    luck: Shift
    moves: Shift
    others: Shift
    decisions: int
    closing: float
    mistakes: list[Mistake]
    verdict: str


class Analysis(TypedDict):
    """If the result is not the one that the moves gave, `ending` says why."""

    game: str
    source: Source
    method: str
    winners: list[str]
    closed: incidents.Closure | None
    ending: str | None
    graph: list[Rating]
    seats: dict[str, Account]


class AnalysisBegun(TypedDict):
    id: str
    notes: list[str]


class AnalysisProgress(TypedDict):
    warming_up: bool
    done: int
    moves: int
    analysis: Analysis | None
