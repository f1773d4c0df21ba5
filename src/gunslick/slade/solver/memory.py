"""What solving takes of memory, and whether this machine has it."""

from gunslick.core.errors import GunslickError
from gunslick.core.memory import free, in_words
from gunslick.slade.rules.state import SIX, Rules
from gunslick.slade.solver.table import shape

COMPILER_BYTES = 250_000_000
BYTES_A_MOVE = 4
BYTES_A_CELL = 3 * 8  # an estimate and its two bounds
MOST_ROWS = 2**32 - 2  # the graph numbers them in 32 bits


def needed(rules: Rules) -> int:
    rows, columns = shape(rules)
    return COMPILER_BYTES + rows * (SIX * rules.marbles * BYTES_A_MOVE + columns * BYTES_A_CELL)


def check_room(rules: Rules) -> None:
    if needed(rules) > (room := free()):
        raise GunslickError(f"{estimate(rules)}, and {in_words(room)} is free")
    if shape(rules)[0] > MOST_ROWS:
        raise GunslickError(f"{estimate(rules)}; the solver stops at {MOST_ROWS:,} positions")


def estimate(rules: Rules) -> str:
    rows, size = shape(rules)[0], in_words(needed(rules))
    return f"This game has {rows:,} positions. Solving it takes about {size} of memory"
