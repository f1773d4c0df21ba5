"""Sharing playouts out among lines of play, and telling a better line from a luckier one."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Worths: TypeAlias = NDArray[np.float64]  # for each playout: 1 for a win, 0 for a loss


def sift(
    play: Callable[[int, range], Worths], lines: int, playouts: int, keep: int
) -> dict[int, Worths]:
    """Successive halving: each round drops the worse half of the lines, until `keep` are left.

    Candidate 0 is never dropped. Returns those left, best first, with their wins.
    """
    wins = {line: np.zeros(0) for line in range(lines)}
    rounds = max(1, math.ceil(math.log2(lines / keep)))
    for rounds_left in range(rounds, 0, -1):
        each, played = playouts // rounds_left // len(wins), len(wins[0])
        playouts -= each * len(wins)
        for line in wins:
            wins[line] = np.append(wins[line], play(line, range(played, played + each)))
        ranked = sorted(wins, key=lambda line: -wins[line].sum())
        rivals = [line for line in ranked if line != 0][: max(keep, -(-len(wins) // 2)) - 1]
        wins = {line: wins[line] for line in ranked if line == 0 or line in rivals}
    return wins


def lead(one: Worths, other: Worths) -> tuple[float, float]:
    """How much better one does in the same playouts, and the standard error of that.

    One disagreement each way is added for the error: to have seen none does not rule them out.
    """
    count = len(one)
    gaps = np.subtract(one, other, dtype=np.float64)
    gain = float(gaps.sum()) / max(count, 1)
    differ = (float(np.square(gaps).sum()) + 2) / (count + 2)
    return gain, math.sqrt((differ - (gain * count / (count + 2)) ** 2) / max(count, 1))
