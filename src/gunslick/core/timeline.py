"""The moves of one game so far, with the events and states that they led to."""

from collections import deque
from collections.abc import Iterator, Mapping
from copy import copy
from typing import Generic, Self

from gunslick.core.errors import IllegalMove
from gunslick.core.events import Event
from gunslick.core.game import Game, Json, S
from gunslick.core.rule import clone
from gunslick.core.wording import quoted

LONGEST_MOVE = 1000
# Older states are played again when needed, so that a long game stays small.
STATES_KEPT = 64


class Timeline(Generic[S]):
    """A state is never changed once it is stored, so copies and other threads can share it.

    Ply 0 is the start; ply n follows the nth move.
    """

    def __init__(self, game: Game[S], names: Mapping[str, str] | None = None) -> None:
        log: list[Event] = []
        self.game = game
        self.names = dict(names or {})
        self.moves: list[str] = []
        self._states = deque([game.start(log)], maxlen=STATES_KEPT)
        self._events = [tuple(log)]

    @property
    def state(self) -> S:
        return self._states[-1]

    @property
    def to_act(self) -> str | None:
        return self.game.to_act(self.state)

    def play(self, move: str) -> str:
        if self.to_act is None:
            raise IllegalMove("The game is over")
        if not isinstance(move, str) or not move.strip() or len(move) > LONGEST_MOVE:
            raise IllegalMove(f"{quoted(move)} is not a move")
        state = clone(self.state)
        log: list[Event] = []
        spelt = self.game.apply(state, move.lower().split(), log)
        self.moves.append(spelt)
        self._states.append(state)
        self._events.append(tuple(log))
        return spelt

    def undo(self) -> str:
        if not self.moves:
            raise IllegalMove("There is no move to take back")
        move = self.moves.pop()
        self._events.pop()
        self._states.pop()
        if not self._states:
            self._states.extend(self._replayed())
        return move

    def copy(self) -> Self:
        twin = copy(self)
        twin.names = self.names.copy()
        twin.moves = self.moves.copy()
        twin._states = self._states.copy()
        twin._events = self._events.copy()
        return twin

    def states(self, since: int = 0) -> list[S]:
        """The state at each ply from `since` on."""
        forgotten = len(self.moves) + 1 - len(self._states)
        if since >= forgotten:
            return list(self._states)[since - forgotten :]
        return list(self._replayed())[since:]

    def told(self, seat: str | None, since: int = 0) -> list[list[Json]]:
        """What the seat may know of the events at each ply from `since` on."""
        return [self.game.tell(events, seat, self.names) for events in self._events[since:]]

    def _replayed(self) -> Iterator[S]:
        state = self.game.start(None)
        yield state
        for move in self.moves:
            state = clone(state)
            self.game.apply(state, move.split(), None)
            yield state
