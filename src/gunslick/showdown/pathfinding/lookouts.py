"""What a scout knows of a small town's corners from one spot.

A man tries many routes from where he stands, and everybody makes for the same few goals.
"""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.pathfinding.roads import ALL_PAIRS_UP_TO, Roads
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import Ground, clear

GOALS = 31  # a prime; each goal has one place, which it shares with others


@dataclass(slots=True)
class Lookout:
    at: Point
    farthest: int
    ranges: Annotated[list[int], Capacity(ALL_PAIRS_UP_TO)]  # as the crow flies
    # For each corner, a bit for each set of kinds that its line has been tested against.
    open: Annotated[list[int], Capacity(ALL_PAIRS_UP_TO)]
    shut: Annotated[list[int], Capacity(ALL_PAIRS_UP_TO)]


def new_lookout(roads: Roads) -> Lookout:
    room = [] if roads.big else [0] * roads.corner_count
    return Lookout(NOWHERE, 0, room, room[:], room[:])


@rule
def move_to(roads: Roads, lookout: Lookout, at: Point) -> None:
    if lookout.at == at:
        return
    corners, farthest = roads.corners, 0
    for corner in range(roads.corner_count):
        length = distance(corners[corner], at)
        lookout.ranges[corner], lookout.open[corner], lookout.shut[corner] = length, 0, 0
        if length > farthest:
            farthest = length
    lookout.at, lookout.farthest = at, farthest


@rule
def sees(ground: Ground, roads: Roads, lookout: Lookout, corner: int, kinds: int) -> bool:
    if not (lookout.open[corner] | lookout.shut[corner]) >> kinds & 1:
        if clear(ground, lookout.at, roads.corners[corner], kinds):
            lookout.open[corner] |= 1 << kinds
        else:
            lookout.shut[corner] |= 1 << kinds
    return lookout.open[corner] >> kinds & 1 == 1
