"""The moves of one game so far, with the events and states that they led to."""

from collections import deque
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Self

from gunslick.core.errors import IllegalMove
from gunslick.core.events import Event
from gunslick.core.game import Game, Json, S
from gunslick.core.rule import clone
from gunslick.core.wording import FULL_WIDTH, quoted

LONGEST_MOVE = 1000
# Older states are played again when needed, so that a long game stays small.
STATES_KEPT = 32


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """A move in its standard spelling, and what comes of it."""

    move: str
    events: tuple[Event, ...]
    state: S


def step(game: Game[S], state: S, move: str) -> Step[S]:
    """Try a move on a copy of the state, or raise IllegalMove."""
    if game.to_act(state) is None:
        raise IllegalMove("The game is over")
    if not isinstance(move, str) or not move.strip() or len(move) > LONGEST_MOVE:
        raise IllegalMove(f"{quoted(move)} is not a move")
    after = clone(state)
    log: list[Event] = []
    spelt = game.apply(after, _words(move), log)
    return Step(spelt, tuple(log), after)


def _words(move: str) -> list[str]:
    words = move.lower().split()
    if move.isascii():
        return words
    # A name is left as it was typed, since an id may hold full-width letters.
    names = [number > 0 and any(map(str.isalpha, word)) for number, word in enumerate(words)]
    return [w if name else w.translate(FULL_WIDTH) for w, name in zip(words, names, strict=True)]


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
        self.events = [tuple(log)]

    @property
    def state(self) -> S:
        return self._states[-1]

    @property
    def to_act(self) -> str | None:
        return self.game.to_act(self.state)

    @property
    def oldest_kept(self) -> int:
        """The first ply whose state is at hand without a replay."""
        return len(self.moves) + 1 - len(self._states)

    def play(self, move: str) -> str:
        self.append(step(self.game, self.state, move))
        return self.moves[-1]

    def append(self, made: Step[S]) -> None:
        """Go on with a step that was made from the present state."""
        self.moves.append(made.move)
        self._states.append(made.state)
        self.events.append(made.events)

    def undo(self) -> str:
        if not self.moves:
            raise IllegalMove("There is no move to take back")
        move = self.moves.pop()
        self.events.pop()
        self._states.pop()
        if len(self._states) < min(2, len(self.events)):
            self._states = deque(self._replayed(), maxlen=STATES_KEPT)
        return move

    def copy(self) -> Self:
        twin = copy(self)
        twin.names = self.names.copy()
        twin.moves = self.moves.copy()
        twin._states = self._states.copy()
        twin.events = self.events.copy()
        return twin

    def states(self, since: int = 0) -> Iterator[S]:
        """The state at each ply from `since` on. The last two are always at hand."""
        if since >= self.oldest_kept:
            return islice(self._states, since - self.oldest_kept, None)
        return islice(self._replayed(), since, None)

    def told(self, seat: str | None, since: int = 0) -> list[list[Json]]:
        """What the seat may know of the events at each ply from `since` on."""
        return [self.game.tell(events, seat, self.names) for events in self.events[since:]]

    def _replayed(self) -> Iterator[S]:
        state = self.game.start(None)
        yield state
        for move in self.moves:
            state = step(self.game, state, move).state
            yield state
