"""Slade's bots in matches and against the exact table; the judge's errors; training time."""

import argparse
import random
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, variance
from typing import Any

import gunslick
from gunslick.cli.train import ROUNDS, SEED
from gunslick.core.dice import Dice, below, draw, seeded
from gunslick.core.rule import clone, rule
from gunslick.jit.machine_code import run_compiled
from gunslick.jit.packing import pack
from gunslick.slade.bots.choose import DEPUTY, choose
from gunslick.slade.bots.marshal.bot import after, move_without_table, new_scratch
from gunslick.slade.bots.marshal.judge import DUEL_ERROR, DUEL_GAP_ERROR, ERROR, GAP_ERROR
from gunslick.slade.bots.marshal.network import Activity, Network, estimate
from gunslick.slade.bots.marshal.search import at_a_glance, one_spin_ahead, two_spins_ahead
from gunslick.slade.bots.marshal.weights import shipped
from gunslick.slade.game import Slade
from gunslick.slade.rules.marbles import Which
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.rules.state import SIX, Phase, Rules, State
from gunslick.slade.rules.turns import move, spin
from gunslick.slade.solver import solver, store
from gunslick.slade.solver.table import ValueTable, winning_chance
from gunslick.slade.training import Training

PAIRINGS = [("deputy", "random"), ("marshal", "random"), ("marshal", "deputy")]
SEATINGS: dict[str, dict[str, Any]] = {
    "4 seats": {"players": 4},
    "3 seats": {"players": 3},
    "2 seats": {"players": 2},
    "partners": {"partners": True},
}
TO_THE_END = 100_000  # spins
HORIZON = 80  # spins, for gaps: whole games would drown them in noise


def matches(games: int) -> None:
    print(f"{games:,} games each. No exact table is at hand: a study never reads one.")
    print(f"{'':10}{'':26}{'wins':>8}{'95%':>7}{'games a second':>16}")
    for seating, options in SEATINGS.items():
        for bot, rival in PAIRINGS:
            others = options.get("players", 0) - 1
            seats = [bot, *[rival] * others] if others > 0 else [bot, rival] * 2
            gunslick.simulate("slade", 1, seats, workers=1, **options)  # to compile
            started = time.process_time()
            report = gunslick.simulate("slade", games, seats, rotate=True, workers=1, **options)
            speed = games / (time.process_time() - started)
            won = report.as_json()["bot_wins"][bot] / games
            within = 196 * sqrt(won * (1 - won) / games)
            pairing = f"{bot} against {rival}"
            print(f"{seating:10}{pairing:26}{won:8.1%}{within:7.1f}{speed:16,.0f}", flush=True)


def decisions(game: Slade, one_in: int) -> Iterator[State]:
    """A sample of the choices that deputies meet among themselves, without end."""
    rules, dice, rng = game.rules, seeded(1), random.Random(1)
    while True:
        state = game.start(None)
        while state.phase != Phase.OVER:
            if state.phase != Phase.MOVE:
                spin(rules, state, 1 + below(dice, SIX), None)
                continue
            if len(legal_marbles(rules, state)) > 1 and not rng.randrange(one_in):
                yield clone(state)
            move(rules, state, choose(rules, state, DEPUTY, 0), None)


def ask(function: Any, rules: Rules, state: State, *more: Any) -> Any:
    arguments = shipped(), new_scratch()["activity"], pack(rules), pack(state), *more
    return run_compiled(function, *arguments)


def exact_table(rules: Rules) -> ValueTable:
    table = store.load(rules)
    return table if table and table.marbles == rules.marbles else solver.solve(rules).table


def exact_chances(table: ValueTable, rules: Rules, state: State) -> dict[Which, float]:
    return {
        marble: winning_chance(table, rules, after(rules, state, marble), state.turn)
        for marble in legal_marbles(rules, state)
    }


def losses() -> None:
    print("Points of winning chance lost a decision, two players with two marbles each")
    for track, count in ((56, 20_000), (40, 2_000)):
        game, dice = Slade({"players": 2, "rules": {"marbles": 2, "track": track}}), seeded(2)
        rules, table = game.rules, exact_table(game.rules)
        lost: dict[str, list[float]] = {}
        for state in islice(decisions(game, 1), count):
            exact = exact_chances(table, rules, state)
            moves = {"deputy": choose(rules, state, DEPUTY, 0)}
            if track == 56:
                moves["network alone"] = ask(at_a_glance, rules, state)[0]
            moves["marshal"] = move_without_table(rules, state, draw(dice))
            for name, marble in moves.items():
                lost.setdefault(name, []).append(100 * (max(exact.values()) - exact[marble]))
        for name, points in lost.items():
            within = 1.96 * sqrt(variance(points) / count)
            print(
                f"track {track}, {count:6,} decisions  {name:14}{fmean(points):.3f} ± {within:.3f}"
            )


