"""A side's moves as text: `move 12,20 14,20.5`, `fire jim-pierce 3`, `ride jim-blue-horse 9,4`."""

import re
from collections.abc import Sequence

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import quoted, unknown, within
from gunslick.showdown.inches import to_inches, to_tenths, write_point
from gunslick.showdown.rules.geometry import Point, point
from gunslick.showdown.rules.ground import NONE, Ground, on_table
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import (
    A_HORSE,
    A_MAN,
    A_MAN_OR_NOBODY,
    A_PATH,
    A_PIECE,
    A_SPOT,
    A_WEAPON,
    MAX_WAYPOINTS,
    NOBODY,
    NOTHING,
    ROUNDS,
    ROWS,
    Action,
    Move,
    add_waypoint,
)
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.scenario.cast import Cast, Roster, horse_of
from gunslick.showdown.scenario.prepared import Scenario

VERBS = {action.name.lower(): action for action in Action}
NAMED_EXAMPLE = {
    NOBODY: "",
    A_HORSE: " HORSE",
    A_MAN: " MAN",
    A_MAN_OR_NOBODY: " [MAN]",
    A_PIECE: " LOOT",
    A_WEAPON: " WEAPON",
}
TAKEN_EXAMPLE = {NOTHING: "", A_PATH: " 12,20.5", ROUNDS: " ROUNDS", A_SPOT: " 12,20.5"}

INCHES = r"[-+]?(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})(?:e[-+]?[0-9]{1,2})?"
POINT = re.compile(f"({INCHES}),({INCHES})")


def read_number(word: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:\.0+)?", word)
    return int(found[1]) if found else None


def in_full(scenario: Scenario, state: State, words: Sequence[str]) -> Sequence[str]:
    """`take` may leave out the only piece that he could take, and `drop` may name his load."""
    town, loot = scenario.town, scenario.cast.loot
    if state.phase != Phase.ACT or not town.actions >> Action.TAKE & 1:
        return words
    if list(words) == ["take"]:
        light = [number for number, piece in enumerate(town.loot) if not piece.heavy]
        meant = [n for n in light if allowed(town, state, Move(Action.TAKE, n))] or light
        return [*words, loot.ids[meant[0]]] if len(meant) == 1 else words
    dropped = loot.find(" ".join(words[1:])) if words[0] == "drop" and words[1:] else None
    return words[:1] if dropped == state.men[state.active].load else words


def read_move(scenario: Scenario, words: Sequence[str]) -> Move:
    verb, *rest = re.sub(" ?, ?", ",", " ".join(words)).split()
    if verb not in VERBS:
        usable = [word for word, action in VERBS.items() if scenario.town.actions >> action & 1]
        raise IllegalMove(unknown("move", verb, usable))
    move, row = Move(VERBS[verb]), ROWS[VERBS[verb]]
    if not scenario.town.actions >> move.action & 1:
        return move  # which the rules refuse for that, however it goes on
    roster, takes_points = _rosters(scenario.cast)[row.names], row.takes in (A_PATH, A_SPOT)
    points: list[str] = []
    while takes_points and rest and POINT.fullmatch(rest[-1]):
        points.insert(0, rest.pop())
    rounds = read_number(rest.pop()) if row.takes == ROUNDS and rest else 0
    if not rest and row.names == A_MAN_OR_NOBODY:
        roster = None
    if (
        rounds is None
        or (row.takes == ROUNDS and len(words) == 1)
        or bool(rest) != bool(roster)
        or bool(points) != takes_points
        or (row.takes == A_SPOT and len(points) > 1)
    ):
        example = verb + NAMED_EXAMPLE[row.names] + TAKEN_EXAMPLE[row.takes]
        raise IllegalMove(f"{quoted(' '.join(words))} should read like {example!r}")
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
    if roster := roster_for(cast, move):
        words.append(roster.ids[move.named])
    if ROWS[action].takes == ROUNDS:
        words.append(str(move.rounds))
    return with_path(" ".join(words), move)


def with_path(words: str, move: Move) -> str:
    return " ".join([words, *map(write_point, move.path[: move.waypoints])])


def label(cast: Cast, man: int, move: Move, piece: int = NONE) -> str:
    """The words on this man's button for the move, with the piece that it lifts if known."""
    row = ROWS[Action(move.action)]
    own = row.names == A_HORSE and cast.horses.ids[move.named] == horse_of(cast.men.ids[man])
    named = "his horse" if own else named_in(cast, move)
    sack = cast.sack if piece == NONE else within(cast.loot.names[piece])
    return row.label.format(named=named, sack=sack, gold=cast.gold)


def named_in(cast: Cast, move: Move) -> str:
    roster = roster_for(cast, move)
    return within(roster.names[move.named]) if roster else ""


def roster_for(cast: Cast, move: Move) -> Roster | None:
    """That of what it names, if it names anything."""
    return None if move.named == NONE else _rosters(cast)[ROWS[Action(move.action)].names]


def _rosters(cast: Cast) -> dict[int, Roster | None]:
    things = {NOBODY: None, A_HORSE: cast.horses, A_PIECE: cast.loot, A_WEAPON: cast.weapons}
    return things | dict.fromkeys((A_MAN, A_MAN_OR_NOBODY), cast.men)
