"""The compiled playouts of one scenario, for any thread."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from cachetools import LRUCache, cached

from gunslick.jit.machine_code import machine_code
from gunslick.jit.packing import Rows, blank_rows, pack, pack_rows
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.marshal.guessing import foci_of
from gunslick.showdown.bots.marshal.luck import Luck
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.results import Results, Watched
from gunslick.showdown.bots.marshal.trial import Trial, try_out
from gunslick.showdown.bots.outcome import Heat, Outcome, blank_heat
from gunslick.showdown.bots.playout import new_scratch
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.knowledge import SPECTATOR
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import State, blank_state
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario.prepared import Scenario

# A move's time grows with the men and with the corners of the roads. These fit the three towns of
# benchmarks/showdown_speed.py, and USUAL_WORK is what a game comes to in the usual town.
MORE_MEN, MORE_CORNERS, USUAL_WORK = 12, 100, 1_500_000
# Deputies who read goals take so many times as long over a move, and more for each goal and piece.
FOR_GOALS, FOR_EACH = 1.5, 0.1
MOST_CORNERS = 1_500  # that count: a search in a big town looks at few of them
SAMPLE_GAMES = 4
# Towns are kept by their entries: links, and segments in the index. Any town counts for some.
ENTRIES_KEPT, A_TOWN = 3_000_000, 200_000


@dataclass(frozen=True, slots=True)
class Candidate:
    """How a side begins, and how all go on. Whatever is left out, deputies decide."""

    move: Move | None = None
    lineups: Rows | None = None  # of plans, by playout and side. They take turns


class Playouts:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._town = pack(scenario.town)
        self._own = threading.local()
        self._heft: float | None = None
        self._deputies = lineup(*[Plan(DEPUTY)] * scenario.town.sides)
        self.entries = A_TOWN + len(scenario.roads.link_to) + len(scenario.town.ground.index)
        self.opening = blank_state(scenario.town)
        begin(scenario.town, self.opening)
        self._foci = foci_of(scenario.town, new_scout(scenario.roads), self.opening)

    def prepare(self, on_compile: Callable[[], None] = lambda: None) -> Callable[..., None]:
        """`try_out` as machine code, which serves every scenario."""
        return machine_code(
            try_out,
            lambda: self._arguments(self._trial(self.opening, SPECTATOR, 0), Candidate(), 0),
            on_compile=on_compile,
        )

    @property
    def heft(self) -> float:
        """How many times as long a playout takes as in the usual town; 1 at least.

        It is counted and not timed, so that every machine makes the same moves.
        """
        # Python 3.11's cached_property would make every town wait for this one's games.
        if self._heft is None:
            self._heft = self._weigh()
        return self._heft

    def _weigh(self) -> float:
        trial: Any = self._trial(self.opening, SPECTATOR, 0)
        self._play(trial, Candidate(), range(SAMPLE_GAMES))
        town, corners = self.scenario.town, min(self.scenario.roads.corner_count, MOST_CORNERS)
        work = int(trial["moves"]) * (town.men + MORE_MEN) * (corners + MORE_CORNERS)
        thought = 1 if has_gold(town) else FOR_GOALS + FOR_EACH * (town.goal_count + town.pieces)
        return max(1.0, thought * work / SAMPLE_GAMES / USUAL_WORK)

    def of(self, known: State, side: int, seed: int) -> Callable[[Candidate, range], Results]:
        """Plays a line in the playouts of these numbers. Each number has its own luck."""
        trial = self._trial(known, side, seed)
        return lambda line, numbers: self._play(trial, line, numbers)

    def watch(self, lineups: Rows, seed: int, numbers: range, side: int = SPECTATOR) -> Watched:
        """Whole games, counted as a study's are. The margins are those of `side`."""
        trial: Any = self._trial(self.opening, side, seed)
        trial["watched"] = True
        outcomes, heat = blank_rows(Outcome, len(numbers)), pack(blank_heat(self.scenario.town))
        results = self._play(trial, Candidate(None, lineups), numbers, outcomes, heat)
        return Watched(results, outcomes, heat)

    def _trial(self, known: State, side: int, seed: int) -> Trial:
        return pack(Trial(known, side, seed % 2**63, self._foci))

    def _play(self, trial: Any, line: Candidate, numbers: range, *watchers: Any) -> Results:
        trial["first"], trial["playouts"] = numbers.start, len(numbers)
        arguments = self._arguments(trial, line, len(numbers), *watchers)
        self.prepare()(*arguments)
        return Results(*arguments[-4:-2])

    def _arguments(
        self, trial: Any, line: Candidate, playouts: int, *watchers: Any
    ) -> tuple[Any, ...]:
        own = self._own
        if not hasattr(own, "room"):
            scratch = pack(new_scratch(self.scenario.town, self.scenario.roads))
            own.room = blank_rows(State, 1)[0], scratch, blank_rows(Luck, 1)[0]
            own.unwatched = blank_rows(Outcome, 1), blank_rows(Heat, 1)[0]
        lineups = self._deputies if line.lineups is None else line.lineups
        trial["opens"], trial["lineups"] = line.move is not None, len(lineups)
        asked = trial, pack(line.move or Move()), lineups.ravel()
        results = np.empty((2, playouts), np.int64)
        return self._town, *own.room, *asked, *results, *(watchers or own.unwatched)


def lineup(*plans: Plan) -> Rows:
    """One for every playout, with a plan for each side."""
    return pack_rows(Plan, plans)[None]


@cached(LRUCache(ENTRIES_KEPT, lambda playouts: playouts.entries), lock=threading.Lock())
def playouts_of(scenario: Scenario) -> Playouts:
    return Playouts(scenario)
