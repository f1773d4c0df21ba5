"""Solves a race between two, and proves how close the answer is.

Small changes from sweep to sweep prove nothing, so the estimates are put to a test. A sweep is
monotone, stretches no distance, and leaves the true chances as they are. So if sweeps raise every
cell of a table that lies MARGIN below the estimates, and lower every cell of one that lies MARGIN
above, the true chances lie between the two tables that result.
"""

import math
from collections.abc import Callable
from itertools import count
from typing import TypeAlias

import numpy as np

from gunslick.jit.compiler import cached, pack
from gunslick.slade.rules.state import Rules
from gunslick.slade.solver.graph import Graph, blank_graph, chart, every_arrangement, opening
from gunslick.slade.solver.store import Solution
from gunslick.slade.solver.sweeps import Values, even_chances, sweep
from gunslick.slade.solver.table import ValueTable, arrangements

MARGIN = 5e-7
TOLERANCE = MARGIN / 10  # the change in a sweep below which the test is worth trying
TEST_SWEEPS = 5
ARITHMETIC = 1e-12  # far more than 64-bit rounding can add up to in the test
STORAGE = 2.0**-25  # the most that a chance loses as a 32-bit float
BLOCK = 1 << 14  # rows compared at a time, to need no further table

Sweep: TypeAlias = Callable[[Values], float]


def _quietly(*_: str) -> None:
    pass


def solve(
    rules: Rules,
    tell: Callable[[str], None] = _quietly,
    on_compile: Callable[[], None] = _quietly,
) -> Solution:
    """For the rules of a `duel`. `tell` is given a line of progress at each step."""
    graph = blank_graph(rules)
    fast_sweep = sweeper(graph, on_compile)
    fill(rules, graph, tell, on_compile)
    values, numbers, tolerance, error = even_chances(graph), count(1), TOLERANCE, None
    while error is None:
        change = 1.0
        while change > tolerance:
            change = fast_sweep(values)
            tell(f"Sweep {next(numbers)}: the largest change is {change:.9f}")
        tell("Testing the answer from below and above")
        error = proven_error(fast_sweep, values)
        tolerance /= 10
    table = ValueTable(rules.marbles, arrangements(rules), values[0, :-2].astype(np.float32))
    return Solution(table, math.ceil((error + ARITHMETIC + STORAGE) * 1e8) / 1e8)


def sweeper(graph: Graph, on_compile: Callable[[], None] = _quietly) -> Sweep:
    example, worths = np.empty((0, 0, 0)), np.empty(len(graph.sequels))
    fast = cached(sweep, graph, example, worths, inline=True, on_compile=on_compile)
    return lambda values: fast(graph, values, worths)


def fill(
    rules: Rules,
    graph: Graph,
    tell: Callable[[str], None] = _quietly,
    on_compile: Callable[[], None] = _quietly,
) -> None:
    house, start, every = pack(rules), pack(opening(rules)), every_arrangement(rules)
    fast = cached(chart, house, start, 0, every, graph.moves, inline=True, on_compile=on_compile)
    tell(f"Charting the moves of {len(graph.moves):,} positions")
    for reds in every.tolist():  # a little at a time, so that Ctrl-C is heard
        fast(house, start, reds, every, graph.moves)


def proven_error(fast_sweep: Sweep, values: Values) -> float | None:
    """How far the estimates can be from the truth; None if they fail the test."""
    bounds = values + np.array([-MARGIN, MARGIN]).reshape(2, 1, 1)
    bounds[:, -2:] = values[:, -2:]
    for _ in range(TEST_SWEEPS):
        fast_sweep(bounds)
        reach = max(
            float(np.abs(bounds[:, row : row + BLOCK] - values[:, row : row + BLOCK]).max())
            for row in range(0, values.shape[1], BLOCK)
        )
        if reach < MARGIN - ARITHMETIC:
            return reach
    return None
