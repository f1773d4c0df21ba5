"""A side's moves as text: `move 12,20 14,20.5`, `fire jim-pierce 3`, `ride jim-blue-horse 9,4`."""

import re
from collections.abc import Sequence

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import quoted, unknown
from gunslick.showdown.inches import to_inches, to_tenths, write_point
from gunslick.showdown.rules.geometry import Point, point
from gunslick.showdown.rules.ground import Ground, on_table
from gunslick.showdown.rules.move import MAX_WAYPOINTS, Action, Move, add_waypoint
from gunslick.showdown.scenario.cast import Cast, Roster
from gunslick.showdown.scenario.prepared import Scenario

VERBS = {action.name.lower(): action for action in Action}
NAMES_A_MAN = {Action.YELL, Action.FIRE, Action.HIDE, Action.READY}
NAMES_A_HORSE = {Action.MOUNT, Action.SLING, Action.UNSLING, Action.RIDE}
TAKES_POINTS = {Action.MOVE, Action.DRAG, Action.RIDE, Action.HIDE}

INCHES = r"[-+]?(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})(?:e[-+]?[0-9]{1,2})?"
POINT = re.compile(f"({INCHES}),({INCHES})")


def read_number(word: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:\.0+)?", word)
    return int(found[1]) if found else None


def read_move(scenario: Scenario, words: Sequence[str]) -> Move:
    verb, *rest = re.sub(" ?, ?", ",", " ".join(words)).split()
    if verb not in VERBS:
        raise IllegalMove(unknown("move", verb, VERBS))
    action = VERBS[verb]
    move, roster = Move(action), _roster_for(scenario.cast, action)
    points: list[str] = []
    while action in TAKES_POINTS and rest and POINT.fullmatch(rest[-1]):
        points.insert(0, rest.pop())
    rounds = read_number(rest.pop()) if action == Action.FIRE and rest else 0
    if (
        rounds is None
        or bool(rest) != bool(roster)
        or bool(points) != (action in TAKES_POINTS)
        or (action == Action.HIDE and len(points) > 1)
    ):
        raise IllegalMove(f"{quoted(' '.join(words))} should read like {_example(action)!r}")
    if len(points) > MAX_WAYPOINTS:
        raise IllegalMove(f"A path has at most {MAX_WAYPOINTS} waypoints, not {len(points)}")
    move.rounds = rounds
    if roster:
        move.named = roster.find(" ".join(rest))
    for word in points:
        add_waypoint(move, read_point(scenario.town.ground, *word.split(",")))
    return move


def read_point(ground: Ground, x: float | str, y: float | str) -> Point:
    if not on_table(ground, to_tenths(x), to_tenths(y)):
        size = f"{to_inches(ground.width)} by {to_inches(ground.height)} inches"
        raise IllegalMove(f"Nobody leaves the table, which is {size}; {x},{y} is off it")
    return point(to_tenths(x), to_tenths(y))


def write_move(cast: Cast, move: Move) -> str:
    action = Action(move.action)
    words = [action.name.lower()]
    if roster := _roster_for(cast, action):
        words.append(roster.ids[move.named])
    if action == Action.FIRE:
        words.append(str(move.rounds))
    return " ".join([*words, *map(write_point, move.path[: move.waypoints])])


def _roster_for(cast: Cast, action: Action) -> Roster | None:
    if action in NAMES_A_MAN:
        return cast.men
    return cast.horses if action in NAMES_A_HORSE else None


def _example(action: Action) -> str:
    parts = (
        (True, action.name.lower()),
        (action in NAMES_A_MAN, "MAN"),
        (action in NAMES_A_HORSE, "HORSE"),
        (action == Action.FIRE, "ROUNDS"),
        (action in TAKES_POINTS, "12,20.5"),
    )
    return " ".join(part for needed, part in parts if needed)
