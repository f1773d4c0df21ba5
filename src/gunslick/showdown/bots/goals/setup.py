"""The set-up: men start near their side's business, and with guns out if no law forbids it."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.goals.appraisal import of_man
from gunslick.showdown.bots.goals.fighting import may_go_armed
from gunslick.showdown.bots.goals.jobs import list_jobs
from gunslick.showdown.bots.goals.running import work_left
from gunslick.showdown.bots.placing import put_down
from gunslick.showdown.bots.tactics import attempt
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.lines import toward
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance, point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import still_to_place
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town


@rule
def set_up(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    man = still_to_place(town, known, known.side)
    if man != NONE:
        list_jobs(town, scout, known)
        put_down(town, known, dice, move, man, focus_of(town, scout, known, man))
        return
    for man in range(town.men):
        if may_go_armed(town, known, man) and attempt(town, known, move, Action.READY, man):
            return
    declare(move, Action.DONE, NONE)


@rule
def focus_of(town: Town, scout: Scout, known: State, man: int) -> Point:
    """Where the most is at stake. For a rival on his way out, that is half way along it."""
    best, most = point(town.ground.width // 2, town.ground.height // 2), 0
    own = of_man(town, scout, man)
    if own.goal != NONE and own.pay > work_left(town, scout):
        return town.goals[own.goal].spot
    for slot in range(scout.errand_count):
        errand = scout.errands[slot]
        if errand.job != Job.NONE and errand.at != NOWHERE and errand.worth > most:
            best, most = errand.at, errand.worth
            if errand.job == Job.HUNT:
                best = half_way_out(town, known, slot - town.pieces)
    return best


@rule
def half_way_out(town: Town, known: State, rival: int) -> Point:
    at, pieces = known.men[rival].at, burden(town, known, rival)
    for number in range(town.goal_count):
        goal = town.goals[number]
        his = goal.side == town.profiles[rival].side and goal.zone != NONE
        if his and (goal.loot & pieces or goal.men >> rival & 1):
            return toward(at, goal.spot, distance(at, goal.spot) // 2)
    return at
