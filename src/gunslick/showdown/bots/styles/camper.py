"""The camper: he settles where the others must come, and leaves the work to them."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.aims import nearer
from gunslick.showdown.bots.deputy import deputys_move
from gunslick.showdown.bots.footwork import approach, is_near, walk_to
from gunslick.showdown.bots.goals.appraisal import is_ahead
from gunslick.showdown.bots.goals.fighting import may_go_armed, stand_ready
from gunslick.showdown.bots.styles.blazing import blaze_away
from gunslick.showdown.bots.tactics import attempt, get_up, has_the_sack, is_past_caring
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point, within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import Phase, State, is_present, sack
from gunslick.showdown.rules.town import GoalKind, Town, has_gold, is_lawman

POUNCE = 3  # moves between his camp and a stolen sack, at which he goes for it
VOLLEYS = 3  # to a load


@rule
def campers_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    if known.phase == Phase.SETUP or not camps_on(town, known):
        deputys_move(town, scout, known, dice, move)
    elif known.phase == Phase.RIDE:
        ride_to_camp(town, scout, known, move)
    else:
        keep_camp(town, scout, known, move)


@rule
def camps_on(town: Town, known: State) -> bool:
    """For half the day, and after that for as long as waiting would win."""
    for man in range(town.men):
        if town.profiles[man].side == known.side and burden(town, known, man):
            return False
    early = 2 * known.bound <= town.bounds
    if not has_gold(town):
        return early or is_ahead(town, known)
    stolen = sack(known).at != town.gold
    if stolen and within(sack(known).at, town.way_out, POUNCE * town.walk):
        return False
    rivals = False
    for man in range(town.men):
        if town.profiles[man].side != known.side:
            rivals |= not is_lawman(town, man) and is_present(known.men[man])
        elif stolen and has_the_sack(town, known, man):
            return False
    return known.side == town.gangs or (early and rivals and not known.posse)


@rule
def camp_of(town: Town, known: State, man: int) -> Point:
    """The nearest zone that rivals must come to, or that pays to be held. NOWHERE is to stay."""
    if known.men[man].hidden:
        return NOWHERE
    best = NOWHERE
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.zone != NONE and (goal.side != known.side or goal.kind == GoalKind.HOLD):
            best = nearer(known.men[man].at, best, goal.spot)
    return best


@rule
def ride_to_camp(town: Town, scout: Scout, known: State, move: Move) -> None:
    for horse in range(town.horses):
        if attempt(town, known, move, Action.RIDE, horse):
            camp = camp_of(town, known, known.horses[horse].rider)
            if camp != NOWHERE and approach(town, scout, known, move, camp, town.walk // 4):
                return
    declare(move, Action.DONE, NONE)


@rule
def keep_camp(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """He starts no fight with the law, and lies down once that costs him nothing."""
    man = known.active
    camp, short = camp_of(town, known, man), town.walk // 4
    there = camp == NOWHERE or is_near(town, known.men[man].at, camp, short + town.reach)
    fights = is_past_caring(town, known) or (has_gold(town) and sack(known).at != town.gold)
    lies_low = there and may_go_armed(town, known, man) and known.men[man].drawn
    return (
        (fights and blaze_away(town, known, move, VOLLEYS))
        or (not there and get_up(town, known, move))
        or (not there and walk_to(town, scout, known, move, camp, short))
        or (lies_low and attempt(town, known, move, Action.PRONE, NONE))
        or stand_ready(town, known, move)
    )
