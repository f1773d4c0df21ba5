"""Where on a map a game can be had: one piece of open ground, and the walking distances in it.

The ground is a grid with a cell for each tenth of an inch, indexed by x and then y.
"""

from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage, sparse

from gunslick.core.errors import BadScenario
from gunslick.showdown.pathfinding.survey import CLEARANCE
from gunslick.showdown.workshop.maps.segments import Segments
from gunslick.showdown.workshop.maps.tracing import Tracing

WIDEST = 600  # tenths; on a larger table the game keeps to a part of it
LEAST_CELLS = 9  # as in a closed room of one inch
WALLED_IN = 3  # times the worth of the ground outside, which on a dungeon's map is solid rock

Cells = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Labels = NDArray[np.int32]
Pair = tuple[int, int]


class Arena:
    """Its spots are known by number. The gaps between them are wide enough for the bots."""

    def __init__(self, cells: Cells, indoors: Cells, corner: Pair, table: Pair) -> None:
        self._cells, self.table = cells, table
        self.spots = np.argwhere(cells) + corner
        self.indoors = indoors[cells]
        self.from_the_edge = np.minimum(self.spots, table - self.spots).min(axis=1)
        # Half the side of the largest square about each spot that is all open ground.
        self.room = ndimage.distance_transform_cdt(np.pad(cells, 1))[1:-1, 1:-1][cells]

    def walk_from(self, spot: int) -> Numbers:
        return np.asarray(sparse.csgraph.dijkstra(self._steps, directed=False, indices=[spot])[0])

    def crow_flies(self, spot: int) -> Numbers:
        return np.asarray(np.hypot(*(self.spots - self.spots[spot]).T))

    @cached_property
    def _steps(self) -> "sparse.csr_array[np.float64]":
        number = np.full(np.add(self._cells.shape, 2), -1)
        number[1:-1, 1:-1][self._cells] = np.arange(len(self.spots))
        x, y = np.nonzero(number >= 0)
        ways = np.array([(1, 0), (0, 1), (1, 1), (1, -1)])
        to = number[x + ways[:, :1], y + ways[:, 1:]]
        way, start = np.nonzero(to >= 0)
        steps = (np.hypot(*ways.T)[way], (start, to[way, start]))
        return sparse.csr_array(steps, shape=(len(x), len(x)))


def choose_arena(tracing: Tracing, table: Pair) -> Arena:
    """The piece of ground with the most room and the most doors."""
    open_ground = _clear_of(tracing.solid, table)
    doors = tracing.doors.mean(axis=1).round().astype(int)

    def piece(corner: Pair) -> tuple[int, Cells, Pair]:
        return *_best_piece(_part(open_ground, corner), doors - corner), corner

    worth, cells, corner = max(map(piece, _corners(table)), key=lambda piece: piece[0])
    if not worth:
        raise BadScenario("The walls leave no room for a gunfight; give a larger size for a square")
    doors_shut = _clear_of(np.concatenate([tracing.solid, tracing.doors]), table)
    rooms = _pieces(_part(doors_shut, corner))
    return Arena(cells, _walled_in(rooms)[rooms], corner, table)


def _clear_of(segments: Segments, table: Pair) -> Cells:
    sheet = Image.new("1", (table[0] + 1, table[1] + 1), 1)
    pen = ImageDraw.Draw(sheet)
    for segment in segments.reshape(-1, 4).tolist():
        pen.line(segment, fill=0)
    near = np.hypot(*np.mgrid[-CLEARANCE : CLEARANCE + 1, -CLEARANCE : CLEARANCE + 1]) <= CLEARANCE
    return np.asarray(ndimage.binary_erosion(np.asarray(sheet).T, near, border_value=1))


def _corners(table: Pair) -> list[Pair]:
    """Of the parts that are tried. They overlap, and those along the near edge come first."""
    across, down = (
        np.linspace(0, max(0, side - WIDEST), -(-2 * side // WIDEST) - 1 or 1, dtype=int).tolist()
        for side in table
    )
    return [(x, y) for y, x in product(reversed(down), across)]


def _part(cells: Cells, corner: Pair) -> Cells:
    x, y = corner
    return cells[x : x + WIDEST + 1, y : y + WIDEST + 1]


def _pieces(cells: Cells) -> Labels:
    """A number for each cell, the same all over one piece; 0 is too near a wall."""
    return np.asarray(ndimage.label(cells)[0])


def _walled_in(pieces: Labels) -> Cells:
    """For each piece, whether it keeps away from the rim."""
    rim = np.concatenate([[0], pieces[[0, -1]].ravel(), pieces[:, [0, -1]].ravel()])
    return ~np.isin(np.arange(pieces.max() + 1), rim)


def _best_piece(cells: Cells, doors: NDArray[np.int64]) -> tuple[int, Cells]:
    pieces = _pieces(cells)
    area = np.bincount(pieces.ravel())
    doors = doors[((doors >= 0) & (doors < cells.shape)).all(axis=1)]
    worth = area * (1 + np.bincount(pieces[tuple(doors.T)], minlength=len(area)))
    worth[_walled_in(pieces)] *= WALLED_IN
    worth[area < LEAST_CELLS] = worth[0] = 0
    return int(worth.max()), pieces == worth.argmax()
