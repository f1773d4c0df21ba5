from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.ambush import lies_in_wait, set_up_gang
from gunslick.showdown.bots.fetching import fetch_gold, fetcher
from gunslick.showdown.bots.footwork import approach, walk_to, walk_up_to
from gunslick.showdown.bots.gunman import (
    PEACE,
    back_up,
    go_in_after_the_thief,
    make_amends,
    provocation,
    tell_on_the_thief,
)
from gunslick.showdown.bots.gunplay import best_odds
from gunslick.showdown.bots.lawman import guard_the_gold
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import attempt, get_up, has_the_sack, idle, scene_of_the_crime
from gunslick.showdown.marshal.plan import Plan
from gunslick.showdown.routes.scout import Scout
from gunslick.showdown.routes.steps import arms_length, head_for
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.geometry import NOWHERE, within
from gunslick.showdown.rules.ground import NONE, house_at, in_sight
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.lawful import allowed, seizable
from gunslick.showdown.rules.move import Action, Move, Refusal, declare
from gunslick.showdown.rules.state import Phase, State, gold_rider, is_able
from gunslick.showdown.rules.town import Town, are_rivals, is_lawman


@rule
def follow_plan(town: Town, scout: Scout, known: State, plan: Plan, dice: Dice, move: Move) -> None:
    if known.phase == Phase.SETUP:
        set_up_gang(town, scout, known, dice, move)
        if move.action == Action.HIDE and plan.hideout != NOWHERE:
            move.path[0] = plan.hideout
    elif known.phase == Phase.RIDE:
        ride_by(town, scout, known, plan, move)
    elif known.side == town.gangs:
        law_by(town, scout, known, plan, move)
    else:
        gang_by(town, scout, known, plan, move)


@rule
def stage(town: Town, known: State) -> int:
    if known.sack == town.gold:
        return 0
    if gold_rider(known) != NONE:
        return 3
    return 2 if house_at(town.ground, known.sack) == NONE else 1


@rule
def bides(town: Town, known: State, plan: Plan) -> bool:
    if plan.post == NOWHERE:
        return False
    if stage(town, known) >= plan.stir and within(known.sack, plan.post, plan.pounce):
        return False
    if known.side == town.gangs:
        return True
    if known.posse or known.bound > town.bounds - plan.last_bounds:
        return False
    rivals = edge = 0
    for man in range(town.men):
        if town.profiles[man].side != known.side:
            rivals += not is_lawman(town, man) and not known.men[man].dead
            edge -= is_able(known.men[man])
        elif known.sack != town.gold and has_the_sack(town, known, man):
            return False
        else:
            edge += is_able(known.men[man])
    return rivals > plan.few and edge < plan.edge


@rule
def menace(town: Town, known: State, plan: Plan, other: int) -> int:
    rival = known.men[other]
    if not are_rivals(town, known.active, other) or rival.hidden or rival.dead:
        return 0
    if brings_a_posse(town, known, other):
        return 0
    if gold_rider(known) == other:
        return plan.rider
    if is_lawman(town, other):
        if not is_able(rival):
            return plan.law_down
        near = within(rival.at, known.sack, 2 * town.walk + town.reach)
        return plan.seizer if near and town.seize and gold_rider(known) == NONE else plan.lawman
    if not is_able(rival):
        return plan.down
    if has_the_sack(town, known, other):
        return plan.thief
    return plan.armed if rival.drawn else plan.unarmed


@rule
def mark(town: Town, known: State, plan: Plan) -> tuple[int, int]:
    target, best = NONE, 0
    for other in range(town.men):
        threat = menace(town, known, plan, other)
        worth = threat * best_odds(town, known, other) if threat else 0
        worth = worth * max(10, 100 + plan.hurt * known.men[other].wounds) // 100
        if worth > best:
            target, best = other, worth
    return target, best


