"""The shortest route between two points, by A* over the roads."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.routes.roads import MAX_CORNERS, MAX_LINKS, Roads
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import Ground, clear

NO_ROUTE = 1 << 30  # longer than any route
GOAL = 0xFFFF  # stands for the goal among the corners
SETTLED = -1
FIRST_DETOUR = 15  # tenths


@dataclass(slots=True)
class Scout:
    """Room for a search, and the last route found. Each thread needs its own."""

    roads: Roads
    route: Annotated[list[Point], Capacity(MAX_CORNERS + 1)]  # without its start
    to_start: Annotated[list[int], Capacity(MAX_CORNERS)]  # as the crow flies
    by_way_of: Annotated[list[int], Capacity(MAX_CORNERS)]  # from start to goal, likewise
    to_goal: Annotated[list[int], Capacity(MAX_CORNERS)]  # the shortest way known, or SETTLED
    onward: Annotated[list[int], Capacity(MAX_CORNERS)]
    # A binary heap of estimate << 32 | corner << 16 | the corner onward from it.
    heap: Annotated[list[int], Capacity(MAX_CORNERS + MAX_LINKS)]
    queued: int = 0
    stops: int = 0
    # The last doorstep found, and the way that it lies on.
    doorstep: Point = NOWHERE
    door_from: Point = NOWHERE
    door_to: Point = NOWHERE


def new_scout(roads: Roads) -> Scout:
    room = [0] * roads.corner_count
    return Scout(roads, [*room, 0], room[:], room[:], room[:], room[:], room + roads.link_to)


@rule
def find_route(ground: Ground, scout: Scout, start: Point, goal: Point, kinds: int) -> int:
    """Leaves the route in the scout, and returns its length or NO_ROUTE.

    The search runs from the goal. Whether a corner can be seen from either end is the costly
    question, so it is asked only of the corners that come out of the heap.
    """
    scout.stops = 0
    if clear(ground, start, goal, kinds):
        add_stop(scout, goal)
        return distance(start, goal)
    roads, longest = scout.roads, take_bearings(scout, start, goal)
    tried, detour = 0, FIRST_DETOUR
    while scout.queued or tried < longest:
        # Most corners are far out of the way, so they are queued only when nothing shorter is.
        if tried < longest and (scout.queued == 0 or scout.heap[0] >> 32 > tried):
            queue_corners(scout, tried, distance(start, goal) + detour)
            tried, detour = distance(start, goal) + detour, 3 * detour
            continue
        entry = pop(scout)
        length, corner, onward = entry >> 32, entry >> 16 & 0xFFFF, entry & 0xFFFF
        if scout.to_goal[corner] == SETTLED:
            continue
        if onward == GOAL and not clear(ground, roads.corners[corner], goal, kinds):
            continue
        scout.to_goal[corner], scout.onward[corner] = SETTLED, onward
        if clear(ground, start, roads.corners[corner], kinds):
            trace(scout, corner, start, goal)
            return length
        follow_links(scout, corner, length - scout.to_start[corner], kinds)
    return NO_ROUTE


@rule
def take_bearings(scout: Scout, start: Point, goal: Point) -> int:
    """Ready for a search. Returns the longest way by one corner, as the crow flies."""
    scout.queued = longest = 0
    for corner in range(scout.roads.corner_count):
        at = scout.roads.corners[corner]
        scout.to_start[corner] = distance(at, start)
        scout.by_way_of[corner] = scout.to_start[corner] + distance(at, goal)
        scout.to_goal[corner] = NO_ROUTE
        longest = max(longest, scout.by_way_of[corner])
    return longest


@rule
def queue_corners(scout: Scout, over: int, up_to: int) -> None:
    """Each as the last turn before the goal, if the way by it is of such a length."""
    for corner in range(scout.roads.corner_count):
        if over < scout.by_way_of[corner] <= up_to:
            push(scout, scout.by_way_of[corner] - scout.to_start[corner], corner, GOAL)


@rule
def follow_links(scout: Scout, corner: int, to_goal: int, kinds: int) -> None:
    roads = scout.roads
    for link in range(roads.first_link[corner], roads.first_link[corner + 1]):
        other, length = roads.link_to[link], to_goal + roads.link_length[link]
        if length < scout.to_goal[other] and not roads.link_crosses[link] & kinds:
            scout.to_goal[other] = length
            push(scout, length, other, corner)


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
