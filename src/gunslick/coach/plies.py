"""The coach's opinion of one move of a game: what it did to the chances, and what was better."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gunslick.core.dice import seeded
from gunslick.core.game import CHANCE, Game
from gunslick.core.judge import Judge, Rating
from gunslick.core.timeline import step

# A game has some hundred decisions, so two standard errors would be passed by chance in most.
BEYOND_DOUBT = 3
WORTH_A_SECOND_LOOK = 1.5
SECONDED = 2
CLOSE_LOOK = 4  # times the playouts: for a second look, and for what is added up over a game
LEAST_MISTAKE = 0.001  # less would show as no loss at all


@dataclass(frozen=True, slots=True)
class Shift:
    """How much each seat's chance changed."""

    by_seat: Mapping[str, float] = field(default_factory=dict)
    error: float = 0


@dataclass(frozen=True, slots=True)
class Mistake:
    better: str
    loss: float
    error: float
    exact: bool


@dataclass(frozen=True, slots=True)
class Opinion:
    """Of the move that follows `ply`."""

    ply: int
    mover: str  # or chance
    rating: Rating | None = None  # before the move
    shift: Shift | None = None  # None if there was no choice, or nothing was measured
    mistake: Mistake | None = None


class Examiner:
    def __init__(self, game: Game[Any], judge: Judge[Any], playouts: int, seed: int) -> None:
        self._game, self._judge, self._playouts, self._seed = game, judge, playouts, seed
        self.start = self.rate(game.start(None))
        self.by_playouts = self.start.source == "playouts"

    def rate(self, state: Any) -> Rating:
        return self._judge.rate(state, None, self._playouts, self._seed)

    def examine(self, ply: int, state: Any, move: str) -> Opinion:
        mover = str(self._game.to_act(state))
        if mover == CHANCE:
            if self.by_playouts:  # the noise of hundreds of throws would drown their sum
                return Opinion(ply, mover)
            return Opinion(ply, mover, self.rate(state), self._luck(state, move))
        if self._game.legal(state) == [move]:
            return Opinion(ply, mover)
        # A fresh seed for each look, against the winner's curse: the luck that made a move seem
        # best must not confirm it.
        seeds = [self._seed + 4 * ply + look for look in range(1, 5)]
        best = self._judge.rank(state, 2 * self._playouts, seeds[0])[0].move
        # Ratings assume the best moves or, if they come from playouts, the deputy's.
        usual = self._game.suggest(state, "deputy", seeded(seeds[0])) if self.by_playouts else best
        judge = self._judge.in_the_spirit_of(state, move)
        shift = _compare(judge, state, move, usual, CLOSE_LOOK * self._playouts, seeds[1])
        mistake = self._mistake(state, move, best, seeds[2:])
        return Opinion(ply, mover, self.rate(state), shift, mistake)

    def _luck(self, state: Any, thrown: str) -> Shift:
        """What the throw was worth, less the mean of all possible throws (a control variate)."""
        game, odds = self._game, self._game.chances(state)
        after = {throw: self.rate(step(game, state, throw).state).chances for throw in odds}
        return Shift(
            {
                seat: after[thrown][seat] - sum(odds[throw] * after[throw][seat] for throw in odds)
                for seat in game.seats
            }
        )

    def _mistake(self, state: Any, move: str, best: str, seeds: list[int]) -> Mistake | None:
        """A move that is sound under some good plan is none, whatever deputies would make of it."""
        mover, closely = str(self._game.to_act(state)), CLOSE_LOOK * self._playouts

        def loss(judge: Judge[Any], playouts: int, seed: int, errors: float) -> Shift | None:
            gap = _compare(judge, state, best, move, playouts, seed)
            clear = gap.by_seat.get(mover, 0) >= max(LEAST_MISTAKE, errors * gap.error)
            return gap if clear else None

        if not loss(self._judge, self._playouts, seeds[0], WORTH_A_SECOND_LOOK):
            return None
        if not (gap := loss(self._judge, closely, seeds[1], BEYOND_DOUBT)):
            return None
        others = self._judge.second_opinions(state)
        if not all(loss(judge, closely, seeds[1], SECONDED) for judge in others):
            return None
        exact = not (self.by_playouts or gap.error)
        return Mistake(best, gap.by_seat[mover], gap.error, exact)


def _compare(
    judge: Judge[Any], state: Any, move: str, other: str, playouts: int, seed: int
) -> Shift:
    """What `move` gives, beyond what `other` does."""
    if move == other:
        return Shift()
    pair = judge.rank(state, 2 * playouts, seed, [move, other])
    ours, theirs = pair if pair[0].move == move else pair[::-1]
    gains = {
        seat: chance - theirs.rating.chances[seat] for seat, chance in ours.rating.chances.items()
    }
    return Shift(gains, pair[1].gap_error)
