"""All that changes in a showdown."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import MAX_ZONES, NONE
from gunslick.showdown.rules.town import MAX_GANGS, MAX_HORSES, MAX_MEN, Deck, Town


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
    OVER = 7


class Ending(IntEnum):
    NONE = 0
    GOLD = 1
    SEIZED = 2
    WIPED_OUT = 3
    SUNDOWN = 4
    POSSE = 5


@dataclass(slots=True)
class Man:
    at: Point = NOWHERE
    horse: int = NONE
    rounds: int = 0
    wounds: int = 0
    down: int = 0  # how many of his cards are still to pass
    dead: bool = False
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
    at: Point = NOWHERE
    rider: int = NONE


@dataclass(slots=True)
class State:
    men: Annotated[list[Man], Capacity(MAX_MEN)]
    horses: Annotated[list[Horse], Capacity(MAX_HORSES)]
    decks: Annotated[list[Deck], Capacity(MAX_GANGS)]  # the cards not yet drawn
    # For each house, a mask of the sides that have been through it while a rival hid.
    searched: Annotated[list[int], Capacity(MAX_ZONES)]
    sack: Point = NOWHERE
    sack_on: int = NONE  # a horse
    phase: Phase = Phase.SETUP
    side: int = 0  # the one that is asked
    bound: int = 1
    posse: int = 0  # the bound at whose end one comes, if it is on its way
    deck: int = NONE  # the one being drawn from
    card: int = NONE
    active: int = NONE  # the man whose card it is
    ridden: int = 0  # a mask of the horses that have moved on this Horse Card
    # The volley that waits for its roll.
    target: int = NONE
    percent: int = 0
    winner: int = NONE
    ending: Ending = Ending.NONE


def blank_state(town: Town) -> State:
    """Room for this town's men, horses and decks; `turns.begin` fills it."""
    return State(
        men=[Man() for _ in town.profiles],
        horses=[Horse() for _ in town.horse_starts],
        decks=[Deck([0] * len(deck.cards), 0) for deck in town.decks],
        searched=[0] * town.ground.zone_count,
    )


@rule
def is_able(man: Man) -> bool:
    return not man.dead and man.down == 0


@rule
def gold_rider(state: State) -> int:
    """The man on the horse that carries the sack, or NONE."""
    return NONE if state.sack_on == NONE else state.horses[state.sack_on].rider


@rule
def side_is_asked(state: State) -> bool:
    """Rather than chance, or nobody."""
    return state.phase == Phase.ACT or state.phase == Phase.RIDE or state.phase == Phase.SETUP
