"""Winning chances for the coach: from the exact table, the network or playouts, in that order."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Any

from gunslick.core.judge import RatedMove, Rating, Source
from gunslick.core.rule import clone
from gunslick.jit.machine_code import run_compiled
from gunslick.jit.packing import pack
from gunslick.slade.bots.learnt import has_learnt
from gunslick.slade.bots.marshal.bot import after, new_scratch, warm_up
from gunslick.slade.bots.marshal.search import two_spins_ahead
from gunslick.slade.bots.marshal.trials import hold_trials
from gunslick.slade.bots.marshal.weights import shipped
from gunslick.slade.rules import turns
from gunslick.slade.rules.board import among
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.rules.state import COLOURS, MAX_MARBLES, SEATS, SIX, Phase, Rules, State
from gunslick.slade.solver import store
from gunslick.slade.solver.table import ValueTable, applies, winning_chance
from gunslick.slade.text import notation

# The network's standard errors two spins ahead, in units of sqrt(p(1 - p)) for a chance of p: of a
# chance, and of the gap between two moves. benchmarks/slade_marshal.py measures them.
ERROR, GAP_ERROR = 0.019, 0.011
DUEL_ERROR, DUEL_GAP_ERROR = 0.010, 0.009  # it knows the game of two players better


class SladeJudge:
    """Nothing is hidden in this game, so every seat gets the same answers."""

    def __init__(self, rules: Rules, start: State) -> None:
        self._rules, self._packed = rules, pack(rules)
        self._colours = [colour for colour in range(SEATS) if among(rules.seated, colour)]
        self._sides = 2 if rules.partners else len(self._colours)
        self._has_learnt = has_learnt(rules)
        duel = len(self._colours) == 2
        self._error, self._gap_error = (DUEL_ERROR, DUEL_GAP_ERROR) if duel else (ERROR, GAP_ERROR)
        # One question of each kind, so that no later one waits for the compiler or the disk.
        begun = clone(start)
        turns.go_first(begun, self._colours[0], None)
        store.load(rules)
        if self._has_learnt:
            self._by_network(begun)
        else:
            self._by_playouts([begun], begun.turn, 1, 0)
        warm_up(rules, begun)

    def rate(self, state: State, _seat: str | None, playouts: int, seed: int, /) -> Rating:
        if state.phase == Phase.OVER:
            return self._rating([among(state.winners, each) for each in range(SEATS)], 0, "exact")
        begun = _beginnings(state) if state.phase == Phase.OPENING else [(1.0, state)]
        table = store.load(self._rules)
        if self._needs_playouts(table, begun[0][1]):
            return self._by_playouts([state], state.turn, playouts, seed)[0][0]
        if state.phase == Phase.MOVE:
            return self.rank(state, playouts, seed)[0].rating
        ratings = [(share, self._reckoned(table, each)) for share, each in begun]
        chances = [sum(s * r.chances.get(seat, 0) for s, r in ratings) for seat in COLOURS]
        return self._rating(chances, sum(s * r.error for s, r in ratings), ratings[0][1].source)

    def may_rank(self, state: State, _seat: str | None, /) -> bool:
        return state.phase == Phase.MOVE

    def rank(
        self, state: State, playouts: int, seed: int, moves: Sequence[str] | None = None, /
    ) -> list[RatedMove]:
        rules, seat = self._rules, COLOURS[state.turn]
        if moves is None:
            marbles = legal_marbles(rules, state)
        else:
            marbles = [*dict.fromkeys(notation.read_move(rules, state, m.split()) for m in moves)]
        afters = [after(rules, state, marble) for marble in marbles]
        if not afters:
            return []
        table = store.load(rules)
        if self._needs_playouts(table, state):
            ratings, gap_errors = self._by_playouts(afters, state.turn, playouts, seed)
        else:
            ratings = [self._reckoned(table, each) for each in afters]
            gap_errors = _gap_errors(ratings, seat, self._gap_error)
        names = (notation.write_move(rules, state, marble) for marble in marbles)
        rated = map(RatedMove, names, ratings, gap_errors)
        return sorted(rated, key=lambda move: -move.rating.chances[seat])

    def in_the_spirit_of(self, _state: State, _move: str, /) -> "SladeJudge":
        return self

    def second_opinions(self, _state: State, /) -> list["SladeJudge"]:
        """A race has no plans."""
        return []

    def _needs_playouts(self, table: ValueTable | None, state: State) -> bool:
        return not (self._has_learnt or (table and applies(table, self._rules, state)))

    def _reckoned(self, table: ValueTable | None, state: State) -> Rating:
        """Before a spin or at the end, and without playouts."""
        if state.phase == Phase.OVER:
            return self.rate(state, None, 0, 0)
        if table and applies(table, self._rules, state):
            chances = [winning_chance(table, self._rules, state, each) for each in range(SEATS)]
            return self._rating(chances, 0, "exact")
        return self._by_network(state)

    def _by_network(self, state: State) -> Rating:
        arguments = shipped(), new_scratch()["activity"], self._packed, pack(state)
        chances = run_compiled(two_spins_ahead, *arguments)
        return self._rating(chances, self._error * max(map(_spread, chances)), "network")

    def _by_playouts(
        self, starts: Sequence[State], player: int, playouts: int, seed: int
    ) -> tuple[list[Rating], list[float]]:
        """A rating for each start, and the error of its gap to the best for this player."""
        trials: Any = new_scratch()["trials"]
        trials["count"] = len(starts)
        for index, start in enumerate(starts):
            trials["starts"][index] = pack(start)
        arguments = self._packed, trials, player, max(playouts, 1), seed % 2**63
        run_compiled(hold_trials, *arguments)
        rounds, wins = int(trials["rounds"]), trials["wins"].reshape(-1, SEATS).tolist()
        ratings = [
            self.rate(start, None, 0, 0) if start.phase == Phase.OVER else self._counted(won)
            for start, won in zip(starts, wins, strict=False)
        ]
        best = max(range(len(starts)), key=lambda index: ratings[index].chances[COLOURS[player]])
        gap_errors = []
        for index in range(len(starts)):
            gap = (wins[best][player] - wins[index][player]) / rounds
            # One split more than was seen: a few rounds without any prove nothing.
            splits = (int(trials["splits"][index * MAX_MARBLES + best]) + 1) / rounds
            gap_errors.append(0.0 if index == best else sqrt((splits - gap * gap) / rounds))
        return ratings, gap_errors

    def _counted(self, wins: Sequence[int]) -> Rating:
        """Playouts that were given up do not count."""
        finished = sum(wins) // (2 if self._rules.partners else 1)
        chances = [won / finished if finished else 1 / self._sides for won in wins]
        spread = max(_spread((won + 1) / (finished + 2)) for won in wins)
        return self._rating(chances, spread / sqrt(max(finished, 1)), "playouts")

    def _rating(self, chances: Sequence[float], error: float, source: Source) -> Rating:
        by_seat = {COLOURS[colour]: min(float(chances[colour]), 1.0) for colour in self._colours}
        return Rating(by_seat, float(error), source)


def _spread(chance: float) -> float:
    return sqrt(max(chance * (1 - chance), 0))


def _gap_errors(ratings: Sequence[Rating], seat: str, gap_error: float) -> list[float]:
    best = max(ratings, key=lambda rating: rating.chances[seat])

    def error(rating: Rating) -> float:
        if rating is best:
            return 0.0
        if "exact" in (rating.source, best.source):  # then no error is common to both
            return rating.error + best.error
        return gap_error * max(_spread(rating.chances[seat]), _spread(best.chances[seat]))

    return [error(rating) for rating in ratings]


def _beginnings(state: State) -> list[tuple[float, State]]:
    """How the opening spins may end, and how likely that is."""
    beginnings = []
    for colour, chance in sorted(_first_to_play(state).items()):
        begun = clone(state)
        turns.go_first(begun, colour, None)
        beginnings.append((chance, begun))
    return beginnings


def _first_to_play(state: State) -> dict[int, float]:
    if state.phase != Phase.OPENING:
        return {state.turn: 1.0}
    if not state.highest:  # nobody has spun yet, so all have the same chance
        contenders = [colour for colour in range(SEATS) if among(state.contenders, colour)]
        return dict.fromkeys(contenders, 1 / len(contenders))
    chances: dict[int, float] = defaultdict(float)
    for number in range(1, SIX + 1):
        spun = clone(state)
        turns.opening_spin(spun, number, None)
        for colour, chance in _first_to_play(spun).items():
            chances[colour] += chance / SIX
    return chances
