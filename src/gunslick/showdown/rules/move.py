"""A side's move, and the reasons for which one is refused."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State

MAX_WAYPOINTS = 64


class Action(IntEnum):
    # On a man's card, with nothing more to say.
    WAIT = 0
    DRAW = 1
    HOLSTER = 2
    RELOAD = 3
    PRONE = 4
    STAND = 5
    DISMOUNT = 6
    SEIZE = 7
    # ... naming a horse.
    MOUNT = 8
    SLING = 9
    UNSLING = 10
    # ... naming a man.
    YELL = 11
    FIRE = 12
    # ... along a path.
    MOVE = 13
    DRAG = 14
    # On a Horse Card and in the set-up.
    RIDE = 15
    DONE = 16
    HIDE = 17
    READY = 18


class Refusal(IntEnum):
    NONE = 0
    NOT_NOW = 1
    # The set-up.
    NOT_YOURS = 2
    DOES_NOT_HIDE = 3
    ALREADY_HIDING = 4
    NOT_IN_A_HOUSE = 5
    GOLDS_HOUSE = 6
    STILL_TO_HIDE = 7
    # Paths.
    TOO_FAR = 8
    BLOCKED = 9
    # A man's posture and gun.
    MOUNTED = 10
    ON_FOOT = 11
    LYING = 12
    NOT_LYING = 13
    DRAWN = 14
    HOLSTERED = 15
    ALWAYS_READY = 16
    FULLY_LOADED = 17
    TOO_FEW_ROUNDS = 18
    # The man he names.
    OWN_SIDE = 19
    DEAD = 20
    HIDDEN = 21
    OUT_OF_SIGHT = 22
    NOT_WANTED = 23
    HOPELESS = 24
    NO_LAW_TO_TELL = 25
    NOT_A_SUSPECT = 26
    NOT_AT_THE_SACK = 27
    # Horses and the sack.
    HORSE_TAKEN = 28
    HORSE_OUT_OF_REACH = 29
    ALREADY_RIDDEN = 30
    SACK_OUT_OF_REACH = 31
    SACK_ON_A_HORSE = 32
    SACK_NOT_ON_IT = 33
    SACK_INDOORS = 34
    LAW_KEEPS_HANDS_OFF = 35
    NOT_A_LAWMAN = 36
    NO_SEIZING = 37


@dataclass(slots=True)
class Move:
    action: int = Action.WAIT
    named: int = NONE  # a man or a horse
    rounds: int = 0
    waypoints: int = 0
    path: Annotated[list[Point], Capacity(MAX_WAYPOINTS)] = field(
        default_factory=lambda: [0] * MAX_WAYPOINTS
    )


@rule
def declare(move: Move, action: int, named: int) -> None:
    """Rules allocate nothing, so one Move is filled again and again."""
    move.action = action
    move.named = named
    move.rounds = 0
    move.waypoints = 0


@rule
def add_waypoint(move: Move, at: Point) -> None:
    move.path[move.waypoints] = at
    move.waypoints += 1


@rule
def mover(state: State, move: Move) -> int:
    """The man who goes along its path."""
    return state.horses[move.named].rider if move.action == Action.RIDE else state.active


@rule
def leg_start(move: Move, start: Point, leg: int) -> Point:
    return start if leg == 0 else move.path[leg - 1]


@rule
def path_end(move: Move, start: Point) -> Point:
    return leg_start(move, start, move.waypoints)
