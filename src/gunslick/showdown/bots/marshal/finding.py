"""Finds a town's mix by policy-space response oracles.

In each round every side adds its best response to the others, and the weights of its plans move
toward a logit response: smoothed fictitious play.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from gunslick.jit.packing import Rows, pack_rows
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.marshal.contest import Worths
from gunslick.showdown.bots.marshal.mix import (
    USUAL_COMPANY,
    Company,
    Mix,
    Random,
    Strategy,
    T,
    Weighted,
    evenly,
    lineups_of,
    only,
    seated,
)
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import Playouts
from gunslick.showdown.bots.marshal.repertoire import bold_plan, hot_plans, knobs, waiting_plans
from gunslick.showdown.bots.marshal.responses import best_response
from gunslick.showdown.bots.marshal.results import Watched, shares
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import hideout_at
from gunslick.showdown.rules.town import MAX_SIDES

PLAYOUTS = 100_000  # for a new town as light as the usual one
FEWEST = 2_000  # with less to spend, the mix would be noise
A_RESPONSE = 20_000  # playouts that are set aside for each, unless they would make too many rounds
FEWEST_ROUNDS, MOST_ROUNDS = 2, 12
RESPONDING, WEIGHING, SETTLING, HIDING = 0.55, 0.22, 0.17, 0.06  # shares of the playouts
LAST_PASSES = 4
MOST_PLANS, MOST_HIDEOUTS = 8, 24
# What a plan is docked for waiting on every early card, and for each 100 cards before the action.
IDLENESS, DELAY = 0.03, 0.015
TEMPERATURE = 0.01  # a plan that wins so much less is played about a third as often
WHOLE, LEAST = 1000, 30  # of the weights
ONE_HOUSE = 0.45  # of the hiding at most: a person learns a favourite sooner than any plan would
AT_A_TIME = 2_000  # games, whose outcomes are held in memory

# The companies that a side is ready for, each in its share of games. What is best in one may be
# poor in another, and then he does better to guess than to play the same compromise every time.
Hunches: TypeAlias = Weighted[Company]


def stopgap(playouts: Playouts) -> Mix:
    """What he plays until the mix is found. It takes no playout."""
    town = playouts.scenario.town
    return [only(bold_plan(town, side)) for side in range(town.sides)]


def waiters(playouts: Playouts) -> Mix:
    town, scout = playouts.scenario.town, new_scout(playouts.scenario.roads)
    return [only(*waiting_plans(town, scout, side)) for side in range(town.sides)]


def find_mix(
    playouts: Playouts,
    budget: int | None = None,
    seed: int = 0,
    start: Mix | None = None,
    hunches: Sequence[Hunches] = (evenly([USUAL_COMPANY]),) * MAX_SIDES,
) -> Mix:
    """The same on every run. It can go on from a mix that was found before."""
    budget = int(PLAYOUTS / playouts.heft) if budget is None else budget
    if budget < FEWEST:
        return stopgap(playouts)
    finder, sides = _Finder(playouts, seed, start, hunches), range(playouts.scenario.town.sides)
    each = budget / len(sides)
    rounds = int(np.clip(each * RESPONDING // A_RESPONSE, FEWEST_ROUNDS, MOST_ROUNDS))
    weighing = int(each * WEIGHING / (rounds + 1))
    for side in sides:
        finder.weigh(side, weighing, 0.5)
    for number in range(rounds):
        for side in sides:
            finder.respond(side, number, int(each * RESPONDING / rounds))
            finder.weigh(side, weighing, max(0.3, 1 / (1.5 + number / 2)))
            if number in (rounds // 2 - 1, rounds - 1):
                finder.hide(side, int(budget * HIDING / 2))
    for number in range(LAST_PASSES):
        for side in sides:
            finder.weigh(side, int(each * SETTLING / LAST_PASSES), 1 / (number + 3))
    return [replace(each, plans=_pruned(each.plans)) for each in finder.mix]


class _Finder:
    def __init__(
        self, playouts: Playouts, seed: int, start: Mix | None, hunches: Sequence[Hunches]
    ) -> None:
        self._hunches = hunches
        self._playouts, self._town = playouts, playouts.scenario.town
        self._random, self._waiters = Random(seed), waiters(playouts)
        self._scout = new_scout(playouts.scenario.roads)
        self._stock = [
            [*bold.plans.items, *waiting.plans.items, *hot_plans(self._town, self._scout, side)]
            for side, (bold, waiting) in enumerate(
                zip(stopgap(playouts), self._waiters, strict=True)
            )
        ]
        self.mix = [only(Plan(DEPUTY), *plans) for plans in self._stock]
        for side, strategy in enumerate(start or ()):
            self.mix[side] = strategy
            for plan in self._stock[side]:
                self._add(side, plan)

    def respond(self, side: int, number: int, games: int) -> None:
        """Mostly from a plan of his own. But other good ones may lie far from all of these."""
        own, stock, hunches = self.mix[side], self._stock[side], self._hunches[side]
        company = hunches.items[number % len(hunches.items)]
        start = own.plans.items[own.plans.numbers(self._random, 1)[0]]
        if number % 3 == 2 or start.bot == DEPUTY:
            start = stock[-1 - number // 3 % len(stock)]

        def play(plans: Rows) -> Worths:
            plans["hideouts"] = own.deal(self._random, len(plans))["hideouts"]
            return self._contest(side, company, len(plans))(plans)

        varied = knobs(self._town, self._scout, side)
        self._add(side, best_response(start, varied, play, games, self._random))

    def _add(self, side: int, plan: Plan) -> None:
        own = self.mix[side]
        if plan not in own.plans.items:
            plans = Weighted([*own.plans.items, plan], [*own.plans.weights, 0])
            self.mix[side] = replace(own, plans=plans)

    def weigh(self, side: int, games: int, step: float) -> None:
        own, hunches = self.mix[side], self._hunches[side]
        games = max(1, games // len(own.plans.items) // len(hunches.items))
        weights = (1 - step) * np.array(own.plans.weights) / sum(own.plans.weights)
        for company, share in zip(hunches.items, hunches.weights, strict=True):
            play, scores = self._contest(side, company, games), []
            hideouts = own.deal(self._random, games)["hideouts"]
            for plan in own.plans.items:
                plans = pack_rows(Plan, [plan]).repeat(games)
                plans["hideouts"] = hideouts
                scores.append(play(plans).mean())
            weights += step * share / sum(hunches.weights) * _logit(scores, games)
        kept = sorted(np.argsort(-weights, kind="stable")[:MOST_PLANS])
        plans = Weighted([own.plans.items[n] for n in kept], _whole(weights[kept]))
        self.mix[side] = replace(own, plans=plans)

    def hide(self, side: int, games: int) -> None:
        town, own = self._town, self.mix[side]
        spots = town.hideouts[: min(town.hideout_count, MOST_HIDEOUTS)]
        hiders = [man for man in town.profiles if man.side == side and man.hides]
        if not (spots and hiders):
            return
        games, company = max(1, games // len(spots)), self._hunches[side].items[0]
        play, plans, scores = self._contest(side, company, games), own.deal(self._random, games), []
        for spot in spots:
            plans["hideouts"] = spot
            scores.append(play(plans).mean())
        houses = [hideout_at(town.ground, spot) for spot in spots]
        weights = _whole(_spread_over(houses, _logit(scores, games)))
        self.mix[side] = Strategy(own.plans, _pruned(Weighted[Point](spots, weights), LEAST // 3))

    def _contest(self, side: int, company: Company, games: int) -> Callable[[Rows], Worths]:
        """Whatever plans it is given meet the same rivals, under the same luck."""
        rivals = lineups_of(company, self.mix, self._waiters, self._random, games)
        seed = int(self._random.randint(2**31 - 1))

        def play(plans: Rows) -> Worths:
            lineups = seated(rivals, side, plans)
            runs = (range(n, min(n + AT_A_TIME, games)) for n in range(0, games, AT_A_TIME))
            watched = (self._playouts.watch(lineups, seed, run, side) for run in runs)
            return np.concatenate([self._score(each, side) for each in watched])

        return play

    def _score(self, watched: Watched, side: int) -> Worths:
        """Among plans that win about as often, the bolder scores more."""
        lively = watched.outcomes["liveliness"]
        idle = lively["early_waits"][:, side] / lively["early_cards"][:, side].clip(1)
        delay = np.where(lively["start"], lively["start"], watched.outcomes["cards"]) / 100
        wins = shares(self._town, watched.results, side)
        return np.asarray(wins - IDLENESS * idle - DELAY * delay)


def _logit(scores: Sequence[float], games: int) -> Worths:
    """The fewer the games, the less their differences are trusted."""
    odds = np.exp((np.array(scores) - max(scores)) / max(TEMPERATURE, 0.4 / games**0.5))
    return np.asarray(odds / odds.sum())


def _spread_over(houses: list[int], weights: Worths) -> Worths:
    """What a house has over its limit goes to the others, in their proportions."""
    _, house = np.unique(houses, return_inverse=True)
    totals = np.bincount(house, weights + 1e-12)
    limit = max(ONE_HOUSE, 1 / len(totals))
    fair, full = totals / totals.sum(), np.zeros(len(totals), bool)
    while (fair > limit + 1e-9).any():
        full |= fair > limit
        fair = np.where(full, limit, totals * (1 - limit * full.sum()) / totals[~full].sum())
    return np.asarray((weights + 1e-12) * (fair / totals)[house])


def _whole(weights: Worths) -> list[int]:
    return [max(1, round(weight)) for weight in WHOLE * weights / weights.sum()]


def _pruned(weighted: Weighted[T], least: int = LEAST) -> Weighted[T]:
    """The likeliest first."""
    ranked = sorted(zip(weighted.weights, weighted.items, strict=True), key=lambda pair: -pair[0])
    weights, items = zip(*(pair for pair in ranked if pair[0] >= least), strict=True)
    return Weighted(list(items), list(weights))
