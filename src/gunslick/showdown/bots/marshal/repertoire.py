"""The plans that a side may have in a town. Their numbers come from playouts in the usual one."""

from collections.abc import Iterator
from dataclasses import replace

from gunslick.showdown.bots.aims import EAST, SOUTH
from gunslick.showdown.bots.marshal.plan import Menace, Plan, Stage
from gunslick.showdown.bots.tactics import scene_of_the_crime
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout, find_route
from gunslick.showdown.rules.geometry import Point, distance, ends_of, point, within, xy
from gunslick.showdown.rules.ground import (
    COVER,
    NONE,
    STOPS_HORSES,
    STOPS_MEN,
    Ground,
    clear,
    house_at,
    in_sight,
    on_table,
)
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town, has_gold

NEVER = 10**9  # more than any shot is worth
HANG_BACK = 3  # moves between a waiting gang and the gold's door
LONGEST_WAIT = 3  # bounds
LOOKOUTS = 3  # behind cover
BEHIND = 4  # tenths from it
RING = tuple(zip(EAST, SOUTH, strict=True))

GANG = Plan(
    menace=Menace(rider=300, thief=200, armed=30, down=30, lawman=30, guard=200),
    busy=3_000,
    all_in=NEVER,
)
BRAWLERS = replace(GANG, menace=replace(GANG.menace, armed=200), busy=6_000)
LAW = Plan(
    until=Stage.OUTDOORS,
    menace=Menace(rider=300, thief=100, armed=30, unarmed=60, per_wound=40),
    from_post=1_500,
    afield=4_000,
    all_in=9_000,
)


def repertoire(town: Town, scout: Scout, opening: State, side: int) -> list[Plan]:
    """Few enough to be told apart by a few thousand playouts. All are about the gold."""
    if not has_gold(town):
        return []
    door = scene_of_the_crime(town, scout, opening)
    if side == town.gangs:
        posts = [*_lookouts(town, door), town.way_out]
        return [replace(LAW, afield=0), *(replace(LAW, post=post) for post in posts)]
    post, patience = _on_the_way_out(town, scout, door), min(LONGEST_WAIT, town.bounds // 3)
    gang, brawlers = (replace(plan, post=post, patience=patience) for plan in (GANG, BRAWLERS))
    return [
        BRAWLERS,
        brawlers,
        replace(brawlers, until=Stage.OUTDOORS, draw_at=Stage.MOVED),
        replace(gang, until=Stage.OUTDOORS, draw_at=Stage.MOVED, ambush=True),
        replace(gang, until=Stage.RIDDEN, draw_at=Stage.MOVED, ambush=True),
    ]


def _on_the_way_out(town: Town, scout: Scout, door: Point) -> Point:
    if find_route(town.ground, scout, door, town.way_out, STOPS_HORSES) == NO_ROUTE:
        return town.way_out
    at, left = door, HANG_BACK * town.walk
    for stop in scout.route[: scout.stops]:
        if distance(at, stop) > left:
            return toward(at, stop, left)
        at, left = stop, left - distance(at, stop)
    return at


def _lookouts(town: Town, door: Point) -> list[Point]:
    """Behind the cover that is nearest to the door, and a move from it where a thief sees least."""
    ground = town.ground

    def usable(spots: Iterator[tuple[int, int]]) -> list[Point]:
        on_it = (point(x, y) for x, y in spots if on_table(ground, x, y))
        near = (spot for spot in on_it if within(spot, door, 2 * town.walk))
        return [
            at for at in near if house_at(ground, at) == NONE and clear(ground, at, at, STOPS_MEN)
        ]

    covered = sorted(usable(_by_cover(ground)), key=lambda spot: distance(spot, door))
    x, y = xy(door)
    ring = usable((x + east * town.walk // 2, y + south * town.walk // 2) for east, south in RING)
    ring.sort(key=lambda spot: (in_sight(ground, spot, town.gold), distance(spot, town.gold)))
    return [*covered[:LOOKOUTS], *ring[:1]]


def _by_cover(ground: Ground) -> Iterator[tuple[int, int]]:
    """On either side of the middle of each window, fence and trough."""
    for cover in (segment for segment in ground.segments if segment.kind == COVER):
        length = max(1, distance(*ends_of(cover)))
        for step in (BEHIND, -BEHIND):
            yield (
                (cover.x1 + cover.x2) // 2 + round(step * (cover.y2 - cover.y1) / length),
                (cover.y1 + cover.y2) // 2 - round(step * (cover.x2 - cover.x1) / length),
            )
