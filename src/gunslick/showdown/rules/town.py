"""A scenario as the rules read it. It never changes. Distances are in tenths of an inch."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import TENTHS, Point, within
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, Ground, clear

MAX_GANGS = 4
MAX_MEN = 48
MAX_HORSES = 60  # sets of horses are bit masks
MAX_ORDINANCES = 16
MAX_WOUND_TABLE = 20
MAX_HIDEOUTS = 64
MAX_SIDES = MAX_GANGS + 1
MAX_WEAPONS = 6  # of one man
MAX_LOOT = 40
MAX_GOALS = 40  # as written; one for several sides becomes a goal for each
SPOTS = 9  # that are offered to a man who is placed in a zone

# Cards are numbered: these two, then one for each man.
HORSE_CARD, BLANK, MANS_CARD = 0, 1, 2


class Offence(IntEnum):
    DRAWN_GUN = 0
    PRONE = 1


@dataclass(slots=True)
class Ordinance:
    forbids: Offence
    zone: int  # NONE if it holds all over town


class GoalKind(IntEnum):
    BRING = 0
    ESCAPE = 1
    DEFEAT = 2
    HOLD = 3
    KEEP = 4


@dataclass(slots=True)
class Goal:
    side: int
    kind: GoalKind
    points: int
    wins: bool
    zone: int  # or NONE
    # What it is about, as masks. One of them at most has any.
    loot: int
    men: int
    spot: Point  # in the zone, for bots to make for


@dataclass(slots=True)
class Weapon:
    accuracy: int
    chambers: int  # 0 for a knife or a fist
    volley: int = 0  # the most rounds at a time
    per_inch: int = TENTHS  # in tenths of a per cent
    range: int = NONE
    wound: int = 0
    number: int = NONE  # among the town's


@dataclass(slots=True)
class Profile:
    """What never changes about a man."""

    side: int
    weapon_count: int
    # An unarmed man has one all the same, which can do nothing.
    weapons: Annotated[list[Weapon], Capacity(MAX_WEAPONS)]
    skill: int
    nerve: int  # 0 if it is never tested
    # How he starts.
    start: Point  # NOWHERE if his player picks the spot
    hides: bool
    zone: int  # in which he is placed, or NONE
    spots: Annotated[list[Point], Capacity(SPOTS)]  # some of it, for bots and the legal moves
    horse: int  # or NONE
    arrives: int
    captive: bool
    rounds: int
    wounds: int
    prone: bool
    drawn: bool
    wanted: bool


@dataclass(slots=True)
class Steed:
    """What never changes about a horse."""

    start: Point  # NOWHERE if it comes with a rider
    pace: int
    cover: bool


@dataclass(slots=True)
class Loot:
    """What never changes about a piece of it."""

    start: Point
    horse: int  # that it starts on, or NONE
    value: int
    heavy: bool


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
    aim: int = 0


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
    steeds: Annotated[list[Steed], Capacity(MAX_HORSES)]
    weapon_count: int
    pieces: int
    loot: Annotated[list[Loot], Capacity(MAX_LOOT)]
    handled: Annotated[list[int], Capacity(MAX_SIDES)]  # the pieces that each side may lay hands on
    goal_count: int
    goals: Annotated[list[Goal], Capacity(MAX_GOALS * MAX_SIDES)]
    actions: int  # a mask of those that the scenario has turned on
    brush: bool  # whether a man can hide out of doors, where a rider may find him
    decks: Annotated[list[Deck], Capacity(MAX_GANGS)]
    bounds: int
    walk: int
    ride: int  # the usual pace; each steed has its own
    drag: int
    reach: int
    seize: bool
    posse: int  # bounds that one takes to come; 0 if none is ever sent for
    gunfire: Gunfire
    wounds: Wounds
    ordinance_count: int
    ordinances: Annotated[list[Ordinance], Capacity(MAX_ORDINANCES)]
    # The sack of `[gold]`, which is then the one piece of loot. Without it, NOWHERE and NONE.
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


@rule
def has_gold(town: Town) -> bool:
    return town.exit != NONE


@rule
def is_gun(weapon: Weapon) -> bool:
    return weapon.chambers > 0


@rule
def may_handle(town: Town, man: int, piece: int) -> bool:
    return town.handled[town.profiles[man].side] >> piece & 1 != 0
