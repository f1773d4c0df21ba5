"""A scenario as the rules read it. It never changes. Distances are in tenths of an inch."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import Point, within
from gunslick.showdown.rules.ground import STOPS_MEN, Ground, clear

MAX_GANGS = 4
MAX_MEN = 48
MAX_HORSES = 60  # sets of horses are bit masks
MAX_ORDINANCES = 16
MAX_WOUND_TABLE = 20
MAX_HIDEOUTS = 64

# Cards are numbered: these two, then one for each man.
HORSE_CARD, BLANK, MANS_CARD = 0, 1, 2


class Offence(IntEnum):
    DRAWN_GUN = 0
    PRONE = 1


@dataclass(slots=True)
class Ordinance:
    forbids: Offence
    zone: int  # NONE if it holds all over town


@dataclass(slots=True)
class Weapon:
    accuracy: int
    chambers: int


@dataclass(slots=True)
class Profile:
    """What never changes about a man."""

    side: int
    weapon: Weapon
    start: Point  # NOWHERE if he hides
    horse: int  # the one he starts on, or NONE


@dataclass(slots=True)
class Deck:
    cards: Annotated[list[int], Capacity(MANS_CARD + MAX_MEN)]  # how many of each
    size: int


@dataclass(slots=True)
class Gunfire:
    per_round: int
    prone: int
    cover: int
    per_wound: int
    cover_within: int
    deafens_within: int


@dataclass(slots=True)
class Wounds:
    per_earlier_wound: int
    worst: int  # the highest total that does not kill
    cards_down: Annotated[list[int], Capacity(MAX_WOUND_TABLE)]  # for a total of 1, 2, ...


@dataclass(slots=True)
class Town:
    ground: Ground
    gangs: int  # sides are numbered in seat order: the gangs, then the law
    sides: int
    men: int
    profiles: Annotated[list[Profile], Capacity(MAX_MEN)]
    horses: int
    horse_starts: Annotated[list[Point], Capacity(MAX_HORSES)]
    decks: Annotated[list[Deck], Capacity(MAX_GANGS)]
    bounds: int
    walk: int
    ride: int
    drag: int
    reach: int
    seize: bool
    posse: int  # bounds that one takes to come; 0 if none is ever sent for
    gunfire: Gunfire
    wounds: Wounds
    ordinance_count: int
    ordinances: Annotated[list[Ordinance], Capacity(MAX_ORDINANCES)]
    gold: Point
    exit: int  # a zone
    # Not rules, but places that bots and the list of legal moves need.
    way_out: Point
    hideout_count: int
    hideouts: Annotated[list[Point], Capacity(MAX_HIDEOUTS)]


@rule
def is_lawman(town: Town, man: int) -> bool:
    return town.profiles[man].side == town.gangs


@rule
def are_rivals(town: Town, man: int, other: int) -> bool:
    return town.profiles[man].side != town.profiles[other].side


@rule
def in_reach(town: Town, a: Point, b: Point) -> bool:
    return within(a, b, town.reach) and clear(town.ground, a, b, STOPS_MEN)
