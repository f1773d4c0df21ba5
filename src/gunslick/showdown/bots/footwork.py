"""How a deputy goes somewhere: in whole strides, and not onto another man's toes."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.tactics import attempt
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import Point, distance, point, within, xy
from gunslick.showdown.rules.ground import NONE, clear, in_sight, on_table
from gunslick.showdown.rules.move import Action, Move, leg_start, mover, path_end
from gunslick.showdown.rules.paths import allowance, path_length, stopped_by
from gunslick.showdown.rules.state import State, is_present
from gunslick.showdown.rules.town import Town, in_reach

ELBOW_ROOM = 12  # tenths between two figures
# Where else to stop, in tenths from the spot that is taken: two rings of compass points.
ASIDE_X = (7, 5, 0, -5, -7, -5, 0, 5, 14, 10, 0, -10, -14, -10, 0, 10)
ASIDE_Y = (0, 5, 7, 5, 0, -5, -7, -5, 0, 10, 14, 10, 0, -10, -14, -10)
CROWDING = 4  # tenths of progress that he gives up for each tenth of elbow room


@rule
def approach(town: Town, scout: Scout, known: State, move: Move, goal: Point, short: int) -> bool:
    """Fill in a declared move, drag or ride, to stop about `short` of the goal.

    False if he is near enough: in reach of the goal if `short` is, and otherwise in sight of it
    with less than half a move to go.
    """
    man = mover(known, move)
    start = known.men[man].at
    if is_near(town, start, goal, short):
        return False
    if not head_for(town, scout, move, start, goal, short):
        return False
    if crowding(town, known, man, path_end(move, start)):
        step_aside(town, scout, known, move, goal, short <= town.reach)
    return True


@rule
def is_near(town: Town, at: Point, goal: Point, short: int) -> bool:
    if short <= town.reach:
        return short > 0 and in_reach(town, at, goal)
    return watches(town, at, goal, short + town.walk // 2)


@rule
def watches(town: Town, at: Point, spot: Point, length: int) -> bool:
    return within(at, spot, length) and in_sight(town.ground, at, spot)


@rule
def walk_to(town: Town, scout: Scout, known: State, move: Move, goal: Point, short: int) -> bool:
    return attempt(town, known, move, Action.MOVE, NONE) and approach(
        town, scout, known, move, goal, short
    )


@rule
def walk_up_to(town: Town, scout: Scout, known: State, move: Move, goal: Point) -> bool:
    return walk_to(town, scout, known, move, goal, arms_length(town))


@rule
def crowding(town: Town, known: State, man: int, at: Point) -> int:
    """How many tenths of elbow room he would lack there."""
    lacking = 0
    for other in range(town.men):
        figure = known.men[other]
        about = other != man and not figure.hidden and is_present(figure)
        if about and within(at, figure.at, ELBOW_ROOM):
            lacking += ELBOW_ROOM - distance(at, figure.at)
    for number in range(town.horses):
        horse = known.horses[number]
        if horse.rider == NONE and within(at, horse.at, ELBOW_ROOM // 2):
            lacking += ELBOW_ROOM // 2 - distance(at, horse.at)
    return lacking


@rule
def step_aside(
    town: Town, scout: Scout, known: State, move: Move, goal: Point, to_touch: bool
) -> None:
    """Bend the last leg toward more room, but never out of reach of what he came for."""
    man, last, kinds = mover(known, move), move.waypoints - 1, stopped_by(move.action)
    start = known.men[man].at
    turn, end = leg_start(move, start, last), move.path[last]
    left = allowance(town, move) - path_length(move, start) + distance(turn, end)
    onward = scout.route[min(last + (end == scout.route[last]), scout.stops - 1)]
    touches = to_touch and in_reach(town, end, goal)
    x, y = xy(end)
    least = CROWDING * crowding(town, known, man, end) + distance(end, onward)
    for way in range(len(ASIDE_X)):
        if not on_table(town.ground, x + ASIDE_X[way], y + ASIDE_Y[way]):
            continue
        spot = toward(turn, point(x + ASIDE_X[way], y + ASIDE_Y[way]), left)
        cost = distance(spot, onward)
        if cost >= least or (touches and not within(spot, goal, town.reach)):
            continue
        cost += CROWDING * crowding(town, known, man, spot)
        # Seeing where he was going on to keeps him on his route, and on this side of a wall.
        if (
            cost < least
            and 2 * distance(start, spot) > distance(start, end)
            and clear(town.ground, turn, spot, kinds)
            and clear(town.ground, spot, onward, kinds)
        ):
            move.path[last], least = spot, cost