@rule
def without_luck(
    network: Network,
    activity: Activity,
    rules: Rules,
    start: State,
    player: int,
    dice: Dice,
    spins: int,
) -> float:
    """A playout's result, less the luck of each spin. That has a mean of 0, whoever rates it."""
    state, luck = clone(start), 0.0
    for _ in range(spins):
        if state.phase == Phase.OVER:
            break
        luck -= one_spin_ahead(network, activity, rules, state)[player]
        spin(rules, state, 1 + below(dice, SIX), None)
        best, chances = at_a_glance(network, activity, rules, state)
        luck += chances[player]
        if state.phase == Phase.MOVE:
            move(rules, state, best, None)
    return estimate(network, activity, rules, state)[player] - luck


def two_best(rules: Rules, state: State) -> list[tuple[float, State]]:
    afters = [after(rules, state, marble) for marble in legal_marbles(rules, state)]
    rated = [(ask(two_spins_ahead, rules, each)[state.turn], each) for each in afters]
    return sorted(rated, key=lambda pair: -pair[0])[:2]


def true_chance(
    table: ValueTable | None,
    rules: Rules,
    player: int,
    dice: Dice,
    state: State,
    times: int,
    spins: int,
) -> tuple[float, float]:
    """And the variance of that figure."""
    if table:
        return winning_chance(table, rules, state, player), 0
    results = [ask(without_luck, rules, state, player, dice, spins) for _ in range(times)]
    return fmean(results), variance(results) / times


def errors() -> None:
    """Root mean squares. What the playouts' own noise adds to them is taken off."""
    print(f"The judge's errors, in units of sqrt(p(1 - p)). It states {ERROR} and {GAP_ERROR},")
    print(f"or with two players {DUEL_ERROR} and {DUEL_GAP_ERROR}.")
    dice = pack(seeded(3))
    for name, options in {**SEATINGS, "exact table": {"players": 2, "rules": "quick"}}.items():
        game, exact = Slade(options), name == "exact table"
        rules, table = game.rules, exact_table(game.rules) if exact else None
        spreads, squares, gap_squares = [], [], []
        for state in islice(decisions(game, 1 if exact else 100), 10_000 if exact else 200):
            (best, one), (second, other) = two_best(rules, state)
            truth = partial(true_chance, table, rules, state.turn, dice)
            chance, noise = truth(one, 48, TO_THE_END)
            squares.append((best - chance) ** 2 - noise)
            (high, noise), (low, more) = truth(one, 80, HORIZON), truth(other, 80, HORIZON)
            gap_squares.append((best - second - (high - low)) ** 2 - noise - more)
            spreads.append(best * (1 - best))
        of_chance, of_gap = (root_mean(each, fmean(spreads)) for each in (squares, gap_squares))
        print(f"{name:12} a chance {of_chance}   a gap {of_gap}", flush=True)


def root_mean(squares: list[float], unit: float) -> str:
    """With its 95% confidence interval."""
    mean, within = fmean(squares), 1.96 * sqrt(variance(squares) / len(squares))
    low, root, high = (sqrt(max(mean + side * within, 0) / unit) for side in (-1, 0, 1))
    return f"{root:.3f} ({low:.3f} to {high:.3f})"


def training(rounds: int = 40) -> None:
    learner, started = Training(SEED), time.process_time()
    for number in range(rounds):
        learner.play_round(number, ROUNDS)
    pace = (time.process_time() - started) / rounds
    print(f"The first {rounds} rounds of training take {pace:.2f} s each.")
    print(f"At that pace all {ROUNDS:,} would take {pace * ROUNDS / 60:.0f} minutes.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["matches", "losses", "errors", "training"])
    parser.add_argument("--games", type=int, default=20_000, help="of each match")
    given = parser.parse_args()
    if given.only in (None, "matches"):
        matches(given.games)
    if given.only in (None, "losses"):
        losses()
    if given.only in (None, "errors"):
        errors()
    if given.only in (None, "training"):
        training()
