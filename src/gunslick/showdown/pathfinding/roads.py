"""The corners of a town and the clear lines between them."""

from dataclasses import dataclass, field
from typing import Annotated

from gunslick.core.rule import Capacity
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import CELLS_A_SIDE

MAX_CORNERS = 50_000
MAX_LINKS = 1_000_000
ALL_PAIRS_UP_TO = 250  # corners
BEACONS = 4
SIGNS = 1 + BEACONS  # figures on a signpost


@dataclass(slots=True)
class Roads:
    """The links from corner n are those from first_link[n] up to first_link[n + 1]."""

    corner_count: int
    corners: Annotated[list[Point], Capacity(MAX_CORNERS)]
    first_link: Annotated[list[int], Capacity(MAX_CORNERS + 1)]
    link_to: Annotated[list[int], Capacity(MAX_LINKS)]
    link_length: Annotated[list[int], Capacity(MAX_LINKS)]
    link_crosses: Annotated[list[int], Capacity(MAX_LINKS)]  # THRESHOLD or 0
    # In a big town a corner is linked only to its neighbours. The rest is for such towns.
    big: bool = False
    # The corners in the ground's cell n are those from first_corner[n] up to first_corner[n + 1].
    first_corner: Annotated[list[int], Capacity(CELLS_A_SIDE**2 + 1)] = field(default_factory=list)
    # A signpost for each corner: the number of its district, which no road leaves, and the way
    # from it to each of that district's beacons. Horses' signposts begin at `for_horses`.
    signs: Annotated[list[int], Capacity(2 * MAX_CORNERS * SIGNS)] = field(default_factory=list)
    for_horses: int = 0
