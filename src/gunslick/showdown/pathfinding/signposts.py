"""What lets a search in a big town go straight for its goal, or give up at once.

Beacons are the landmarks of the ALT method: two corners are at least as far apart as their ways to
any beacon differ.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from gunslick.showdown.pathfinding.roads import BEACONS


def signposts(corners: int, links: NDArray[np.int64], lengths: NDArray[np.int64]) -> list[int]:
    """As `Roads.signs` has them. Each link is given in both directions."""
    graph = csr_array((lengths.astype(float), (links[:, 0], links[:, 1])), (corners, corners))
    _, district = connected_components(graph, directed=False)

    def from_the_furthest(far: NDArray[np.float64]) -> NDArray[np.float64]:
        """The ways from each district's corner for which `far` is greatest."""
        order = np.lexsort((-far, district))
        beacons = order[np.unique(district[order], return_index=True)[1]]
        return np.asarray(dijkstra(graph, indices=beacons, min_only=True))

    ways = [from_the_furthest(from_the_furthest(np.zeros(corners)))]
    while len(ways) < BEACONS:
        ways.append(from_the_furthest(np.min(ways, axis=0)))
    signs: list[int] = np.column_stack([district, *ways]).astype(np.int64).ravel().tolist()
    return signs
