"""What the goals put on each piece, man and zone, as the side that is asked sees it."""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.errand import Errand, Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ending import EVERY_SIDE
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.goals import (
    is_kept,
    loot_at_stake,
    men_at_stake,
    sides_in_play,
    subjects,
    worth,
)
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import GoalKind, Town

WHOLE = 1_000_000  # stands for all the points that a side can score, whatever their number
VICTORY = 3 * WHOLE  # shared among the pieces or men that a winning goal still lacks
PATIENCE = 4  # moves for each bound that is left


@rule
def points_of_a_side(town: Town) -> float:
    """All that there is to score, on average."""
    total = 0.0
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.kind == GoalKind.HOLD:
            total += goal.points * town.bounds
        for piece in range(town.pieces if goal.loot else 0):
            total += worth(town, goal, piece) * (goal.loot >> piece & 1)
        total += goal.points * count(goal.men)
    return max(total, 1.0) / town.sides


@rule
def count(mask: int) -> int:
    bits = 0
    while mask:
        mask, bits = mask & (mask - 1), bits + 1
    return bits


@rule
def of_man(town: Town, scout: Scout, man: int) -> Errand:
    return scout.errands[town.pieces + man]


@rule
def clear_errand(errand: Errand, at: Point) -> None:
    errand.job, errand.at, errand.goal = Job.NONE, at, NONE
    errand.pay = errand.risk = errand.kept = errand.spite = errand.worth = errand.hands = 0


@rule
def appraise(town: Town, scout: Scout, known: State) -> bool:
    """Fills in all but the jobs. Says whether the side would win, were nothing more scored."""
    for piece in range(town.pieces):
        clear_errand(scout.errands[piece], known.loot[piece].at)
    for man in range(town.men):
        clear_errand(of_man(town, scout, man), known.men[man].at)
    scout.errand_count = town.pieces + town.men
    unit, sides = WHOLE / points_of_a_side(town), sides_in_play(town, known)
    pieces, men = loot_at_stake(town, known), men_at_stake(town, known, EVERY_SIDE)
    for number in range(town.goal_count):
        goal = town.goals[number]
        needs_men = goal.kind != GoalKind.KEEP and goal.kind != GoalKind.DEFEAT
        if needs_men and not sides >> goal.side & 1:
            continue
        if goal.kind == GoalKind.HOLD:
            weigh_zone(town, scout, known, number, unit)
        else:
            weigh_goal(town, scout, known, number, (goal.loot & pieces) | (goal.men & men), unit)
    return is_ahead(town, known)


@rule
def weigh_goal(town: Town, scout: Scout, known: State, number: int, left: int, unit: float) -> None:
    """`left` is a mask of its subjects that are still at stake."""
    goal = town.goals[number]
    winnable = goal.wins and left != 0 and left | known.met[number] == subjects(goal)
    bonus = VICTORY // count(left) if winnable else 0
    for subject in range(town.pieces if goal.loot else town.men):
        if not left >> subject & 1:
            continue
        errand = scout.errands[subject if goal.loot else town.pieces + subject]
        value = int(worth(town, goal, subject) * unit) + bonus
        if goal.side == known.side and goal.kind == GoalKind.KEEP:
            errand.kept += value
        elif goal.side == known.side:
            offer_pay(town, known, errand, number, value)
        elif goal.kind == GoalKind.KEEP:
            errand.spite += 2 * value // town.sides
        elif goal.kind != GoalKind.DEFEAT or town.profiles[subject].side == known.side:
            errand.risk += 2 * value // town.sides


@rule
def offer_pay(town: Town, known: State, errand: Errand, number: int, value: int) -> None:
    """Of several zones the one that pays best for the way, which counts more as time runs out."""
    goal = town.goals[number]
    if errand.goal == NONE or town.goals[errand.goal].zone == goal.zone:
        errand.goal, errand.pay = number, errand.pay + value
        return
    patience = PATIENCE * town.walk * (town.bounds - known.bound + 1)
    way = distance(errand.at, goal.spot) + patience
    other_way = distance(errand.at, town.goals[errand.goal].spot) + patience
    if value * other_way > errand.pay * way:
        errand.goal, errand.pay = number, value


@rule
def weigh_zone(town: Town, scout: Scout, known: State, number: int, unit: float) -> None:
    goal, slot = town.goals[number], town.pieces + town.men
    while slot < scout.errand_count and town.goals[scout.errands[slot].goal].zone != goal.zone:
        slot += 1
    errand = scout.errands[slot]
    if slot == scout.errand_count:
        clear_errand(errand, goal.spot)
        errand.goal, scout.errand_count = number, slot + 1
    value = int(goal.points * (town.bounds - known.bound + 1) * unit)
    if goal.side == known.side:
        errand.pay += value
    else:
        errand.risk += value // town.sides


@rule
def is_ahead(town: Town, known: State) -> bool:
    ours = tally(town, known, known.side)
    for side in range(town.sides):
        if side != known.side and tally(town, known, side) >= ours:
            return False
    return True


@rule
def tally(town: Town, known: State, side: int) -> int:
    """Its points, with what it has kept so far."""
    points = known.points[side]
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.side == side and goal.kind == GoalKind.KEEP:
            for subject in range(town.pieces if goal.loot else town.men):
                if subjects(goal) >> subject & 1 and is_kept(known, goal, subject):
                    points += worth(town, goal, subject)
    return points
