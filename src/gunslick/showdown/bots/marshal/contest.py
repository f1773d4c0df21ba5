"""Sharing playouts out among lines of play, and telling a better line from a luckier one."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Wins: TypeAlias = NDArray[np.bool_]  # for each playout


def sift(
    play: Callable[[int, range], Wins], lines: int, playouts: int, keep: int
) -> dict[int, Wins]:
    """Successive halving: each round drops the worse half of the lines, until `keep` are left.

    Candidate 0 is never dropped. Returns those left, best first, with their wins.
    """
    wins = {line: np.zeros(0, np.bool_) for line in range(lines)}
    rounds = max(1, math.ceil(math.log2(lines / keep)))
    for rounds_left in range(rounds, 0, -1):
        each, played = playouts // rounds_left // len(wins), len(wins[0])
        playouts -= each * len(wins)
        for line in wins:
            wins[line] = np.append(wins[line], play(line, range(played, played + each)))
        ranked = sorted(wins, key=lambda line: -int(wins[line].sum()))
        rivals = [line for line in ranked if line != 0][: max(keep, -(-len(wins) // 2)) - 1]
        wins = {line: wins[line] for line in ranked if line == 0 or line in rivals}
    return wins


def lead(one: Wins, other: Wins) -> tuple[float, float]:
    """How much more often one wins in the same playouts, and the standard error of that.

    One disagreement each way is added for the error: to have seen none does not rule them out.
    """
    count = len(one)
    gain = (int(one.sum()) - int(other.sum())) / max(count, 1)
    differ = (int((one != other).sum()) + 2) / (count + 2)
    return gain, math.sqrt((differ - (gain * count / (count + 2)) ** 2) / max(count, 1))
