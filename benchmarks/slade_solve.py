"""`gunslick solve` beside plain sweeps of the whole table, on one core and in CPU time.

The plain sweeps go through the rows from first to last, in place, with the solver's own chart of
moves and its own compiled update. They pay for no proof: they are stopped, free of charge, as soon
as they are within ACCURACY of the solved table.
"""

import resource
import sys
import time

import numpy as np

from gunslick.jit.compiler import cached
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import Rules
from gunslick.slade.solver import solver
from gunslick.slade.solver.graph import Graph, blank_graph
from gunslick.slade.solver.store import Solution, duel
from gunslick.slade.solver.sweeps import Values, even_chances, update

ACCURACY = 1e-6


def plain_sweep(graph: Graph, values: Values, worths: Values) -> float:
    largest = 0.0
    for row in range(len(graph.moves)):
        largest = max(largest, update(graph, values, 0, row, worths))
    return largest


def ordered(rules: Rules) -> tuple[Solution, int, float]:
    lines: list[str] = []
    started = time.process_time()
    solution = solver.solve(rules, lines.append)
    sweeps = sum(line.startswith("Sweep") for line in lines)
    return solution, sweeps, time.process_time() - started


def plain(rules: Rules, solution: Solution) -> tuple[int, float]:
    graph = blank_graph(rules)
    values, worths = even_chances(graph), np.empty(len(graph.sequels))
    fast = cached(plain_sweep, graph, values, worths, inline=True)
    started = time.process_time()
    solver.fill(rules, graph)
    sweeps, seconds = 0, time.process_time() - started
    while True:
        started = time.process_time()
        change = fast(graph, values, worths)
        sweeps, seconds = sweeps + 1, seconds + time.process_time() - started
        if change < 10 * ACCURACY and abs(values[0, :-2] - solution.table.chances).max() < ACCURACY:
            return sweeps, seconds


def main(marbles: int = 2) -> None:
    game = Slade({"players": 2})
    solver.solve(duel(game.rules, 1))  # compiling does not count
    rules = duel(game.rules, marbles)
    solution, sweeps, seconds = ordered(rules)
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"{solution.table.chances.size:,} states, to within {solution.bound:.8f}")
    print(f"ordered, with the proof: {sweeps:4} sweeps {seconds:6.1f} s, {peak / 1e6:.0f} MB")
    plain_sweeps, plain_seconds = plain(rules, solution)
    print(f"plain, without:          {plain_sweeps:4} sweeps {plain_seconds:6.1f} s")
    print(f"Ordered is {plain_seconds / seconds:.1f} times as fast")


if __name__ == "__main__":
    main()
