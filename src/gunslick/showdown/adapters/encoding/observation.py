"""What a side knows, as numbers from 0 to 1: all of `showdown_v0`'s, with which v1's begin."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import rule
from gunslick.showdown.rules.ending import last_bound
from gunslick.showdown.rules.geometry import NOWHERE, Point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL, percent
from gunslick.showdown.rules.loot import cargo
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, Status, held, sack
from gunslick.showdown.rules.targets import target_refusal
from gunslick.showdown.rules.town import MANS_CARD, Town, has_gold

Features: TypeAlias = NDArray[np.float32]

OF_THE_GAME = ("setup", "act", "ride", "bound", "bounds", "posse")
OF_A_MAN = (
    *("x", "y", "seen", "ours", "active", "mounted", "rounds", "wounds", "down", "dead"),
    *("prone", "drawn", "hidden", "deaf", "warned", "wanted", "dander", "odds"),
)
OF_A_HORSE = ("x", "y", "ridden", "ours", "moved", "laden")


@rule
def describe(town: Town, known: State, side: int, features: Features) -> None:
    features[0] = known.phase == Phase.SETUP
    features[1] = known.phase == Phase.ACT
    features[2] = known.phase == Phase.RIDE
    features[3] = known.bound / town.bounds
    features[4] = last_bound(town, known) / town.bounds
    features[5] = known.posse != 0
    features[6], features[7] = scaled(town, sack(known).at if has_gold(town) else NOWHERE)
    features[8], features[9] = scaled(town, town.way_out)
    at = 10
    for each in range(town.sides):
        features[at] = each == side
        features[at + 1] = each == known.side and known.phase != Phase.OVER
        at += 2
    for man in range(town.men):
        describe_man(town, known, side, man, features[at:])
        at += len(OF_A_MAN)
    for horse in range(town.horses):
        describe_horse(town, known, side, horse, features[at:])
        at += len(OF_A_HORSE)
    for gang in range(town.gangs):
        features[at] = gang == known.deck
        at += 1
        for card in range(MANS_CARD + town.men):
            if town.decks[gang].cards[card]:
                features[at] = known.decks[gang].cards[card] / town.decks[gang].cards[card]
                at += 1
    for zone in range(town.ground.zone_count):
        if town.ground.zones[zone].conceals:
            features[at] = side >= 0 and known.searched[zone] >> side & 1 == 1
            at += 1


@rule
def scaled(town: Town, at: Point) -> tuple[float, float]:
    x, y = xy(0 if at == NOWHERE else at)
    return x / town.ground.width, y / town.ground.height


@rule
def describe_man(town: Town, known: State, side: int, number: int, features: Features) -> None:
    man, profile = known.men[number], town.profiles[number]
    features[0], features[1] = scaled(town, man.at)
    features[2] = man.at != NOWHERE
    features[3] = profile.side == side
    features[4] = number == known.active
    features[5] = man.horse != NONE
    features[6] = man.rounds / max(1, held(town, known, number).chambers)
    # A scenario may allow any number of these.
    features[7] = man.wounds / (man.wounds + 1)
    features[8] = man.down / (man.down + 1)
    features[9] = man.status == Status.DEAD
    features[10] = man.prone
    features[11] = man.drawn
    features[12] = man.hidden
    features[13] = man.deaf
    features[14] = man.warned != 0
    features[15] = man.wanted
    features[16] = man.dander
    features[17] = odds(town, known, number) / HIGHEST_ROLL


@rule
def odds(town: Town, known: State, target: int) -> int:
    """Of one round from the man in turn. They stand in for the walls, which are not observed."""
    if known.active == NONE or known.men[known.active].at == NOWHERE:
        return 0
    armed = town.profiles[known.active].weapon_count > 0
    if not armed or target_refusal(town, known, known.active, target) != Refusal.NONE:
        return 0
    return min(max(percent(town, known, known.active, target, 1), 0), HIGHEST_ROLL)


@rule
def describe_horse(town: Town, known: State, side: int, number: int, features: Features) -> None:
    horse = known.horses[number]
    features[0], features[1] = scaled(town, horse.at)
    features[2] = horse.rider != NONE
    features[3] = horse.rider != NONE and town.profiles[horse.rider].side == side
    features[4] = known.ridden >> number & 1
    # The sack is still on its horse once it is out of town.
    features[5] = sack(known).horse == number if has_gold(town) else cargo(town, known, number) != 0
