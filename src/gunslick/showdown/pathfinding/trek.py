"""A route through a big town, in a time that depends on the route and not on the town.

Each end joins the roads at corners nearby. Weighted A* follows the signposts between them, and
then the route is pulled straight. It may be a little longer than the shortest.
"""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.roads import SIGNS, Roads
from gunslick.showdown.pathfinding.room import (
    GOAL,
    MOST_IN_VIEW,
    NO_ROUTE,
    SETTLED,
    Scout,
    pop,
    push,
    trace,
)
from gunslick.showdown.rules.geometry import Point, distance, touches, xy
from gunslick.showdown.rules.ground import (
    ANY_DISTANCE,
    CELLS_A_SIDE,
    NONE,
    THRESHOLD,
    Ground,
    clear,
    segment_met,
)

ENOUGH_IN_VIEW = 8
ENOUGH_LOOKS = 100  # once any corner is in view
MOST_LOOKS = 4_000  # a spot from which none of so many is in view is walled in
CLOSE_BY = 30  # tenths
HASTE = 8  # a guess of the way still to go is raised by one part in this many
MOST_PULLS = 100  # the rest of a long route is pulled straight when he comes to it


@rule
def trek(ground: Ground, scout: Scout, start: Point, goal: Point, kinds: int) -> int:
    """As `find_route`, where the straight way is blocked."""
    roads = scout.roads
    signs = roads.for_horses if kinds & THRESHOLD else 0
    starts = look_about(ground, scout, start, kinds, 0)
    ends = look_about(ground, scout, goal, kinds, starts) if starts else 0
    aim = way_in(scout, start, signs, starts, ends)
    if aim == NONE:
        return NO_ROUTE
    scout.searches += 1
    scout.queued = 0
    for slot in range(starts, ends):
        corner = scout.in_view[slot]
        if roads.signs[signs + corner * SIGNS] == roads.signs[signs + aim * SIGNS]:
            meet(scout, corner, start, aim, signs)
            offer(scout, corner, distance(roads.corners[corner], goal), GOAL)
    for slot in range(starts):
        meet(scout, scout.in_view[slot], start, aim, signs)
        scout.to_start[scout.in_view[slot]] = distance(roads.corners[scout.in_view[slot]], start)
        scout.ends_in[scout.in_view[slot]] = scout.searches
    while True:  # the aim is in the same district, so it will be reached
        corner = pop(scout) >> 16 & 0xFFFF
        to_goal = scout.to_goal[corner]
        if scout.ends_in[corner] == scout.searches:
            trace(scout, corner, start, goal)
            return pull_straight(ground, scout, start, kinds)
        if to_goal == SETTLED:
            continue
        scout.to_goal[corner] = SETTLED
        for link in range(roads.first_link[corner], roads.first_link[corner + 1]):
            other, length = roads.link_to[link], to_goal + roads.link_length[link]
            if scout.met_in[other] != scout.searches:
                meet(scout, other, start, aim, signs)
            if length < scout.to_goal[other] and not roads.link_crosses[link] & kinds:
                offer(scout, other, length, corner)


@rule
def look_about(ground: Ground, scout: Scout, at: Point, kinds: int, noted: int) -> int:
    """Adds corners to those in view, from ever wider squares of cells. Returns the new count."""
    roads, before = scout.roads, noted
    x, y = xy(at)
    column, row = x >> ground.cell_bits, y >> ground.cell_bits
    last_row = ground.height >> ground.cell_bits
    looks, in_the_way = 0, NONE
    for out in range(CELLS_A_SIDE):
        for down in range(max(row - out, 0), min(row + out, last_row) + 1):
            stride = 1 if abs(down - row) == out else 2 * out
            for across in range(column - out, column + out + 1, stride):
                if not 0 <= across < ground.columns:
                    continue
                cell = down * ground.columns + across
                for corner in range(roads.first_corner[cell], roads.first_corner[cell + 1]):
                    looks += 1
                    blocked = blocker(ground, at, roads.corners[corner], kinds, in_the_way)
                    if blocked != NONE:
                        in_the_way = blocked
                        continue
                    scout.in_view[noted] = corner
                    noted += 1
                    if noted == before + MOST_IN_VIEW:
                        return noted
        wanted = ENOUGH_IN_VIEW if looks < ENOUGH_LOOKS else 1 if looks < MOST_LOOKS else 0
        if out and noted - before >= wanted:
            break
    return noted


@rule
def blocker(ground: Ground, a: Point, b: Point, kinds: int, likely: int) -> int:
    """A segment between them, or NONE. One that is close to a is likely to hide much else."""
    ax, ay = xy(a)
    bx, by = xy(b)
    if likely != NONE and touches(ground.segments[likely], ax, ay, bx, by):
        return likely
    close = toward(a, b, CLOSE_BY)
    met = segment_met(ground, a, close, kinds, ANY_DISTANCE)
    if close == b or (met != NONE and touches(ground.segments[met], ax, ay, bx, by)):
        return met
    return segment_met(ground, a, b, kinds, ANY_DISTANCE)


@rule
def way_in(scout: Scout, start: Point, signs: int, starts: int, ends: int) -> int:
    """The nearest corner in view of the start that has a road to one in view of the goal."""
    roads, best, least = scout.roads, NONE, NO_ROUTE
    for slot in range(starts):
        corner = scout.in_view[slot]
        far, district = distance(start, roads.corners[corner]), roads.signs[signs + corner * SIGNS]
        for end in range(starts, ends if far < least else starts):
            if roads.signs[signs + scout.in_view[end] * SIGNS] == district:
                best, least = corner, far
                break
    return best


@rule
def meet(scout: Scout, corner: int, start: Point, aim: int, signs: int) -> None:
    """Begins this search's notes on a corner, unless it has some."""
    if scout.met_in[corner] != scout.searches:
        scout.met_in[corner], scout.to_goal[corner] = scout.searches, NO_ROUTE
        far = distance(scout.roads.corners[corner], start)
        far = max(far, least_way(scout.roads, signs + corner * SIGNS, signs + aim * SIGNS))
        scout.to_start[corner] = far + far // HASTE


@rule
def least_way(roads: Roads, signpost: int, other: int) -> int:
    least = 0
    for beacon in range(1, SIGNS):
        least = max(least, abs(roads.signs[signpost + beacon] - roads.signs[other + beacon]))
    return least


@rule
def offer(scout: Scout, corner: int, to_goal: int, onward: int) -> None:
    scout.to_goal[corner], scout.onward[corner] = to_goal, onward
    push(scout, to_goal, corner, onward)


@rule
def pull_straight(ground: Ground, scout: Scout, at: Point, kinds: int) -> int:
    """Drops the stops that can be passed by, in ever longer leaps. Returns the route's length."""
    last, length, pulls = scout.stops - 1, 0, 0
    scout.stops = stop = 0
    while stop <= last:
        leap = 1
        while leap and stop < last and pulls < MOST_PULLS:
            pulls += 1
            further = min(stop + leap, last)
            if clear(ground, at, scout.route[further], kinds):
                stop, leap = further, 2 * leap
            else:
                leap = 1 if leap > 1 else 0
        length += distance(at, scout.route[stop])
        at = scout.route[scout.stops] = scout.route[stop]
        scout.stops += 1
        stop += 1
    return length
