"""Winning chances for the coach: how often each side wins when deputies play on from here."""

from collections.abc import Sequence

import numpy as np

from gunslick.core.errors import IllegalMove
from gunslick.core.judge import RatedMove, Rating
from gunslick.jit.packing import Rows
from gunslick.showdown.bots import winning
from gunslick.showdown.bots.marshal.candidates import candidates
from gunslick.showdown.bots.marshal.contest import lead, sift
from gunslick.showdown.bots.marshal.outlook import outlook_for
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.bots.marshal.results import Results, draws, shares, worths
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import SPECTATOR, known_to
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import read_move, write_move
from gunslick.showdown.text.refusals import explain

SHORTLIST = 5  # moves that a ranking has, when it finds them itself
SIFTING = 0.4  # of the playouts go on finding them
FEWEST = 16  # playouts that an answer is cut down to, in a town where they are slow


class PlayoutJudge:
    def __init__(self, scenario: Scenario, lineups: Rows | None = None) -> None:
        """Without lineups, deputies play on."""
        self._scenario, self._town, self._lineups = scenario, scenario.town, lineups
        self._seats = scenario.cast.sides.ids
        self._playouts = playouts_of(scenario)
        self._playouts.prepare()

    def rate(self, state: State, seat: str | None, playouts: int, seed: int, /) -> Rating:
        if state.phase == Phase.OVER:
            return self._settled(state.winner)
        side = self._side(seat)
        play = self._playouts.of(known_to(self._town, state, side), side, seed)
        return self._rating(play(Candidate(None, self._lineups), range(self._afforded(playouts))))

    def may_rank(self, state: State, seat: str | None, /) -> bool:
        his, movers = (known_to(self._town, state, side) for side in (self._side(seat), state.side))
        return side_is_asked(state) and his == movers

    def rank(
        self, state: State, playouts: int, seed: int, moves: Sequence[str] | None = None, /
    ) -> list[RatedMove]:
        if not side_is_asked(state):
            raise IllegalMove("No side is to act, so there are no moves to rank")
        known, playouts = known_to(self._town, state, state.side), self._afforded(playouts)
        if moves is None:
            sifting = int(playouts * SIFTING)
            moves, spent = self._shortlist(known, sifting, seed)
            playouts -= spent
        parsed = {text: self._read(known, text) for text in moves}
        if not parsed:
            return []
        play, numbers = self._playouts.of(known, known.side, seed), max(1, playouts // len(parsed))
        results = {
            text: play(Candidate(move, self._lineups), range(numbers))
            for text, move in parsed.items()
        }
        wins = {text: shares(self._town, each, known.side) for text, each in results.items()}
        points = {text: int(each.margins.sum()) for text, each in results.items()}
        sure = {text for text, move in parsed.items() if winning.wins(self._town, known, move)}
        ranked = sorted(parsed, key=lambda t: (t not in sure, -wins[t].sum(), -points[t]))
        best = ranked[0]
        return [
            RatedMove(
                text,
                self._settled(known.side) if text in sure else self._rating(results[text]),
                0.0 if text == best or text in sure else lead(wins[best], wins[text])[1],
            )
            for text in ranked
        ]

    def in_the_spirit_of(self, state: State, move: str, /) -> "PlayoutJudge":
        known = known_to(self._town, state, state.side)
        strategy = outlook_for(self._scenario, "do without").mix[state.side]
        made = self._read(known, move)
        hides = made.action == Action.HIDE and made.path[0] in strategy.hideouts.items
        for plan in strategy.plans.items:
            planned = next(candidates(self._scenario, known, plan, 0))
            if hides or write_move(self._scenario.cast, planned) == move:
                return self._under(state.side, plan)
        return self

    def second_opinions(self, state: State, /) -> list["PlayoutJudge"]:
        strategy = outlook_for(self._scenario, "do without").mix[state.side]
        return [self._under(state.side, plan) for plan in strategy.plans.items]

    def _under(self, side: int, plan: Plan) -> "PlayoutJudge":
        """As a marshal sees it who keeps to this plan."""
        lineups = outlook_for(self._scenario, "do without").lineups(side, plan)
        return PlayoutJudge(self._scenario, lineups)

    def _side(self, seat: str | None) -> int:
        return SPECTATOR if seat is None else self._seats.index(seat)

    def _shortlist(self, known: State, playouts: int, seed: int) -> tuple[list[str], int]:
        """The moves, and the playouts spent on finding them."""
        moves = list(candidates(self._scenario, known, None, seed))
        texts = [write_move(self._scenario.cast, move) for move in moves]
        if len(moves) <= SHORTLIST:
            return texts, 0
        # Under other luck than they are rated with, or the lucky ones would be overrated.
        play = self._playouts.of(known, known.side, ~seed)
        left = sift(
            lambda line, numbers: worths(
                self._town, play(Candidate(moves[line], self._lineups), numbers), known.side
            ),
            len(moves),
            playouts,
            SHORTLIST,
        )
        return [texts[line] for line in left], playouts

    def _read(self, known: State, text: str) -> Move:
        move = read_move(self._scenario, text.lower().split())
        if reason := refusal(self._town, known, move):
            raise IllegalMove(explain(self._scenario, known, move, reason))
        return move

    def _afforded(self, playouts: int) -> int:
        """Fewer where each is slow, so that an answer takes about as long in any town."""
        return max(1, min(playouts, FEWEST), int(playouts / self._playouts.heft))

    def _rating(self, results: Results) -> Rating:
        winners, count = results.winners, len(results.winners)
        wins = np.bincount(winners[winners != NONE], minlength=len(self._seats))
        # With a win and a loss added, as a side that won every playout may yet lose.
        shrunk = (wins + 1) / (count + 2)
        error = float(np.sqrt(shrunk * (1 - shrunk) / count).max())
        chances = dict(zip(self._seats, (wins / count).tolist(), strict=True))
        return Rating(chances, error, "playouts", float(draws(self._town, results).mean()))

    def _settled(self, winner: int) -> Rating:
        chances = {seat: float(side == winner) for side, seat in enumerate(self._seats)}
        return Rating(chances, 0.0, "exact")
