"""What a search for a route works in: its notes on each corner, its heap and its result."""

from dataclasses import dataclass, field
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.pathfinding.errand import MAX_ERRANDS, Errand
from gunslick.showdown.pathfinding.lookouts import GOALS, Lookout, new_lookout
from gunslick.showdown.pathfinding.roads import MAX_CORNERS, MAX_LINKS, Roads
from gunslick.showdown.rules.geometry import Point

NO_ROUTE = 1 << 30  # longer than any route
GOAL = 0xFFFF  # stands for the goal among the corners
SETTLED = -1
MOST_IN_VIEW = 64
NOTES, NOTE = 509, 12  # routes remembered, a prime; and the integers for each


@dataclass(slots=True)
class Scout:
    """Room for a search, and the last route found. Each thread needs its own."""

    roads: Roads
    route: Annotated[list[Point], Capacity(MAX_CORNERS + 1)]  # without its start
    to_start: Annotated[list[int], Capacity(MAX_CORNERS)]  # a guess
    to_goal: Annotated[list[int], Capacity(MAX_CORNERS)]  # the shortest way known, or SETTLED
    onward: Annotated[list[int], Capacity(MAX_CORNERS)]
    # A binary heap of estimate << 32 | corner << 16 | the corner onward from it.
    heap: Annotated[list[int], Capacity(MAX_CORNERS + MAX_LINKS)]
    # In a small town.
    from_start: Lookout
    from_goals: Annotated[list[Lookout], Capacity(GOALS)]
    # In a big town: the search that last came to each corner, the last that could end there, and
    # the corners in view of the start and then of the goal.
    met_in: Annotated[list[int], Capacity(MAX_CORNERS)]
    ends_in: Annotated[list[int], Capacity(MAX_CORNERS)]
    in_view: Annotated[list[int], Capacity(2 * MOST_IN_VIEW)]
    searches: int = 0
    queued: int = 0
    stops: int = 0
    notes: Annotated[list[int], Capacity(NOTES * NOTE)] = field(
        default_factory=lambda: [0] * (NOTES * NOTE)
    )
    errand_count: int = 0
    errands: Annotated[list[Errand], Capacity(MAX_ERRANDS)] = field(
        default_factory=lambda: [Errand() for _ in range(MAX_ERRANDS)]
    )


def new_scout(roads: Roads) -> Scout:
    room = [0] * roads.corner_count
    return Scout(
        roads,
        route=[*room, 0],
        to_start=room[:],
        to_goal=room[:],
        onward=room[:],
        heap=room + roads.link_to,
        from_start=new_lookout(roads),
        from_goals=[new_lookout(roads) for _ in range(GOALS)],
        met_in=room[:],
        ends_in=room[:],
        in_view=[0] * (2 * MOST_IN_VIEW),
    )


@rule
def trace(scout: Scout, corner: int, start: Point, goal: Point) -> None:
    while corner != GOAL:
        if scout.roads.corners[corner] != start and scout.roads.corners[corner] != goal:
            add_stop(scout, scout.roads.corners[corner])
        corner = scout.onward[corner]
    add_stop(scout, goal)


@rule
def add_stop(scout: Scout, at: Point) -> None:
    scout.route[scout.stops] = at
    scout.stops += 1


@rule
def push(scout: Scout, to_goal: int, corner: int, onward: int) -> None:
    entry = (to_goal + scout.to_start[corner]) << 32 | corner << 16 | onward
    slot = scout.queued
    scout.queued += 1
    while slot and scout.heap[(slot - 1) >> 1] > entry:
        scout.heap[slot] = scout.heap[(slot - 1) >> 1]
        slot = (slot - 1) >> 1
    scout.heap[slot] = entry


@rule
def pop(scout: Scout) -> int:
    least = scout.heap[0]
    scout.queued -= 1
    entry, slot, child = scout.heap[scout.queued], 0, 1
    while child < scout.queued:
        if child + 1 < scout.queued and scout.heap[child + 1] < scout.heap[child]:
            child += 1
        if scout.heap[child] >= entry:
            break
        scout.heap[slot] = scout.heap[child]
        slot, child = child, 2 * child + 1
    scout.heap[slot] = entry
    return least
