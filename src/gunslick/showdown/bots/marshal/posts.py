"""The spots at which a side might bide its time in a town."""

from collections.abc import Iterable, Iterator

from gunslick.showdown.bots.aims import EAST, SOUTH
from gunslick.showdown.pathfinding.doors import doorstep
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout, find_route
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance, ends_of, point, within, xy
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
from gunslick.showdown.rules.town import Town, has_gold

LOOKOUTS = 3  # behind cover
BEHIND = 4  # tenths from it
LANDMARKS = 6  # of a game for goals
RING = tuple(zip(EAST, SOUTH, strict=True))


def posts(town: Town, scout: Scout) -> list[Point]:
    """NOWHERE is among them: it means to stay where one is."""
    if not has_gold(town):
        return list(dict.fromkeys([NOWHERE, *_for_goals(town)]))
    door = golds_door(town, scout)
    way = [on_the_way_out(town, scout, moves) for moves in (0, 1, 2, 3, 5)]
    cover = (_cover_near(town, spot)[:1] for spot in way[3:])
    spots = [NOWHERE, *way, town.way_out, *lookouts(town, door), *(at for c in cover for at in c)]
    return list(dict.fromkeys(spots))


def golds_door(town: Town, scout: Scout) -> Point:
    door = doorstep(town.ground, scout, town.way_out, town.gold)
    return town.gold if door == NOWHERE else door


def on_the_way_out(town: Town, scout: Scout, moves: int) -> Point:
    """So far from the gold's door."""
    at, left = golds_door(town, scout), moves * town.walk
    if find_route(town.ground, scout, at, town.way_out, STOPS_HORSES) == NO_ROUTE:
        return town.way_out
    for stop in scout.route[: scout.stops]:
        if distance(at, stop) > left:
            return toward(at, stop, left)
        at, left = stop, left - distance(at, stop)
    return at


def lookouts(town: Town, door: Point) -> list[Point]:
    """Behind the cover that is nearest to the door, and a move from it where a thief sees least."""
    x, y = xy(door)
    around = ((x + east * town.walk // 2, y + south * town.walk // 2) for east, south in RING)
    ring = _outdoors(town, around, door)
    ring.sort(key=lambda at: (in_sight(town.ground, at, town.gold), distance(at, town.gold)))
    return [*_cover_near(town, door)[:LOOKOUTS], *ring[:1]]


def _for_goals(town: Town) -> Iterator[Point]:
    """What is at stake, the middle of it all, and cover near to these."""
    prizes = [piece.start for piece in sorted(town.loot, key=lambda piece: -piece.value)]
    prizes += [man.start for man in town.profiles if man.captive]
    zones = [goal.spot for goal in town.goals if goal.zone != NONE]
    marks = [at for at in dict.fromkeys([*prizes[:3], *zones]) if at != NOWHERE][:LANDMARKS]
    starts = [man.start for man in town.profiles if man.start != NOWHERE]
    xs, ys = zip(*map(xy, [*marks, *starts] or [point(0, 0)]), strict=True)
    middle = point(sum(xs) // len(xs), sum(ys) // len(ys))
    yield from marks
    yield from _outdoors(town, [xy(middle)], middle)
    yield from _cover_near(town, middle)[: LOOKOUTS + 1]
    for mark in marks[:LOOKOUTS]:
        yield from _cover_near(town, mark)[:1]


def _cover_near(town: Town, spot: Point) -> list[Point]:
    return sorted(_outdoors(town, _by_cover(town.ground), spot), key=lambda at: distance(at, spot))


def _outdoors(town: Town, spots: Iterable[tuple[int, int]], near: Point) -> list[Point]:
    """Those within two moves on which a man can stand."""
    ground = town.ground
    on_it = (point(x, y) for x, y in spots if on_table(ground, x, y))
    close = (at for at in on_it if within(at, near, 2 * town.walk))
    return [at for at in close if house_at(ground, at) == NONE and clear(ground, at, at, STOPS_MEN)]


def _by_cover(ground: Ground) -> Iterator[tuple[int, int]]:
    """On either side of the middle of each window, fence and trough."""
    for cover in (segment for segment in ground.segments if segment.kind == COVER):
        length = max(1, distance(*ends_of(cover)))
        for step in (BEHIND, -BEHIND):
            yield (
                (cover.x1 + cover.x2) // 2 + round(step * (cover.y2 - cover.y1) / length),
                (cover.y1 + cover.y2) // 2 - round(step * (cover.x2 - cover.x1) / length),
            )
