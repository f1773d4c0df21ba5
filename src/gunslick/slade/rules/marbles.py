"""A colour's four marbles, side by side in one integer.

Each marble has a byte, which holds its hole counted from WAITING. A question is put to all four
at once, with no branch for the processor to guess wrong. The answer is a set of marbles: the top
bit of each byte for which it is true. Sets combine with `&`, `|` and `~`.

    holes                        54    12     0   WAITING
    marbles                    0x37    0D    01    00
    beyond(marbles, START)     0x80    80    00    00

One marble is a set of one. Only this module knows the layout.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from gunslick.core.rule import rule
from gunslick.slade.rules.state import MAX_MARBLES, WAITING

Marbles: TypeAlias = int
Which: TypeAlias = int

BYTE = 8
ONES = 0x01_01_01_01
EVERY = 0x80_80_80_80
LAST_BYTE = BYTE * (MAX_MARBLES - 1)
# Where the spare marbles of a smaller game lie: past the deepest jail, so that they count as
# jailed and never move, yet low enough that a spin cannot carry into the top bit.
SPARE = 110


def placed_on(holes: Sequence[int]) -> Marbles:
    padded = [*holes, *[SPARE] * (MAX_MARBLES - len(holes))]
    return int.from_bytes(bytes(hole - WAITING for hole in padded), "little")


def holes_of(marbles: Marbles) -> list[int]:
    """The holes, rearmost first."""
    holes = (byte + WAITING for byte in marbles.to_bytes(MAX_MARBLES, "little"))
    return sorted(hole for hole in holes if hole != SPARE)


def each(which: Which) -> Iterator[Which]:
    while which:
        yield first(which)
        which -= first(which)


@rule
def all_on(hole: int) -> Marbles:
    return (hole - WAITING) * ONES


@rule
def level(marbles: Marbles, others: Marbles) -> Which:
    """The marbles whose hole is that of their counterpart among the others."""
    return (EVERY - (marbles ^ others)) & EVERY


@rule
def ahead(marbles: Marbles, others: Marbles) -> Which:
    """The marbles that are further on than their counterpart among the others."""
    return (EVERY - ONES - others + marbles) & EVERY


@rule
def on(marbles: Marbles, hole: int) -> Which:
    return level(marbles, all_on(hole))


@rule
def beyond(marbles: Marbles, hole: int) -> Which:
    return ahead(marbles, all_on(hole))


@rule
def fellows(marbles: Marbles, places: int) -> Marbles:
    """The same marbles in another order. Places 1 to 3 pair each with each of the rest."""
    return (marbles >> BYTE * places | marbles << BYTE * (MAX_MARBLES - places)) & 0xFFFF_FFFF


@rule
def stepped(marbles: Marbles, which: Which, holes: int) -> Marbles:
    return marbles + (which >> 7) * holes


@rule
def put(marbles: Marbles, which: Which, places: Marbles) -> Marbles:
    """The marbles, with these taken to their counterparts' holes."""
    return marbles ^ (marbles ^ places) & (which >> 7) * 0xFF


@rule
def hole_of(marbles: Marbles, marble: Which) -> int:
    """WAITING if the set is empty."""
    return (put(0, marble, marbles) * ONES >> LAST_BYTE & 0xFF) + WAITING


@rule
def foremost_hole(marbles: Marbles, which: Which) -> int:
    """WAITING if the set is empty."""
    chosen, furthest = put(0, which, marbles), 0
    for index in range(MAX_MARBLES):
        furthest = max(furthest, chosen >> BYTE * index & 0xFF)
    return furthest + WAITING


@rule
def first(which: Which) -> Which:
    return which & -which


@rule
def count(which: Which) -> int:
    return (which >> 7) * ONES >> LAST_BYTE & 0xFF


@rule
def nth(which: Which, index: int) -> Which:
    """Counted from 0; empty if there are too few."""
    running_counts = (which >> 7) * ONES
    return first(ahead(running_counts, index * ONES))


@rule
def only_if(condition: bool, which: Which) -> Which:
    return which & -int(condition)
