"""All that changes in a showdown."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import MAX_ZONES, NONE
from gunslick.showdown.rules.town import (
    MAX_GANGS,
    MAX_GOALS,
    MAX_HORSES,
    MAX_LOOT,
    MAX_MEN,
    MAX_SIDES,
    MAX_WEAPONS,
    Deck,
    Town,
    Weapon,
)


class Phase(IntEnum):
    # A side is to act.
    SETUP = 0
    ACT = 1
    RIDE = 2
    # Chance is to act.
    DECK = 3
    CARD = 4
    ROLL = 5
    WOUND = 6
    NERVE = 7
    OVER = 8


class Ending(IntEnum):
    NONE = 0
    GOLD = 1
    SEIZED = 2
    WIPED_OUT = 3
    SUNDOWN = 4
    POSSE = 5
    GOAL = 6
    UNOPPOSED = 7
    SETTLED = 8


class Status(IntEnum):
    # In play.
    PRESENT = 0
    AWAITED = 1
    # Out of it, until he is freed.
    CAPTIVE = 2
    # Out of it for good.
    DEAD = 3
    ARRESTED = 4
    BROKEN = 5
    LEFT = 6


@dataclass(slots=True)
class Man:
    at: Point = NOWHERE
    horse: int = NONE
    hand: int = 0  # which of his weapons he holds
    rounds: int = 0
    # What each of the others has loaded.
    stowed: Annotated[list[int], Capacity(MAX_WEAPONS)] = field(
        default_factory=lambda: [0] * MAX_WEAPONS
    )
    aim: int = 0  # the rounds that he means to fire
    aim_at: int = NONE
    snap: int = 0  # the percentage of the shot that he is about to fire by his aim
    load: int = NONE  # the light piece that he carries
    wounds: int = 0
    down: int = 0  # how many of his cards are still to pass
    status: Status = Status.PRESENT
    prone: bool = False
    drawn: bool = False
    deaf: bool = False
    hidden: bool = False
    house: int = NONE  # where he hides
    warned: int = 0  # a mask of ordinances
    wanted: bool = False
    dander: bool = False


@dataclass(slots=True)
class Horse:
    at: Point = NOWHERE  # while it is off the table
    rider: int = NONE


@dataclass(slots=True)
class Piece:
    """Of loot. Once it is gone, `at`, `horse` and `man` tell how it went."""

    at: Point = NOWHERE
    horse: int = NONE
    man: int = NONE
    gone_with: int = NONE  # a side
    brought: bool = False  # to a goal's zone, rather than taken along by a man who left


@dataclass(slots=True)
class State:
    men: Annotated[list[Man], Capacity(MAX_MEN)]
    horses: Annotated[list[Horse], Capacity(MAX_HORSES)]
    decks: Annotated[list[Deck], Capacity(MAX_GANGS)]  # the cards not yet drawn
    # For each house, a mask of the sides that have been through it while a rival hid.
    searched: Annotated[list[int], Capacity(MAX_ZONES)]
    loot: Annotated[list[Piece], Capacity(MAX_LOOT)]
    points: Annotated[list[int], Capacity(MAX_SIDES)]
    # For each goal, a mask of the pieces or men that it has been scored for, or the bounds held.
    met: Annotated[list[int], Capacity(MAX_GOALS * MAX_SIDES)]
    victors: int = 0  # a mask of the sides that have met a winning goal
    phase: Phase = Phase.SETUP
    side: int = 0  # the one that is asked
    bound: int = 1
    posse: int = 0  # the bound at whose end one comes, if it is on its way
    deck: int = NONE  # the one being drawn from
    card: int = NONE
    active: int = NONE  # the man whose card it is
    ridden: int = 0  # a mask of the horses that have moved on this Horse Card
    # The volley that waits for its roll.
    firer: int = NONE
    target: int = NONE
    percent: int = 0
    quarry: int = NONE  # the man who has drawn the fire of those who aim
    shaken: int = 0  # a mask of the men whose nerve is yet to be tested
    winner: int = NONE
    ending: Ending = Ending.NONE


def blank_state(town: Town) -> State:
    """Room for this town's men, horses and decks; `start.begin` fills it."""
    return State(
        men=[Man() for _ in town.profiles],
        horses=[Horse() for _ in town.steeds],
        decks=[Deck([0] * len(deck.cards), 0) for deck in town.decks],
        searched=[0] * town.ground.zone_count,
        loot=[Piece() for _ in town.loot],
        points=[0] * town.sides,
        met=[0] * town.goal_count,
    )


@rule
def is_present(man: Man) -> bool:
    return man.status == Status.PRESENT


@rule
def in_play(man: Man) -> bool:
    return man.status == Status.PRESENT or man.status == Status.AWAITED


@rule
def in_the_open(man: Man) -> bool:
    return man.status == Status.PRESENT and not man.hidden


@rule
def is_able(man: Man) -> bool:
    return man.status == Status.PRESENT and man.down == 0


@rule
def held(town: Town, state: State, man: int) -> Weapon:
    return town.profiles[man].weapons[state.men[man].hand]


@rule
def sack(state: State) -> Piece:
    """Only in a game for the gold."""
    return state.loot[0]


@rule
def gold_rider(state: State) -> int:
    """The man on the horse that carries the sack, or NONE."""
    return NONE if sack(state).horse == NONE else state.horses[sack(state).horse].rider


@rule
def side_is_asked(state: State) -> bool:
    """Rather than chance, or nobody."""
    return state.phase == Phase.ACT or state.phase == Phase.RIDE or state.phase == Phase.SETUP
