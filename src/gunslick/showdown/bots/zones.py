"""The short way into a zone."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import crowding, step_aside
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import head_for
from gunslick.showdown.rules.geometry import Point, Segment, distance, point, xy
from gunslick.showdown.rules.ground import STOPS_MEN, clear, inside, on_table
from gunslick.showdown.rules.move import Action, Move, mover, path_end
from gunslick.showdown.rules.paths import path_enters
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Goal, Town


@rule
def entrance(town: Town, goal: Goal, start: Point) -> Point:
    """The nearest point of the goal's zone if the way there is straight, and otherwise its spot."""
    zone, best = town.ground.zones[goal.zone], goal.spot
    for number in range(zone.first_edge, zone.last_edge + 1):
        edge = town.ground.edges[number]
        if edge.kind & STOPS_MEN:
            continue
        spot = nearest_on(edge, start)
        if distance(start, spot) >= distance(start, best):
            continue
        if not inside(town.ground, goal.zone, spot):  # rounded to the wrong side of a slant
            spot = toward(spot, goal.spot, 2)
        usable = on_table(town.ground, *xy(spot)) and inside(town.ground, goal.zone, spot)
        if usable and clear(town.ground, start, spot, STOPS_MEN):
            best = spot
    return best


@rule
def nearest_on(edge: Segment, at: Point) -> Point:
    x, y = xy(at)
    across, down = edge.x2 - edge.x1, edge.y2 - edge.y1
    whole = max(1, across * across + down * down)
    part = min(max((x - edge.x1) * across + (y - edge.y1) * down, 0), whole)
    return point(edge.x1 + across * part // whole, edge.y1 + down * part // whole)


@rule
def make_for(town: Town, scout: Scout, known: State, move: Move, goal: Goal) -> bool:
    """Fill in a declared move, drag or ride. He steps aside only if he cannot get there yet."""
    man = mover(known, move)
    start = known.men[man].at
    indoors = town.ground.zones[goal.zone].indoor and move.action == Action.RIDE
    spot = goal.spot if indoors else entrance(town, goal, start)
    if spot == start:
        spot = goal.spot
    if not head_for(town, scout, move, start, spot, 0):
        return False
    if crowding(town, known, man, path_end(move, start)) and not path_enters(
        town, goal.zone, move, start
    ):
        step_aside(town, scout, known, move, spot, True)
    return True
