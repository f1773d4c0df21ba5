"""What the coach must know of a game beyond its rules and its judge."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from gunslick.core.game import Json
from gunslick.core.judge import S_contra


class CoachAdapter(Protocol[S_contra]):
    luck: ClassVar[str]  # what a sentence calls chance: "The spinner"
    ways_of_judging: ClassVar[Sequence[Json]]  # options for each, so that all can be compiled ahead
    game: Any
    keeps_score: bool = False  # in points, which those of winning chance must not be taken for

    def caption(self, state: S_contra, move: str, /) -> Json:
        """A `move` that might be made, its `text`, and its `event` as a table is told it."""
