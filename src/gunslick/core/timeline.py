"""The moves of one game so far, with the events and states that they led to."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Self

from gunslick.core import incidents
from gunslick.core.errors import IllegalMove
from gunslick.core.events import Event
from gunslick.core.game import Game, Json, S
from gunslick.core.incidents import Closure, Incident
from gunslick.core.rule import clone
from gunslick.core.settlement import Settlement, settle
from gunslick.core.wording import FULL_WIDTH, quoted

LONGEST_MOVE = 1000
# An older state is played again from the checkpoint before it, so that a long game stays small.
STATES_KEPT = 32
CHECKPOINT_EVERY = 100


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


def replayed(game: Game[S], state: S, moves: Iterable[str]) -> Iterator[S]:
    """This state, and the one after each move."""
    yield state
    for move in moves:
        state = step(game, state, move).state
        yield state


class Timeline(Generic[S]):
    """A state is never changed once it is stored, so copies and other threads can share it.

    Ply 0 is the start; ply n follows the nth move.
    """

    def __init__(
        self, game: Game[S], names: Mapping[str, str] | None = None, supposed: S | None = None
    ) -> None:
        """It may start from a `supposed` state, to which no moves are known to lead."""
        log: list[Event] = []
        self.game = game
        self.names = dict(names or {})
        self.moves: list[str] = []
        self._checkpoints = [game.start(log) if supposed is None else supposed]
        self.is_supposed = supposed is not None
        self._states = deque(self._checkpoints, maxlen=STATES_KEPT)
        self.events = [tuple(log)]
        self.incidents: tuple[Incident, ...] = ()
        self._settlement: Settlement[S] | None = None

    @property
    def state(self) -> S:
        return self._settlement.state if self._settlement else self._states[-1]

    @property
    def played_state(self) -> S:
        """As the moves left it, before any resignation was taken into account."""
        return self._states[-1]

    @property
    def previous_state(self) -> S:
        """Before the last move, of which there must be one."""
        return self._states[-2]

    @property
    def to_act(self) -> str | None:
        return self.game.to_act(self.state)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.game.winners(self.state)

    @property
    def closed(self) -> Closure | None:
        """Why the game ended before it was played out, if it did."""
        return self._settlement.closed if self._settlement else None

    @property
    def verdict(self) -> str | None:
        """Why the result is not the one that the moves gave, if it is not."""
        if not self._settlement:
            return None
        winners = (self.game.title(seat, self.names) for seat in self.winners)
        return incidents.verdict(self.closed, winners)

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
        if len(self.moves) % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(made.state)
        if self.incidents:
            self.befall(self.incidents)

    def befall(self, all_so_far: Iterable[Incident]) -> None:
        self.incidents, self._settlement = tuple(all_so_far), None
        if self.incidents:
            last = len(self.moves), self._states[-1], self.events[-1]
            self._settlement = settle(self.game, *last, self.incidents)

    def undo(self) -> str:
        if not self.moves:
            raise IllegalMove("There is no move to take back")
        if len(self._states) < min(3, len(self.events)):
            self.recall(replayed(self.game, *self.way_to_the_present()))
        move = self.moves.pop()
        self.events.pop()
        self._states.pop()
        del self._checkpoints[len(self.moves) // CHECKPOINT_EVERY + 1 :]
        self.befall(incident for incident in self.incidents if incident.ply <= len(self.moves))
        return move

    def way_to(self, ply: int) -> tuple[S, list[str]]:
        """The nearest state at hand, and the moves that lead from it to this ply."""
        if ply >= self.oldest_kept:
            return next(self.states(ply)), []
        checkpoint = ply // CHECKPOINT_EVERY
        return self._checkpoints[checkpoint], self.moves[checkpoint * CHECKPOINT_EVERY : ply]

    def way_to_the_present(self) -> tuple[S, list[str]]:
        """What to replay for `recall`."""
        checkpoint = max(0, len(self.moves) - STATES_KEPT) // CHECKPOINT_EVERY
        return self._checkpoints[checkpoint], self.moves[checkpoint * CHECKPOINT_EVERY :]

    def recall(self, latest: Iterable[S]) -> None:
        """Have the latest states at hand again, so that `undo` need not replay them."""
        self._states = deque(latest, maxlen=STATES_KEPT)

    def copy(self) -> Self:
        twin = copy(self)
        twin.names = self.names.copy()
        twin.moves = self.moves.copy()
        twin._checkpoints = self._checkpoints.copy()
        twin._states = self._states.copy()
        twin.events = self.events.copy()
        return twin

    def states(self, since: int = 0) -> Iterator[S]:
        """The state at each ply from `since` on. The last two are always at hand."""
        if since < (oldest := self.oldest_kept):
            state, moves = self.way_to(since)
            old = replayed(self.game, state, moves + self.moves[since : oldest - 1])
            yield from islice(old, len(moves), None)
        yield from islice(self._states, max(0, since - oldest), len(self._states) - 1)
        if since <= len(self.moves):
            yield self.state

    def told(self, seat: str | None, since: int = 0) -> list[list[Json]]:
        """What the seat may know of the events at each ply from `since` on."""
        return [self.tell(ply, seat) for ply in range(len(self.events))[since:]]

    def tell(self, ply: int, seat: str | None) -> list[Json]:
        game, events = self.game, self.events[ply]
        if not self.incidents:
            return game.tell(events, seat, self.names)
        bots = incidents.stood_in_for(self.incidents, ply - 1)
        names = incidents.names_with_stand_ins(self.names, bots)
        settlement = self._settlement if ply == len(self.moves) else None
        told = game.tell(settlement.kept if settlement else events, seat, names)
        for incident in self.incidents:
            if incident.ply == ply:
                told.append(incidents.tell(incident, lambda seat: game.title(seat, self.names)))
        if settlement and settlement.closed in ("resigned", None):
            told.append({"kind": "resigned", "seat": None, "text": self.verdict})
        return told + (game.tell(settlement.added, seat, self.names) if settlement else [])
