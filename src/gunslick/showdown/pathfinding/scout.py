"""The shortest route between two points, by A* over the roads."""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.lookouts import GOALS, Lookout, move_to, sees
from gunslick.showdown.pathfinding.memory import UNKNOWN, recall, remember
from gunslick.showdown.pathfinding.room import (
    GOAL,
    NO_ROUTE,
    SETTLED,
    Scout,
    add_stop,
    new_scout,
    pop,
    push,
    trace,
)
from gunslick.showdown.pathfinding.trek import trek
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import Ground, clear

__all__ = ["NO_ROUTE", "Scout", "find_route", "new_scout"]

FIRST_DETOUR = 15  # tenths


@rule
def find_route(ground: Ground, scout: Scout, start: Point, goal: Point, kinds: int) -> int:
    """Leaves the route in the scout, and returns its length or NO_ROUTE."""
    length = recall(scout, start, goal, kinds)
    if length != UNKNOWN:
        return length
    scout.stops = 0
    if clear(ground, start, goal, kinds):
        add_stop(scout, goal)
        return distance(start, goal)
    if scout.roads.big:
        length = trek(ground, scout, start, goal, kinds)
    else:
        length = search(ground, scout, start, goal, kinds)
    remember(scout, start, goal, kinds, length)
    return length


@rule
def search(ground: Ground, scout: Scout, start: Point, goal: Point, kinds: int) -> int:
    """It runs from the goal.

    Whether a corner can be seen from either end is the costly question, so it is asked only of
    the corners that come out of the heap.
    """
    roads, there = scout.roads, scout.from_goals[goal % GOALS]
    take_bearings(scout, start)
    move_to(roads, there, goal)
    longest = scout.from_start.farthest + there.farthest
    tried, detour = 0, FIRST_DETOUR
    while scout.queued or tried < longest:
        # Most corners are far out of the way, so they are queued only when nothing shorter is.
        if tried < longest and (scout.queued == 0 or scout.heap[0] >> 32 > tried):
            queue_corners(scout, there, tried, distance(start, goal) + detour, kinds)
            tried, detour = distance(start, goal) + detour, 3 * detour
            continue
        entry = pop(scout)
        length, corner, onward = entry >> 32, entry >> 16 & 0xFFFF, entry & 0xFFFF
        if scout.to_goal[corner] == SETTLED:
            continue
        if onward == GOAL and not sees(ground, roads, there, corner, kinds):
            continue
        scout.to_goal[corner], scout.onward[corner] = SETTLED, onward
        if sees(ground, roads, scout.from_start, corner, kinds):
            trace(scout, corner, start, goal)
            return length
        follow_links(scout, corner, length - scout.to_start[corner], kinds)
    return NO_ROUTE


@rule
def take_bearings(scout: Scout, start: Point) -> None:
    if scout.from_start.at != start:
        move_to(scout.roads, scout.from_start, start)
        for corner in range(scout.roads.corner_count):
            scout.to_start[corner] = scout.from_start.ranges[corner]
    scout.queued = 0
    for corner in range(scout.roads.corner_count):
        scout.to_goal[corner] = NO_ROUTE


@rule
def queue_corners(scout: Scout, there: Lookout, over: int, up_to: int, kinds: int) -> None:
    """Each as the last turn before the goal, if the way by it is of such a length."""
    to_start, ranges = scout.to_start, there.ranges
    for corner in range(scout.roads.corner_count):
        if (
            over < to_start[corner] + ranges[corner] <= up_to
            and not there.shut[corner] >> kinds & 1
        ):
            push(scout, ranges[corner], corner, GOAL)


@rule
def follow_links(scout: Scout, corner: int, to_goal: int, kinds: int) -> None:
    roads, known = scout.roads, scout.to_goal
    link_to, link_length = roads.link_to, roads.link_length
    for link in range(roads.first_link[corner], roads.first_link[corner + 1]):
        other, length = link_to[link], to_goal + link_length[link]
        if length < known[other] and not roads.link_crosses[link] & kinds:
            known[other] = length
            push(scout, length, other, corner)
