"""A side's best response to given rivals."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from gunslick.jit.packing import Rows, pack_rows
from gunslick.showdown.bots.marshal.contest import Worths
from gunslick.showdown.bots.marshal.mix import Random
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.repertoire import Knobs

BATCHES = 12
SPREAD = 0.45  # the standard deviation of one game's worth
# Before any game, a change is believed to cost so much, with the weight of so many games.
WARINESS, BELIEF = 0.02, 250
PROOF = 0.8  # standard errors
MEMORY = 0.9  # of a batch's evidence at the next, since the other knobs have moved on


def best_response(
    start: Plan, knobs: Knobs, play: Callable[[Rows], Worths], games: int, random: Random
) -> Plan:
    """Thompson sampling, with a bandit for each knob. `play` takes a plan for each game.

    Every game tries a value of every knob, so it tells something of them all. To compare whole
    plans would take as many games for each.
    """
    size = max(1, games // BATCHES)
    bandits = {name: _Bandit([*values], getattr(start, name)) for name, values in knobs.items()}
    for _ in range(BATCHES):
        plans = pack_rows(Plan, [start]).repeat(size)
        tried = {name: bandit.sample(random, size) for name, bandit in bandits.items()}
        for name, arms in tried.items():
            plans[name] = np.array(bandits[name].values)[arms]
        worths = play(plans)
        for name, arms in tried.items():
            bandits[name].learn(arms, worths - worths.mean())
    chosen: dict[str, Any] = {name: bandit.best() for name, bandit in bandits.items()}
    return replace(start, **chosen)


class _Bandit:
    def __init__(self, values: list[int], usual: int) -> None:
        self.values = values if usual in values else [*values, usual]
        self._prior = np.array([-WARINESS * BELIEF * (value != usual) for value in self.values])
        self._gains, self._games = np.zeros((2, len(self.values)))

    def _means(self) -> Worths:
        return np.asarray((self._prior + self._gains) / (BELIEF + self._games))

    def sample(self, random: Random, games: int) -> Rows:
        noise = random.standard_normal((games, len(self.values)))
        return (self._means() + noise * SPREAD / np.sqrt(BELIEF + self._games)).argmax(axis=1)

    def learn(self, arms: Rows, gains: Worths) -> None:
        self._gains = MEMORY * self._gains + np.bincount(arms, gains, len(self.values))
        self._games = MEMORY * self._games + np.bincount(arms, None, len(self.values))

    def best(self) -> int:
        """Among so many knobs, some would win by luck. So a change has to prove itself."""
        doubts = SPREAD * np.sqrt(1 / (BELIEF + self._games) + 1 / self._games.sum().clip(1))
        return self.values[int((self._means() - PROOF * doubts * (self._prior < 0)).argmax())]
