"""Showdowns in which marshals search, and any other side keeps to a given strategy."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gunslick.core.dice import seeded
from gunslick.core.game import Occasion
from gunslick.core.rule import clone
from gunslick.lab.statistics import Z
from gunslick.showdown.bots.marshal.mix import Mix
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan, hideout_for
from gunslick.showdown.bots.marshal.playouts import Candidate, lineup, playouts_of
from gunslick.showdown.bots.marshal.search import best_move
from gunslick.showdown.bots.playout import let_chance_move, new_scratch
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.rules.turns import play
from gunslick.showdown.scenario.prepared import Scenario

CHECKS = 150  # playouts of each of two moves, where the search has left the plan


class Figure(NamedTuple):
    value: float
    error: float

    @classmethod
    def of(cls, cases: Collection[float]) -> "Figure":
        return cls(float(np.mean([*cases])), float(np.std([*cases], ddof=1)) / len(cases) ** 0.5)

    def plus(self, other: "Figure", sign: int = 1) -> "Figure":
        return Figure(self.value + sign * other.value, float(np.hypot(self.error, other.error)))

    def __str__(self) -> str:
        return f"{100 * self.value:5.1f} ± {100 * Z * self.error:3.1f}"


@dataclass
class Game:
    winner: int = 0
    # What the search added to the plan's chance: the sum, over the moves in which it left the plan,
    # of their advantage. By the performance difference lemma that is unbiased, with a lone marshal.
    added: float = 0


def games(
    scenario: Scenario,
    mix: Mix,
    marshals: Collection[int],
    playouts: int,
    numbers: range,
    *,
    hiding: bool = True,
) -> Iterator[Game]:
    """In the marshals' seats, `mix` must be the town's own."""
    town, trials = scenario.town, playouts_of(scenario)
    scout = new_scratch(town, scenario.roads).scout
    # Playouts from this side's knowledge need guess nothing.
    knows_all = next((man.side for man in town.profiles if man.hides), 0)
    for number in numbers:
        plans = [strategy.draw(number, side) for side, strategy in enumerate(mix)]
        state = clone(trials.opening) if hiding else in_the_open(scenario, plans)
        dice, game = seeded(2001, number), Game()
        while state.phase != Phase.OVER:
            if not side_is_asked(state):
                let_chance_move(town, state, dice, None)
                continue
            side, known, move = state.side, known_to(town, state, state.side), Move()
            before = clone(dice)
            follow_plan(town, scout, known, plans[side], dice, move)
            if side in marshals:
                planned, move = move, best_move(scenario, known, before, Occasion(number, playouts))
                if len(marshals) == 1 and _key(move) != _key(planned):
                    trial = trials.of(state, knows_all, before.a)
                    lines = (Candidate(each, lineup(*plans)) for each in (move, planned))
                    new, old = (
                        (trial(each, range(CHECKS)).winners == side).mean() for each in lines
                    )
                    game.added += new - old
            play(town, state, move, None)
        game.winner = state.winner
        yield game


def in_the_open(scenario: Scenario, plans: Sequence[Plan]) -> State:
    """The opening, with the men who would hide standing at the same spots for all to see."""
    town, state = scenario.town, clone(playouts_of(scenario).opening)
    for man, profile in enumerate(town.profiles):
        if profile.hides:
            state.men[man].at = hideout_for(town, plans[profile.side], man)
            state.men[man].hidden = False
    return state


def _key(move: Move) -> tuple[int, ...]:
    return move.action, move.named, move.rounds, *move.path[: move.waypoints]