@rule
def fire(town: Town, known: State, plan: Plan, move: Move, target: int, worth: int) -> bool:
    man = known.men[known.active]
    if man.rounds == 0:
        return attempt(town, known, move, Action.RELOAD, NONE)
    if not man.drawn:
        return attempt(town, known, move, Action.DRAW, NONE)
    rounds = max(1, town.profiles[known.active].chambers * plan.volley // 10)
    long_shot = percent(town, known, known.active, target, 0) < town.gunfire.per_round * man.rounds
    declare(move, Action.FIRE, target)
    move.rounds = (
        man.rounds if long_shot or worth >= plan.all_in or man.rounds < 2 * rounds else rounds
    )
    return allowed(town, known, move)


@rule
def duck(town: Town, known: State, plan: Plan, move: Move) -> bool:
    if not attempt(town, known, move, Action.PRONE, NONE) or gold_rider(known) != NONE:
        return False
    guns = 0
    for other in range(town.men):
        man = known.men[other]
        if man.drawn and is_able(man) and not man.hidden and are_rivals(town, known.active, other):
            guns += in_sight(town.ground, man.at, known.men[known.active].at)
    return guns >= plan.duck


@rule
def hold(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    short = 0 if known.side == town.gangs else arms_length(town)
    there = within(me.at, plan.post, 2 * short + 3)
    goes = not there and me.horse == NONE and (plan.join > 0 or not me.hidden)
    if goes and (get_up(town, known, move) or walk_to(town, scout, known, move, plan.post, short)):
        return True
    if there and plan.afoot and attempt(town, known, move, Action.DISMOUNT, NONE):
        return True
    return (there and plan.lie > 0 and attempt(town, known, move, Action.PRONE, NONE)) or idle(
        town, known, move
    )


@rule
def gang_by(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    if known.sack_on != NONE and attempt(town, known, move, Action.MOUNT, known.sack_on):
        return True
    biding, leader = bides(town, known, plan), fetcher(town, known, known.side)
    ours, calm = has_the_sack(town, known, leader), provocation(town, known)
    target, worth = mark(town, known, plan)
    if plan.peace and calm == PEACE:
        worth = 0
    fetching = not biding and (leader == known.active or within(me.at, known.sack, plan.crew))
    if fetching and plan.wary and stage(town, known) == 1:
        for other in range(town.men):
            law = known.men[other]
            if is_lawman(town, other) and is_able(law) and within(law.at, known.sack, plan.wary):
                fetching = False
    least = (plan.shy if biding else plan.keen) + (0 if me.wanted else plan.clean)
    shoots = worth > least
    arms = me.hidden or me.wanted or stage(town, known) >= plan.arm
    return (
        (plan.tell > 0 and not ours and tell_on_the_thief(town, known, move))
        or (fetching and worth <= plan.busy and fetch_gold(town, scout, known, move))
        or (shoots and not fetching and me.drawn and duck(town, known, plan, move))
        or (shoots and fire(town, known, plan, move, target, worth))
        or (me.warned != 0 and not arms and make_amends(town, known, move, PEACE))
        or (fetching and fetch_gold(town, scout, known, move))
        or (arms and attempt(town, known, move, Action.DRAW, NONE))
        or (me.rounds < plan.top_up and attempt(town, known, move, Action.RELOAD, NONE))
        or (biding and hold(town, scout, known, plan, move))
        or (lies_in_wait(town, scout, known) and idle(town, known, move))
        or (target == NONE and calm != PEACE and go_in_after_the_thief(town, scout, known, move))
        or back_up(town, scout, known, move)
        or idle(town, known, move)
    )


@rule
def rustle(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    horse = nearest_free_horse(town, known, me.at)
    if me.horse != NONE or horse == NONE or horse == known.sack_on or not plan.rustle:
        return False
    at = known.horses[horse].at
    return within(me.at, at, plan.rustle) and (
        get_up(town, known, move)
        or attempt(town, known, move, Action.MOUNT, horse)
        or walk_up_to(town, scout, known, move, at)
    )


@rule
def law_by(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me = known.men[known.active]
    if attempt(town, known, move, Action.SEIZE, NONE):
        return True
    biding = bides(town, known, plan)
    target, worth = mark(town, known, plan)
    open_ = seizable(town, known) == Refusal.NONE
    dashes = open_ and within(me.at, known.sack, plan.dash if me.horse == NONE else plan.crew)
    shoots = worth > (plan.shy if biding else plan.keen)
    return (
        (worth > plan.busy and fire(town, known, plan, move, target, worth))
        or (
            dashes
            and (
                get_up(town, known, move)
                or attempt(town, known, move, Action.DISMOUNT, NONE)
                or walk_up_to(town, scout, known, move, known.sack)
            )
        )
        or (stage(town, known) < plan.arm and rustle(town, scout, known, plan, move))
        or (shoots and duck(town, known, plan, move))
        or (shoots and fire(town, known, plan, move, target, worth))
        or (me.rounds < plan.top_up and attempt(town, known, move, Action.RELOAD, NONE))
        or (biding and hold(town, scout, known, plan, move))
        or get_up(town, known, move)
        or ((me.horse == NONE or open_) and guard_the_gold(town, scout, known, move))
        or idle(town, known, move)
    )


@rule
def ride_by(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    for number in range(town.horses):
        if not attempt(town, known, move, Action.RIDE, number):
            continue
        horse = known.horses[number]
        if known.sack_on == number:
            rides = head_for(town, scout, move, horse.at, town.way_out, 0)
        elif bides(town, known, plan):
            short = 0 if known.side == town.gangs else arms_length(town)
            rides = not within(horse.at, plan.post, 2 * short + 3) and approach(
                town, scout, known, move, plan.post, short
            )
        else:
            fetching = gold_rider(known) == NONE and fetcher(town, known, known.side) == horse.rider
            short = arms_length(town) if fetching else plan.stand_off
            rides = approach(
                town, scout, known, move, scene_of_the_crime(town, scout, known), short
            )
        if rides:
            return
    declare(move, Action.DONE, NONE)
