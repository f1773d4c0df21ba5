"""Value iteration over the graph. Compile `sweep` inline.

`values` is one table of estimates, or a lower and an upper table. Each has a last pair of twins for
the end of the game, worth 1 to the winner and 0 to the loser.
"""

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import rule
from gunslick.slade.rules.state import SIX
from gunslick.slade.solver.graph import VOID, Graph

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
                    change = max(change, update(graph, values, own, twin, worths))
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
def update(graph: Graph, values: Values, own: int, row: int, worths: Values) -> float:
    """Each cell of a row of table `own` becomes the mean, over the spins, of the best move's worth.

    `worths` is room for one number a sequel. Returns the largest change.
    """
    # The least that a player can expect is 1 less the most that his rival can.
    rivals = len(values) - 1 - own
    moves, sequels, spins = graph
    for choice in range(moves.shape[2]):
        for sequel in range(len(sequels)):
            spin, handed_over, column = sequels[sequel, 0], sequels[sequel, 1], sequels[sequel, 2]
            after = np.uint32(row) if spin == VOID else moves[row, spin, choice]
            if handed_over:  # to the twin row
                worth = 1 - values[rivals, after ^ handed_over, column]
            else:
                worth = values[own, after, column]
            worths[sequel] = max(worth, worths[sequel]) if choice else worth
    change = 0.0
    for column in range(len(spins)):
        total = 0.0
        for spin in range(SIX):
            total += worths[spins[column, spin]]
        mean = total * (1 / SIX)
        change = max(change, abs(mean - values[own, row, column]))
        values[own, row, column] = mean
    return change
