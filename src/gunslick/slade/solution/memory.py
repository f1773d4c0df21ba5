"""What solving takes of memory, and whether this machine has it."""

from contextlib import suppress
from pathlib import Path

import psutil

from gunslick.core.errors import GunslickError
from gunslick.slade.solution.table import shape
from gunslick.slade.state import SIX, Rules

COMPILER_BYTES = 250_000_000
BYTES_A_MOVE = 4
BYTES_A_CELL = 3 * 8  # an estimate and its two bounds
MOST_ROWS = 2**32 - 2  # the graph numbers them in 32 bits
# A container sees its host's memory, and is killed at its own limit.
CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def needed(rules: Rules) -> int:
    rows, columns = shape(rules)
    return COMPILER_BYTES + rows * (SIX * rules.marbles * BYTES_A_MOVE + columns * BYTES_A_CELL)


def free() -> int:
    limits: list[int] = [psutil.virtual_memory().available]
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # no such file, or "max"
            limits.append(int(Path(path).read_bytes()))
    return min(limits)


def check_room(rules: Rules) -> None:
    if needed(rules) > (room := free()):
        raise GunslickError(f"{estimate(rules)}, and {in_words(room)} is free")
    if shape(rules)[0] > MOST_ROWS:
        raise GunslickError(f"{estimate(rules)}; the solver stops at {MOST_ROWS:,} positions")


def estimate(rules: Rules) -> str:
    rows, size = shape(rules)[0], in_words(needed(rules))
    return f"This game has {rows:,} positions. Solving it takes about {size} of memory"


def in_words(size: int) -> str:
    return f"{size / 1e6:.0f} MB" if size < 1e9 else f"{size / 1e9:,.1f} GB"
