"""Dull ways to play Showdown, which a fair scenario must not reward.

Each overrules the deputy for as long as it has a plan of its own.
"""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.footwork import approach
from gunslick.showdown.bots.gunplay import AT_THE_SACK, best_odds, shoot
from gunslick.showdown.bots.tactics import attempt, has_the_sack, idle
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length
from gunslick.showdown.rules.geometry import NOWHERE, Point, within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import Phase, State, is_present, sack
from gunslick.showdown.rules.town import MAX_GANGS, Town, is_lawman

LAST_BOUNDS = 3  # that a camper keeps for fetching the gold himself
POUNCE = 3  # moves between his camp and a stolen sack, at which a camper goes for it


@dataclass(slots=True)
class Plan:
    bot: int = BOTS.index("deputy")
    camp: Point = NOWHERE
    law_first: bool = False


@dataclass(slots=True)
class Plans:
    sides: Annotated[list[Plan], Capacity(MAX_GANGS + 1)]


@rule
def overrule(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    """`move` comes as the deputy's choice."""
    if plan.law_first and law_lives(town, known):
        gun_for_the_law(town, scout, known, move)
    elif plan.camp != NOWHERE and known.phase != Phase.SETUP and camps_on(town, known, plan.camp):
        # He draws, fires and yells like any deputy, but goes nowhere else and fetches nothing.
        leaves = move.waypoints > 0 or move.action == Action.DONE or move.action == Action.DISMOUNT
        if leaves or move.action == Action.WAIT:
            gather(town, scout, known, move, plan.camp, town.walk // 2)


@rule
def camps_on(town: Town, known: State, camp: Point) -> bool:
    """Until another gang brings the gold near, no gang is left to do so, or the day is ending."""
    if known.bound > town.bounds - LAST_BOUNDS:
        return False
    if sack(known).at != town.gold and within(sack(known).at, camp, POUNCE * town.walk):
        return False
    rivals = False
    for man in range(town.men):
        if town.profiles[man].side != known.side:
            rivals |= not is_lawman(town, man) and is_present(known.men[man])
        elif sack(known).at != town.gold and has_the_sack(town, known, man):
            return False
    return rivals


@rule
def gun_for_the_law(town: Town, scout: Scout, known: State, move: Move) -> None:
    lawman = town.men - 1  # the law's men come last
    if known.phase == Phase.SETUP:
        for man in range(town.men):
            if move.action == Action.DONE and not attempt(town, known, move, Action.READY, man):
                declare(move, Action.DONE, NONE)
    elif known.phase == Phase.ACT and best_odds(town, known, lawman):
        shoot(town, known, move, lawman, AT_THE_SACK)
    elif known.phase == Phase.RIDE or not attempt(town, known, move, Action.STAND, NONE):
        # Within reach of him, nothing is left to give him cover.
        gather(town, scout, known, move, known.men[lawman].at, arms_length(town))


@rule
def gather(town: Town, scout: Scout, known: State, move: Move, at: Point, short: int) -> None:
    """Make for the spot, and wait there. A hidden man stays where he is."""
    if known.phase == Phase.ACT:
        walks = not known.men[known.active].hidden and attempt(town, known, move, Action.MOVE, NONE)
        if not (walks and approach(town, scout, known, move, at, short)):
            idle(town, known, move)
        return
    for horse in range(town.horses):
        rides = attempt(town, known, move, Action.RIDE, horse)
        if rides and approach(town, scout, known, move, at, short):
            return
    declare(move, Action.DONE, NONE)
