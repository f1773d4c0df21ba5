"""The whole way to a spot: its route, its length in inches and cards, and the first step."""

from gunslick.core.game import Json
from gunslick.core.wording import opening, within
from gunslick.showdown.adapters.aids.cautions import caution, guns_on
from gunslick.showdown.adapters.aids.wins import wins
from gunslick.showdown.inches import to_inches, to_spot
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout, find_route, new_scout
from gunslick.showdown.pathfinding.steps import arms_length, plan, take_route
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, clear
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move, path_end
from gunslick.showdown.rules.paths import path_length, stopped_by
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town, in_reach
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import write_move

MOST_CARDS = 200


def journey(
    scenario: Scenario, known: State, man: int, goal: Point, *, drag: bool, up_to: bool
) -> Json:
    """`up_to` stops him in reach of the goal, not on it. `move` is null out of his turn."""
    town, traveller = scenario.town, known.men[man]
    action = Action.RIDE if traveller.horse != NONE else Action.DRAG if drag else Action.MOVE
    scout, start = new_scout(scenario.roads), traveller.at
    if start == NOWHERE or plan(town, scout, action, start, goal) == NO_ROUTE:
        name = within(scenario.cast.men.names[man])
        return {"refusal": f"{opening(name)} has no way to get there"}
    steps = _steps(town, scout, action, traveller.horse, start, up_to)
    path, stops, length = [start], [], 0
    for move in steps:
        length += path_length(move, path[-1])
        path += move.path[: move.waypoints]
        stops.append(path[-1])
    his_turn = action == Action.RIDE or known.active == man
    first = steps[0] if steps and his_turn and allowed(town, known, steps[0]) else None
    return {
        "action": action.name.lower(),
        "path": [to_spot(at) for at in path],
        "stops": [to_spot(at) for at in stops],
        "inches": to_inches(length),
        "cards": len(steps),
        "move": first and write_move(scenario.cast, first),
        "caution": first and caution(scenario, known, man, first),
        "wins": first is not None and wins(scenario, known, first),
        "guns": guns_on(scenario, known, man, stops[0]) if stops else [],
    }


def _steps(
    town: Town, scout: Scout, action: Action, horse: int, at: Point, up_to: bool
) -> list[Move]:
    """The scout's route, cut into one move a card."""
    route = scout.route[: scout.stops]
    goal, kinds = route[-1], stopped_by(action)
    steps: list[Move] = []
    while at != goal and not (up_to and in_reach(town, at, goal)) and len(steps) < MOST_CARDS:
        scout.route[: len(route)], scout.stops = route, len(route)
        # A stop is rounded to a tenth, which may put a corner between it and the next waypoint.
        if not clear(town.ground, at, route[0], kinds):
            find_route(town.ground, scout, at, goal, kinds)
        move = Move(action, horse)
        if not take_route(town, scout, move, at, arms_length(town) if up_to else 0):
            break
        steps.append(move)
        at = path_end(move, at)
        passed = set(move.path[: move.waypoints])
        route = [stop for stop in scout.route[: scout.stops] if stop not in passed]
    return steps
