"""The She'ff of the article: he acts on what he sees and hears, and holds a grudge."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import lay_hands_on
from gunslick.showdown.bots.deputy import deputys_move
from gunslick.showdown.bots.footwork import approach
from gunslick.showdown.bots.goals.legwork import go_into, go_to
from gunslick.showdown.bots.styles.blazing import blaze_away
from gunslick.showdown.bots.tactics import attempt, idle
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE, house_at, in_sight
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import Phase, State, gold_rider, in_the_open, is_able, sack
from gunslick.showdown.rules.town import GoalKind, Town, are_rivals, has_gold

VOLLEYS = 3  # to a load


@rule
def sheffs_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    if known.phase == Phase.SETUP or known.side != town.gangs:
        bear_a_grudge(town, scout, known, dice, move)
    elif known.phase == Phase.RIDE:
        ride_on_patrol(town, scout, known, move)
    else:
        keep_the_peace(town, scout, known, move)


@rule
def bear_a_grudge(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    """Without a badge he is a deputy, until a man of his is hit."""
    riled = False
    for man in range(town.men if known.phase == Phase.ACT else 0):
        hit = known.men[man].wounds > town.profiles[man].wounds
        riled |= hit and town.profiles[man].side == known.side
    if not (riled and blaze_away(town, known, move, VOLLEYS)):
        deputys_move(town, scout, known, dice, move)


@rule
def keep_the_peace(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """The rules let him fire at wanted men, and with his dander up at everybody. So he does."""
    man = known.active
    goal, trouble = delivery(town, known, man), trouble_for(town, known, man)
    return (
        lay_hands_on(town, known, move)
        or blaze_away(town, known, move, VOLLEYS)
        or (goal != NONE and go_into(town, scout, known, move, town.goals[goal]))
        or (
            goal == NONE
            and trouble != NOWHERE
            and go_to(town, scout, known, move, trouble, arms_length(town))
        )
        or (trouble != NOWHERE and in_a_saddle_by_the_sack(town, known, move))
        or idle(town, known, move)
    )


@rule
def in_a_saddle_by_the_sack(town: Town, known: State, move: Move) -> bool:
    """He cannot seize it from there."""
    at = known.men[known.active].at
    beside = has_gold(town) and distance(at, sack(known).at) <= town.reach
    return beside and attempt(town, known, move, Action.DISMOUNT, NONE)


@rule
def ride_on_patrol(town: Town, scout: Scout, known: State, move: Move) -> None:
    for horse in range(town.horses):
        if not attempt(town, known, move, Action.RIDE, horse):
            continue
        man = known.horses[horse].rider
        goal, trouble = delivery(town, known, man), trouble_for(town, known, man)
        if goal != NONE:
            if make_for(town, scout, known, move, town.goals[goal]):
                return
        elif trouble != NOWHERE and approach(town, scout, known, move, trouble, arms_length(town)):
            return
    declare(move, Action.DONE, NONE)


@rule
def delivery(town: Town, known: State, man: int) -> int:
    """The goal that says where to bring what he carries, or NONE."""
    pieces = burden(town, known, man)
    for number in range(town.goal_count if pieces else 0):
        goal = town.goals[number]
        if goal.side == known.side and goal.kind == GoalKind.BRING and goal.loot & pieces:
            return number
    return NONE


@rule
def trouble_for(town: Town, known: State, man: int) -> Point:
    """The stolen sack if he sees it lie in the street, or else the nearest outlaw, or NOWHERE.

    He follows an outlaw by ear, so once deaf he forgets those who are out of sight.
    """
    me = known.men[man]
    if has_gold(town) and town.seize and gold_rider(known) == NONE:
        at = sack(known).at
        stolen = at != town.gold and house_at(town.ground, at) == NONE
        if stolen and in_sight(town.ground, me.at, at):
            return at
    best = NOWHERE
    for other in range(town.men):
        rival = known.men[other]
        if not (are_rivals(town, man, other) and in_the_open(rival) and is_able(rival)):
            continue
        if best != NOWHERE and distance(me.at, rival.at) >= distance(me.at, best):
            continue
        heard = rival.wanted and not me.deaf
        if heard or ((rival.wanted or me.dander) and in_sight(town.ground, me.at, rival.at)):
            best = rival.at
    return best
