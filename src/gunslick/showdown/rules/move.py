"""The actions, a row for each; a side's move; and the reasons for which one is refused.

Notation, the list of moves, the prompt, the pad and the kit all follow from the rows.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Literal

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Phase, State

MAX_WAYPOINTS = 64


class Action(IntEnum):
    WAIT = 0
    DRAW = 1
    HOLSTER = 2
    RELOAD = 3
    PRONE = 4
    STAND = 5
    DISMOUNT = 6
    SEIZE = 7
    MOUNT = 8
    SLING = 9
    UNSLING = 10
    YELL = 11
    FIRE = 12
    MOVE = 13
    DRAG = 14
    RIDE = 15
    DONE = 16
    HIDE = 17
    READY = 18


# What follows the verb: first whom the action names, then what else it takes.
NOBODY, A_HORSE, A_MAN = range(3)
NOTHING, A_PATH, ROUNDS, A_SPOT = range(4)


@dataclass(frozen=True)
class Row:
    label: str = ""  # on its button, if it takes NOTHING
    printed: str | None = ""  # in the kit's list, where like lines merge; None if told elsewhere
    phases: tuple[Phase, ...] = (Phase.ACT,)
    names: int = NOBODY
    takes: int = NOTHING
    standing: bool = False  # he must be on foot, and not prone
    reveals: bool = True  # a hidden man who does it
    needs: Literal["horses", "law", None] = None  # or the kit leaves its line out
    # On the umpire's pad it has a button, or is mentioned as needing none.
    pad: Literal["button", "hint", None] = None


_GUN = "Draw, holster, reload, or wait."
_POSTURE = "Go prone, or stand. A prone man can fire, but not move."
_SADDLE = "Standing, mount a free horse in reach. Or dismount."
_LOAD = "Standing, sling the sack on a free horse or off it, both in reach."

# In the order in which they are printed and offered.
ROWS = {
    Action.MOVE: Row(
        printed="Move up to {walk}, on foot and standing.",
        takes=A_PATH,
        standing=True,
        reveals=False,
        pad="hint",
    ),
    Action.WAIT: Row("Wait this card", _GUN, reveals=False, pad="button"),
    Action.DRAW: Row("Draw", _GUN, reveals=False, pad="hint"),
    Action.HOLSTER: Row("Holster", _GUN, reveals=False),
    Action.RELOAD: Row("Reload", _GUN, reveals=False, pad="button"),
    Action.FIRE: Row(
        printed="Fire a drawn gun: any of its rounds, at one man of another side in sight.",
        names=A_MAN,
        takes=ROUNDS,
    ),
    Action.PRONE: Row("Go prone", _POSTURE, standing=True, reveals=False, pad="button"),
    Action.STAND: Row("Stand up", _POSTURE, reveals=False, pad="button"),
    Action.MOUNT: Row(
        "Mount {named}", _SADDLE, names=A_HORSE, standing=True, needs="horses", pad="hint"
    ),
    Action.DISMOUNT: Row("Dismount", _SADDLE, needs="horses"),
    Action.DRAG: Row(
        printed="Standing, drag the sack up to {drag}, from in reach.",
        takes=A_PATH,
        standing=True,
        pad="hint",
    ),
    Action.SLING: Row(
        "Sling the sack on {named}", _LOAD, names=A_HORSE, standing=True, needs="horses"
    ),
    Action.UNSLING: Row(
        "Take the sack off {named}", _LOAD, names=A_HORSE, standing=True, needs="horses"
    ),
    Action.YELL: Row(
        "Yell that {named} has the gold",
        "Yell to the law the name of a man who has the sack in reach.",
        names=A_MAN,
        needs="law",
    ),
    Action.SEIZE: Row("Seize the sack", None, standing=True),
    Action.RIDE: Row("", None, (Phase.RIDE,), A_HORSE, A_PATH),
    Action.DONE: Row("Pass this card", None, (Phase.SETUP, Phase.RIDE)),
    Action.HIDE: Row("", None, (Phase.SETUP,), A_MAN, A_SPOT),
    Action.READY: Row("Start {named} with his gun drawn", None, (Phase.SETUP,), A_MAN),
}


def column(holds: Callable[[Row], bool]) -> int:
    """A mask of actions, which is how compiled code reads the rows."""
    return sum(1 << action for action, row in ROWS.items() if holds(row))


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
