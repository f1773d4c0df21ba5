"""Where on a map a game can be had: one piece of open ground, and the walking distances in it.

The ground is a grid with a cell for each tenth of an inch. Spots are (x, y), and so are indices.
"""

from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage, sparse

from gunslick.core.errors import BadScenario
from gunslick.showdown.routes.survey import CLEARANCE
from gunslick.workshop.maps.tracing import Tracing

WIDEST = 600  # tenths; on a larger table the game keeps to a part of it
LEAST_CELLS = 150
INDOORS = 3  # times the worth of open ground, which on a dungeon's map is solid rock

Cells = NDArray[np.bool_]
Numbers = NDArray[np.float64]


class Site:
    """Every spot of it can be reached from every other, by gaps wide enough for the bots."""

    def __init__(self, cells: Cells, corner: tuple[int, int], table: tuple[int, int]) -> None:
        self._cells = cells
        self.spots = np.argwhere(cells) + corner
        self.from_the_edge = np.minimum(self.spots, table - self.spots).min(axis=1)
        # Half the side of the largest square about each spot that is all open ground.
        self.room = ndimage.distance_transform_cdt(np.pad(cells, 1))[1:-1, 1:-1][cells]

    def walk_from(self, spot: int) -> Numbers:
        return np.asarray(sparse.csgraph.dijkstra(self._steps, directed=False, indices=spot))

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


def choose_site(tracing: Tracing, table: tuple[int, int]) -> Site:
    """The piece with the most ground and the most doors."""
    sheet = Image.new("1", (table[0] + 1, table[1] + 1), 1)
    pen = ImageDraw.Draw(sheet)
    for segment in tracing.solid.reshape(-1, 4).tolist():
        pen.line(segment, fill=0)
    unwalled = np.asarray(sheet).T
    doors = tracing.doors.mean(axis=1).round().astype(int)
    starts = [
        np.linspace(0, max(0, side - WIDEST), 1 + 2 * (side // WIDEST), dtype=int) for side in table
    ]
    corners = product(*(sorted(set(some.tolist())) for some in starts))
    pieces = ((*_best_piece(unwalled, corner, doors), corner) for corner in corners)
    _, cells, corner = max(pieces, key=lambda piece: piece[0])
    if cells.sum() < LEAST_CELLS:
        raise BadScenario("The walls leave no room for a gunfight; give a larger size for a square")
    return Site(cells, corner, table)


def _best_piece(
    unwalled: Cells, corner: tuple[int, int], doors: NDArray[np.int64]
) -> tuple[float, Cells]:
    x, y = corner
    part = unwalled[x : x + WIDEST + 1, y : y + WIDEST + 1]
    arms = np.hypot(*np.mgrid[-CLEARANCE : CLEARANCE + 1, -CLEARANCE : CLEARANCE + 1]) <= CLEARANCE
    labels, count = ndimage.label(ndimage.binary_erosion(part, arms, border_value=1))
    area = np.bincount(labels.ravel())
    doors = doors - corner
    doors = doors[((doors >= 0) & (doors < part.shape)).all(axis=1)]
    worth = area * (1 + np.bincount(labels[tuple(doors.T)], minlength=count + 1))
    at_the_rim = np.concatenate([labels[[0, -1]].ravel(), labels[:, [0, -1]].ravel()])
    worth[np.setdiff1d(np.arange(count + 1), at_the_rim)] *= INDOORS
    worth[area < LEAST_CELLS] = worth[0] = 0
    return worth.max(), (labels == worth.argmax()) & (worth.max() > 0)
