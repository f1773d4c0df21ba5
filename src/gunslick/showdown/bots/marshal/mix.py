"""A mixed strategy for every side, and the company in which a side expects to find itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from gunslick.core.dice import Dice, below, seeded
from gunslick.jit.packing import Rows, pack_rows
from gunslick.showdown.bots.choose import DEPUTY, STYLES
from gunslick.showdown.bots.marshal.plan import HIDERS, Plan
from gunslick.showdown.rules.geometry import NOWHERE, Point

T = TypeVar("T")
# NumPy keeps the streams of its old generator from release to release, and not the new one's.
Random: TypeAlias = np.random.RandomState


class Company(NamedTuple):
    """In so many games of twenty, a side's rivals are all of this kind."""

    marshals: int = 9
    waiters: int = 2  # people who have learnt to hang back
    deputies: int = 8
    styles: int = 1


USUAL_COMPANY = Company()


@dataclass(frozen=True)
class Weighted(Generic[T]):
    items: Sequence[T]
    weights: Sequence[int]

    def draw(self, dice: Dice) -> T:
        ends = np.cumsum(self.weights)
        return self.items[int(np.searchsorted(ends, below(dice, int(ends[-1])), "right"))]

    def numbers(self, random: Random, *shape: int) -> Rows:
        ends = np.cumsum(self.weights)
        return np.searchsorted(ends, random.randint(0, ends[-1], shape, np.int64), "right")


def evenly(items: Sequence[T]) -> Weighted[T]:
    return Weighted(items, [1] * len(items))


@dataclass(frozen=True)
class Strategy:
    """Of one side. Each hidden man draws his spot by himself."""

    plans: Weighted[Plan]
    hideouts: Weighted[Point] = Weighted([NOWHERE], [1])

    def draw(self, game_seed: int, side: int) -> Plan:
        # From streams that no game of a study has.
        dice = seeded(~game_seed % 2**63, side)
        plan = self.plans.draw(dice)
        return replace(plan, hideouts=[self.hideouts.draw(dice) for _ in range(HIDERS)])

    def deal(self, random: Random, games: int) -> Rows:
        plans = pack_rows(Plan, self.plans.items)[self.plans.numbers(random, games)]
        spots = np.array(self.hideouts.items)
        plans["hideouts"] = spots[self.hideouts.numbers(random, games, HIDERS)]
        return plans


Mix: TypeAlias = Sequence[Strategy]  # by side


def only(*plans: Plan) -> Strategy:
    return Strategy(evenly(plans))


def deal(mix: Mix, random: Random, games: int) -> Rows:
    """Lineups: a plan for each game and side."""
    return np.stack([strategy.deal(random, games) for strategy in mix], axis=1)


def lineups_of(company: Company, mix: Mix, waiters: Mix, random: Random, games: int) -> Rows:
    """Each kind has its share, and is spread so that any run of lineups has some of all."""
    kinds = [mix, waiters, [only(Plan(DEPUTY))] * len(mix), [only(*map(Plan, STYLES))] * len(mix)]
    kind = np.repeat(range(len(kinds)), company)[np.arange(games) * 7 % sum(company)]
    dealt = np.stack([deal(each, random, games) for each in kinds])
    return dealt[kind, np.arange(games)]


def seated(lineups: Rows, side: int, plans: Rows) -> Rows:
    """With this side's plans replaced: by one, or by one for each game."""
    changed = lineups.copy()
    changed[:, side] = plans
    return changed
