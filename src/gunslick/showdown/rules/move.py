"""The actions, a row for each, and a side's move.

Notation, the list of moves, the prompt, the pad and the kit all follow from the rows.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Literal, TypeAlias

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
    PLACE = 19
    TAKE = 20
    DROP = 21
    SWITCH = 22
    AIM = 23
    FREE = 24
    ARREST = 25
    LEAVE = 26


# What follows the verb: first whom the action names, then what else it takes.
NOBODY, A_HORSE, A_MAN, A_PIECE, A_WEAPON, A_MAN_OR_NOBODY = range(6)
NOTHING, A_PATH, ROUNDS, A_SPOT = range(4)

# What a scenario must have for an action to be part of it. `scenario/features.py` looks for each.
Feature: TypeAlias = Literal[
    "aim", "arrest", "captives", "escape", "light loot", "placing", "sidearms"
]


@dataclass(frozen=True)
class Row:
    label: str = ""  # on its button, if it takes NOTHING
    printed: str | None = ""  # in the kit's list, where like lines merge; None if told elsewhere
    phases: tuple[Phase, ...] = (Phase.ACT,)
    names: int = NOBODY
    takes: int = NOTHING
    standing: bool = False  # he must be on foot, and not prone
    reveals: bool = True  # a hidden man who does it
    provokes: bool = False  # the fire of a rival who aims
    feature: Feature | None = None
    needs: Literal["horses", "law", None] = None  # or the kit leaves its line out
    # On the umpire's pad it has a button, or is mentioned as needing none.
    pad: Literal["button", "hint", None] = None


_GUN = "Draw, holster, reload, or wait."
_POSTURE = "Go prone, or stand. A prone man can fire, but not move."
_SADDLE = "Standing, mount a free horse in reach. Or dismount."
_LOAD = "Standing, sling {sack} on a free horse or off it, both in reach."
_CARRY = "Take one light piece of loot in reach, or drop it. It does not slow him."

# In the order in which they are printed and offered.
ROWS = {
    Action.MOVE: Row(
        printed="Move up to {walk}, on foot and standing.",
        takes=A_PATH,
        standing=True,
        reveals=False,
        provokes=True,
        pad="hint",
    ),
    Action.WAIT: Row("Wait this card", _GUN, reveals=False, pad="button"),
    Action.DRAW: Row("Draw", _GUN, reveals=False, provokes=True, pad="hint"),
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
        printed="Standing, drag {sack} up to {drag}, from in reach.",
        takes=A_PATH,
        standing=True,
        provokes=True,
        pad="hint",
    ),
    Action.SLING: Row(
        "Sling {sack} on {named}", _LOAD, names=A_HORSE, standing=True, needs="horses"
    ),
    Action.UNSLING: Row(
        "Take {sack} off {named}", _LOAD, names=A_HORSE, standing=True, needs="horses"
    ),
    Action.YELL: Row(
        "Yell that {named} has {gold}",
        "Yell to the law the name of a man who has {loot} in reach.",
        names=A_MAN,
        needs="law",
    ),
    Action.TAKE: Row("Take {named}", _CARRY, names=A_PIECE, feature="light loot", pad="hint"),
    Action.DROP: Row("Drop what he carries", _CARRY, feature="light loot"),
    Action.SWITCH: Row(
        "Switch to his {named}",
        "Switch to another of his weapons. Each keeps its rounds.",
        names=A_WEAPON,
        reveals=False,
        feature="sidearms",
        pad="button",
    ),
    Action.AIM: Row(
        printed="Aim a drawn gun, at one man or at whoever comes, and say with how many rounds.",
        names=A_MAN_OR_NOBODY,
        takes=ROUNDS,
        reveals=False,
        feature="aim",
    ),
    Action.FREE: Row(
        "Free {named}",
        "Free a captive friend in reach.",
        names=A_MAN,
        feature="captives",
        pad="button",
    ),
    Action.ARREST: Row(
        "Arrest {named}",
        "A standing lawman arrests a wanted man in reach who is down or has no loaded gun in hand.",
        names=A_MAN,
        standing=True,
        feature="arrest",
        pad="button",
    ),
    Action.LEAVE: Row(
        "Leave", "Leave the table, from inside a zone that he is to escape by.", feature="escape"
    ),
    Action.SEIZE: Row("Seize the sack", None, standing=True),
    Action.RIDE: Row("", None, (Phase.RIDE,), A_HORSE, A_PATH, provokes=True),
    Action.DONE: Row("Pass this card", None, (Phase.SETUP, Phase.RIDE)),
    Action.HIDE: Row("", None, (Phase.SETUP,), A_MAN, A_SPOT),
    Action.PLACE: Row("", None, (Phase.SETUP,), A_MAN, A_SPOT, feature="placing"),
    Action.READY: Row("Start {named} with his gun drawn", None, (Phase.SETUP,), A_MAN),
}


def column(holds: Callable[[Row], bool]) -> int:
    """A mask of actions, which is how compiled code reads the rows."""
    return sum(1 << action for action, row in ROWS.items() if holds(row))


@dataclass(slots=True)
class Move:
    action: int = Action.WAIT
    named: int = NONE  # a man, a horse, a piece of loot or a weapon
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
