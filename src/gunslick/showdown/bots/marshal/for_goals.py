"""A plan's move in a game for goals: the deputy's errands at the plan's worth, and its drill."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import lay_hands_on
from gunslick.showdown.bots.goals.appraisal import is_ahead
from gunslick.showdown.bots.goals.deputy import do_his_job, ride_on
from gunslick.showdown.bots.goals.fighting import may_go_armed
from gunslick.showdown.bots.goals.jobs import list_jobs
from gunslick.showdown.bots.goals.legwork import go_to
from gunslick.showdown.bots.goals.sharing import errand_of
from gunslick.showdown.bots.marshal.drill import (
    at_the_post,
    best_shot,
    engage,
    ride_to_the_post,
    stand_by,
    top_up,
)
from gunslick.showdown.bots.marshal.plan import Plan, cards_drawn
from gunslick.showdown.bots.tactics import attempt, idle, is_past_caring
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town

HANDIWORK = sum(
    1 << action for action in (Action.DRAG, Action.SLING, Action.TAKE, Action.MOUNT, Action.LEAVE)
)
IDLING = 1 << Action.WAIT | 1 << Action.AIM


@rule
def weigh_jobs(town: Town, scout: Scout, known: State, plan: Plan) -> None:
    list_jobs(town, scout, known)
    for slot in range(scout.errand_count):
        errand, share = scout.errands[slot], 100
        if errand.job == Job.HUNT:
            share = plan.hunting
        elif errand.job == Job.GUARD or errand.job == Job.ESCORT:
            share = plan.guarding
        elif errand.job == Job.HOLD:
            share = plan.holding
        elif errand.job == Job.FETCH and town.loot[slot].heavy:
            share = plan.hauling
        errand.worth = errand.worth * share // 100
    for man in range(town.men):
        if town.profiles[man].side == known.side:
            errand = scout.errands[town.pieces + man]
            errand.pay = errand.pay * plan.fleeing // 100


@rule
def bides(town: Town, scout: Scout, known: State, plan: Plan, man: int) -> bool:
    patient = cards_drawn(town, known) <= plan.patience
    if burden(town, known, man):
        return patient and plan.convoy
    if not town.profiles[man].weapon_count:
        return False
    if not (patient or (plan.sits_on_a_lead and is_ahead(town, known))):
        return False
    if not plan.vanguard:
        return True
    slot = errand_of(town, scout, known, man)[0]
    if slot == NONE:
        return True
    errand = scout.errands[slot]
    return errand.hands > 0 or not (errand.job == Job.FETCH or errand.job == Job.FREE)


@rule
def riders_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    """Horses go in order, so those before the last that moved have had their turn."""
    weighed = False
    for horse in range(town.horses):
        if known.ridden >> horse or not attempt(town, known, move, Action.RIDE, horse):
            continue
        if not weighed:
            weigh_jobs(town, scout, known, plan)
            weighed = True
        man = known.horses[horse].rider
        if bides(town, scout, known, plan, man):
            if not burden(town, known, man) and ride_to_the_post(town, scout, known, plan, move):
                return
        elif ride_on(town, scout, known, move, man):
            return
    declare(move, Action.DONE, NONE)


@rule
def mans_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    if lay_hands_on(town, known, move):
        return True
    weigh_jobs(town, scout, known, plan)
    man = known.active
    at_war = cards_drawn(town, known) >= plan.war_from or is_past_caring(town, known)
    target, worth = best_shot(town, scout, known, plan) if at_war else (NONE, 0)
    if bides(town, scout, known, plan, man):
        return (
            (worth > plan.from_post and engage(town, scout, known, plan, move, target, worth, True))
            or keep_the_post(town, scout, known, plan, move, at_war)
            or idle(town, known, move)
        )
    do_his_job(town, scout, known, move)
    busy = HANDIWORK >> move.action & 1 != 0 or burden(town, known, man) != 0
    if move.action == Action.FIRE and target == NONE:
        target = move.named
    if move.action == Action.FIRE or worth > (plan.busy if busy else plan.afield):
        fights = engage(town, scout, known, plan, move, target, worth, not busy)
        return fights or do_his_job(town, scout, known, move)
    if IDLING >> move.action & 1 and known.men[man].horse == NONE:
        return stand_by(town, known, plan, move, at_war)
    return True


@rule
def keep_the_post(
    town: Town, scout: Scout, known: State, plan: Plan, move: Move, at_war: bool
) -> bool:
    man = known.active
    there = at_the_post(town, known, plan, man) or (plan.ambush and known.men[man].hidden)
    arms, laden = at_war or may_go_armed(town, known, man), burden(town, known, man) != 0
    return (
        (not (there or laden) and go_to(town, scout, known, move, plan.post, 0))
        or (arms and attempt(town, known, move, Action.DRAW, NONE))
        or top_up(town, known, plan, move)
        or (there and not laden and stand_by(town, known, plan, move, at_war))
    )
