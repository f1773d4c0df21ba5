"""The move that a plan calls for. As with the deputies, the first that applies is made."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import approach, crowding, walk_to, walk_up_to
from gunslick.showdown.bots.gold.ambush import lies_in_wait, set_up_gang
from gunslick.showdown.bots.gold.extras import has_extras, use_extras
from gunslick.showdown.bots.gold.fetching import fetch_gold, fetcher
from gunslick.showdown.bots.gold.gunman import (
    PEACE,
    back_up,
    go_in_after_the_thief,
    provocation,
    tell_on_the_thief,
)
from gunslick.showdown.bots.gold.lawman import guard_the_gold
from gunslick.showdown.bots.marshal.aiming import best_shot, open_fire, top_up, under_a_gun
from gunslick.showdown.bots.marshal.plan import Plan, bides, stage
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import (
    attempt,
    get_up,
    has_the_sack,
    idle,
    make_amends,
    scene_of_the_crime,
)
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import seizable
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, gold_rider, sack
from gunslick.showdown.rules.town import Town

DASH = 5  # moves that a lawman will make for a sack that he can seize
BORROW = 2  # moves that he will make for a horse


@rule
def follow_plan(town: Town, scout: Scout, known: State, plan: Plan, dice: Dice, move: Move) -> None:
    if known.phase == Phase.SETUP:
        set_up_gang(town, scout, known, dice, move)
    elif known.phase == Phase.RIDE:
        riders_orders(town, scout, known, plan, move)
    elif has_extras(town) and use_extras(town, scout, known, move):
        return
    elif known.side == town.gangs:
        lawmans_orders(town, scout, known, plan, move)
    else:
        gunmans_orders(town, scout, known, plan, move)


@rule
def riders_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    for number in range(town.horses):
        horse = known.horses[number]
        if not attempt(town, known, move, Action.RIDE, number):
            continue
        if sack(known).horse == number:
            rides = head_for(town, scout, move, horse.at, town.way_out, 0)
        elif bides(town, known, plan):
            there = at_the_post(town, known, plan, horse.rider)
            rides = not there and approach(town, scout, known, move, plan.post, 0)
        else:
            scene = scene_of_the_crime(town, scout, known)
            rides = approach(town, scout, known, move, scene, arms_length(town))
        if rides:
            return
    declare(move, Action.DONE, NONE)


@rule
def gunmans_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    if sack(known).horse != NONE and attempt(town, known, move, Action.MOUNT, sack(known).horse):
        return True
    biding, leader = bides(town, known, plan), fetcher(town, known, known.side)
    at_peace = provocation(town, known) == PEACE
    target, worth = (NONE, 0) if at_peace else best_shot(town, known, plan.menace)
    # Whoever is next to the sack lends a hand, since two men's cards come sooner than one's.
    fetching = not biding and (
        leader == known.active or within(me.at, sack(known).at, 2 * town.reach)
    )
    shoots = worth > (plan.from_post if biding else plan.afield)
    ambushes = me.hidden and (plan.ambush or not biding)
    arms = ambushes or me.wanted or stage(town, known) >= plan.draw_at
    return (
        (not has_the_sack(town, known, leader) and tell_on_the_thief(town, known, move))
        or (
            fetching and not (shoots and worth > plan.busy) and fetch_gold(town, scout, known, move)
        )
        or (shoots and open_fire(town, known, move, target, worth >= plan.all_in))
        or (me.warned != 0 and not arms and make_amends(town, known, move, True))
        or (arms and attempt(town, known, move, Action.DRAW, NONE))
        or top_up(town, known, move)
        or (biding and not ambushes and go_to_the_post(town, scout, known, plan, move))
        or ((biding or lies_in_wait(town, scout, known)) and idle(town, known, move))
        or (target == NONE and not at_peace and go_in_after_the_thief(town, scout, known, move))
        or back_up(town, scout, known, move)
        or idle(town, known, move)
    )


@rule
def lawmans_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    if attempt(town, known, move, Action.SEIZE, NONE):
        return True
    biding, in_the_open = bides(town, known, plan), seizable(town, known) == Refusal.NONE
    target, worth = best_shot(town, known, plan.menace)
    shoots = worth > (plan.from_post if biding else plan.afield)
    ducks = shoots and gold_rider(known) == NONE and under_a_gun(town, known)
    return (
        (in_the_open and dash(town, scout, known, move))
        or (sack(known).at == town.gold and borrow_a_horse(town, scout, known, move))
        or (ducks and attempt(town, known, move, Action.PRONE, NONE))
        or (shoots and open_fire(town, known, move, target, worth >= plan.all_in))
        or top_up(town, known, move)
        or (biding and go_to_the_post(town, scout, known, plan, move))
        or (biding and (attempt(town, known, move, Action.PRONE, NONE) or idle(town, known, move)))
        or get_up(town, known, move)
        or ((me.horse == NONE or in_the_open) and guard_the_gold(town, scout, known, move))
        or idle(town, known, move)
    )


@rule
def at_the_post(town: Town, known: State, plan: Plan, man: int) -> bool:
    """On the spot, or beside it if it is taken."""
    at = known.men[man].at
    beside = within(at, plan.post, town.walk // 2) and crowding(town, known, man, plan.post) > 0
    return beside or within(at, plan.post, town.reach // 2)


@rule
def go_to_the_post(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    return not at_the_post(town, known, plan, known.active) and (
        get_up(town, known, move) or walk_to(town, scout, known, move, plan.post, 0)
    )


@rule
def dash(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """For the sack. A rider lets his horse bring him right up to it."""
    me = known.men[known.active]
    if me.horse != NONE:
        near = within(me.at, sack(known).at, 2 * town.reach)
        return near and attempt(town, known, move, Action.DISMOUNT, NONE)
    return within(me.at, sack(known).at, DASH * town.walk) and (
        get_up(town, known, move) or walk_up_to(town, scout, known, move, sack(known).at)
    )


@rule
def borrow_a_horse(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """He is faster for it, and a thief has one horse fewer to sling the sack on."""
    me = known.men[known.active]
    horse = nearest_free_horse(town, known, me.at)
    if me.horse != NONE or horse == NONE:
        return False
    at = known.horses[horse].at
    return within(me.at, at, BORROW * town.walk + town.reach) and (
        get_up(town, known, move)
        or attempt(town, known, move, Action.MOUNT, horse)
        or walk_up_to(town, scout, known, move, at)
    )
