"""Value iteration over the graph. Compile `sweep` inline.

`values` is one table of estimates, or a lower and an upper table. Each has a last pair of twins for
the end of the game, worth 1 to the winner and 0 to the loser.
"""

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import rule
from gunslick.slade.solution.graph import VOID, Graph
from gunslick.slade.state import SIX

Values = NDArray[np.float64]
SETTLED = 1e-12


def even_chances(graph: Graph) -> Values:
    values = np.full((1, len(graph.moves) + 2, len(graph.spins)), 0.5)
    values[:, -2], values[:, -1] = 1, 0
    return values


@rule
def sweep(graph: Graph, values: Values, worths: Values) -> float:
    """From the end of the race backward, in place. Returns the largest change.

    So nearly all that a row needs is already up to date. Only a marble sent back and a void 6 look
    at the sweep before, and passes, which lead from twin to twin, are repeated until they settle.
    """
    largest = 0.0
    for row in range(len(graph.moves) - 2, -1, -2):
        again = True
        while again:
            change = 0.0
            for twin in range(row, row + 2):
                for own in range(len(values)):
                    # The least that I can expect is 1 less the most that my rival can.
                    rivals = len(values) - 1 - own
                    change = max(change, update(graph, values, own, rivals, own, twin, worths))
            largest = max(largest, change)
            again = change > SETTLED and (may_pass(graph, row) or may_pass(graph, row + 1))
    return largest


@rule
def may_pass(graph: Graph, row: int) -> bool:
    passes = False
    for spin in range(SIX):
        passes |= graph.moves[row, spin, 0] == row
    return passes


@rule
def update(
    graph: Graph, values: Values, own: int, rivals: int, into: int, row: int, worths: Values
) -> float:
    """Each cell of a row becomes the mean, over the spins, of the best move's worth.

    `own`, `rivals` and `into` choose among the tables. `worths` is room for a number a sequel.
    """
    moves, sequels, spins = graph
    for sequel in range(len(sequels)):
        spin, handed_over, column = sequels[sequel, 0], sequels[sequel, 1], sequels[sequel, 2]
        best = -np.inf
        for choice in range(moves.shape[2]):
            after = row if spin == VOID else moves[row, spin - 1, choice]
            if handed_over:
                best = max(best, 1 - values[rivals, after ^ 1, column])
            else:
                best = max(best, values[own, after, column])
        worths[sequel] = best
    change = 0.0
    for column in range(len(spins)):
        total = 0.0
        for spin in range(SIX):
            total += worths[spins[column, spin]]
        change = max(change, abs(total / SIX - values[own, row, column]))
        values[into, row, column] = total / SIX
    return change
