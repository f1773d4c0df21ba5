"""Which of many lines come too near a segment. It looks them up in the ground's own grid."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gunslick.showdown.pathfinding.shapes import Numbers, as_rows, spread
from gunslick.showdown.rules.ground import Ground

# Links keep this far from segments, so that a stop part of the way along one, rounded to a
# tenth, is still clear. The sums below rely on its being less than a tenth.
MARGIN = 0.9
PAIRS_AT_ONCE = 50_000  # of a line and a segment; more would not stay in the processor's cache


class Clearance:
    def __init__(self, ground: Ground, kinds: int) -> None:
        self._ground = ground
        segments, index = as_rows(ground.segments), np.array(ground.index, np.int64)
        wanted = segments[index, 4] & kinds != 0
        self._listed = np.ascontiguousarray(segments[index[wanted], :4].T)
        self._cell_start = np.concatenate([[0], np.cumsum(wanted)])[ground.cell_start]

    def too_near(self, a: Numbers, b: Numbers) -> NDArray[np.bool_]:
        """For lines from each row of a to that of b, which may be the same spot."""
        lines, near = _downward(a, b), np.zeros(len(a), bool)
        for going, first, last in self._rows(lines, near):
            for some in _batches(last - first):
                line, entry = spread(first[some], last[some])
                line = going[line + some.start]
                near[line[_meet(lines.take(line, 1), self._listed.take(entry, 1))]] = True
        return near

    def tests(self, a: Numbers, b: Numbers) -> Numbers:
        """How many segments each line is held against, if it meets none."""
        tests = np.zeros(len(a), np.int64)
        for going, first, last in self._rows(_downward(a, b), np.zeros(len(a), bool)):
            tests[going] += last - first
        return tests

    def _rows(
        self, lines: Numbers, done: NDArray[np.bool_]
    ) -> Iterator[tuple[Numbers, Numbers, Numbers]]:
        """All go down the grid together: those not yet done, and the range listed beside each."""
        ground, bits = self._ground, self._ground.cell_bits
        going, row = np.arange(len(done)), np.maximum(lines[1] - 1, 0) >> bits
        while len(going):
            own = lines[:, going]
            left, right = _extent(own, (row << bits) - 1, ((row + 1) << bits) + 1)
            cells = row * ground.columns
            first = self._cell_start[cells + (np.maximum(left - 1, 0) >> bits)]
            last = self._cell_start[cells + (np.minimum(right + 1, ground.width) >> bits) + 1]
            yield going, first, last
            more = ~done[going] & (row < np.minimum(own[3] + 1, ground.height) >> bits)
            going, row = going[more], row[more] + 1


def _downward(a: Numbers, b: Numbers) -> Numbers:
    """Rows of x1, y1, x2 and y2, with a column for each line."""
    lines = np.where(a[:, 1:] <= b[:, 1:], np.hstack([a, b]), np.hstack([b, a]))
    return np.ascontiguousarray(lines.T)


def _extent(lines: Numbers, top: Numbers, bottom: Numbers) -> tuple[Numbers, Numbers]:
    """From left to right, of what each line has between these heights."""
    x1, y1, x2, y2 = lines
    drop = np.maximum(y2 - y1, 1)
    enters = np.where(top <= y1, x1, x1 + (x2 - x1) * (top - y1) // drop)
    leaves = np.where(bottom >= y2, x2, x1 + (x2 - x1) * (bottom - y1) // drop)
    return np.minimum(enters, leaves), np.maximum(enters, leaves) + 1


def _batches(sizes: Numbers) -> Iterator[slice]:
    cuts = np.flatnonzero(np.diff(np.cumsum(sizes) // PAIRS_AT_ONCE)) + 1
    return (slice(*ends) for ends in pairwise([0, *cuts.tolist(), len(sizes)]))


def _meet(lines: Numbers, segments: Numbers) -> Numbers:
    """The numbers of the pairs that cross, or of which one has an end too near the other."""
    # Most lines lie well to one side of their segment.
    sides, slack = _sides(segments, lines)
    likely = np.flatnonzero((sides.min(axis=0) <= slack) & (sides.max(axis=0) >= -slack))
    lines, segments = lines.take(likely, 1), segments.take(likely, 1)
    crossed, grazed = np.ones(len(likely), bool), np.zeros(len(likely), bool)
    for one, other in ((lines, segments), (segments, lines)):
        sides, slack = _sides(one, other)
        across, down = one[2:] - one[:2]
        along = across * (other[::2] - one[0]) + down * (other[1::2] - one[1])
        beside = (along >= 0) & (along <= across * across + down * down)
        crossed &= sides[0] * sides[1] < 0
        grazed |= (beside & (np.abs(sides) < slack)).any(axis=0)
    return likely[crossed | grazed]


def _sides(one: Numbers, other: Numbers) -> tuple[Numbers, NDArray[np.float64]]:
    """How far both ends of the other lie from one's line, and the margin, each times its length."""
    across, down = one[2:] - one[:2]
    sides = across * (other[1::2] - one[1]) - down * (other[::2] - one[0])
    return sides, MARGIN * np.sqrt(across * across + down * down)
