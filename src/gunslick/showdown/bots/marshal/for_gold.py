"""A plan's move in a game for the gold. As with the deputies, the first that applies is made."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import approach, is_near, walk_to, walk_up_to
from gunslick.showdown.bots.gold.ambush import lies_in_wait
from gunslick.showdown.bots.gold.fetching import fetch_gold, fetcher
from gunslick.showdown.bots.gold.gunman import (
    PEACE,
    back_up,
    go_in_after_the_thief,
    provocation,
    tell_on_the_thief,
)
from gunslick.showdown.bots.gold.lawman import guard_the_gold
from gunslick.showdown.bots.marshal.drill import (
    at_the_post,
    best_shot,
    engage,
    ride_to_the_post,
    stand_by,
    top_up,
)
from gunslick.showdown.bots.marshal.plan import STAYS_PUT, Plan, cards_drawn, stage
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import (
    attempt,
    get_up,
    has_the_sack,
    idle,
    make_amends,
    scene_of_the_crime,
    take_aim,
)
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import within
from gunslick.showdown.rules.ground import NONE, house_at, inside
from gunslick.showdown.rules.legality import seizable
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State, gold_rider, in_the_open, is_present, sack
from gunslick.showdown.rules.town import Town, is_lawman


@rule
def bides(town: Town, known: State, plan: Plan, man: int) -> bool:
    """Whether he keeps to the post. A gang does while rivals may do the bleeding for it."""
    if cards_drawn(town, known) > plan.patience or stage(town, known) >= plan.until:
        return False
    if known.side == town.gangs:
        return True
    if plan.vanguard or known.posse:
        return not known.posse and man != fetcher(town, known, known.side, plan.lurk)
    rivals = 0
    for other in range(town.men):
        if town.profiles[other].side != known.side:
            rivals += not is_lawman(town, other) and is_present(known.men[other])
        elif sack(known).at != town.gold and has_the_sack(town, known, other):
            return False
    return rivals > 1


@rule
def picks_a_fight(town: Town, known: State, plan: Plan) -> bool:
    """Rivals who hang back are worth more dead. One who goes for the gold may do the bleeding."""
    if cards_drawn(town, known) < plan.war_from:
        return False
    house = house_at(town.ground, town.gold)
    for other in range(town.men):
        rival = known.men[other]
        gang = town.profiles[other].side != known.side and not is_lawman(town, other)
        if gang and in_the_open(rival) and rival.horse == NONE:
            indoors = house != NONE and inside(town.ground, house, rival.at)
            if indoors or within(rival.at, town.gold, town.walk // 2):
                return False
    return True


@rule
def riders_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    for number in range(town.horses):
        horse = known.horses[number]
        if not attempt(town, known, move, Action.RIDE, number):
            continue
        if sack(known).horse == number:
            rides = head_for(town, scout, move, horse.at, town.way_out, 0)
        elif bides(town, known, plan, horse.rider):
            rides = ride_to_the_post(town, scout, known, plan, move)
        else:
            scene = scene_of_the_crime(town, scout, known)
            rides = approach(town, scout, known, move, scene, room(town, known, plan, horse.rider))
        if rides:
            return
    declare(move, Action.DONE, NONE)


@rule
def room(town: Town, known: State, plan: Plan, man: int) -> int:
    """How far short of the gold's door he stops."""
    backs_up = plan.standoff > 0 and gold_rider(known) == NONE
    if backs_up and man != fetcher(town, known, known.side, plan.lurk):
        return plan.standoff * town.walk
    return arms_length(town)


@rule
def gunmans_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    man, me = known.active, known.men[known.active]
    if sack(known).horse != NONE and attempt(town, known, move, Action.MOUNT, sack(known).horse):
        return True
    biding, leader = bides(town, known, plan, man), fetcher(town, known, known.side, plan.lurk)
    at_war = provocation(town, known) != PEACE or picks_a_fight(town, known, plan)
    target, worth = best_shot(town, scout, known, plan) if at_war else (NONE, 0)
    # Whoever is next to the sack lends a hand, since two men's cards come sooner than one's.
    at_hand = within(me.at, sack(known).at, 2 * town.reach + plan.helps * town.walk)
    fetching = not biding and (leader == man or (at_hand and not me.hidden))
    shoots = worth > (plan.from_post if biding else plan.afield)
    ambushes = me.hidden and (plan.ambush or not biding)
    arms = ambushes or me.wanted or stage(town, known) >= plan.draw_at
    lurks = me.hidden and (plan.lurk == STAYS_PUT or lies_in_wait(town, scout, known))
    tells = plan.yells and not has_the_sack(town, known, leader)
    return (
        (tells and tell_on_the_thief(town, known, move))
        or (
            fetching and not (shoots and worth > plan.busy) and fetch_gold(town, scout, known, move)
        )
        or (shoots and engage(town, scout, known, plan, move, target, worth, not fetching))
        or (me.warned != 0 and not arms and make_amends(town, known, move, True))
        or (arms and attempt(town, known, move, Action.DRAW, NONE))
        or top_up(town, known, plan, move)
        or (biding and not ambushes and go_to_the_post(town, scout, known, plan, move))
        or ((biding or lurks) and hold_still(town, known, plan, move, at_war, biding))
        or (target == NONE and at_war and go_in_after_the_thief(town, scout, known, move))
        or cover_the_door(town, scout, known, plan, move, at_war)
    )


@rule
def hold_still(
    town: Town, known: State, plan: Plan, move: Move, at_war: bool, biding: bool
) -> bool:
    """A rider who is still on his way stays in the saddle."""
    man = known.active
    if known.men[man].horse != NONE and biding and not at_the_post(town, known, plan, man):
        return idle(town, known, move)
    return stand_by(town, known, plan, move, at_war)


@rule
def cover_the_door(
    town: Town, scout: Scout, known: State, plan: Plan, move: Move, at_war: bool
) -> bool:
    man, scene = known.active, scene_of_the_crime(town, scout, known)
    short = max(town.walk, room(town, known, plan, man))
    settles = plan.on_foot and gold_rider(known) == NONE
    if settles and is_near(town, known.men[man].at, scene, short):
        return stand_by(town, known, plan, move, at_war)
    return (
        back_up(town, scout, known, move)
        or attempt(town, known, move, Action.RELOAD, NONE)
        or (at_war and take_aim(town, known, move, NONE))
        or idle(town, known, move)
    )


@rule
def lawmans_orders(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    me, biding = known.men[known.active], bides(town, known, plan, known.active)
    seizes = seizable(town, known) == Refusal.NONE
    target, worth = best_shot(town, scout, known, plan)
    shoots = worth > (plan.from_post if biding else plan.afield)
    return (
        (seizes and dash(town, scout, known, plan, move))
        or (
            stage(town, known) < plan.borrow_until
            and borrow_a_horse(town, scout, known, plan, move)
        )
        or (shoots and engage(town, scout, known, plan, move, target, worth, True))
        or top_up(town, known, plan, move)
        or (biding and go_to_the_post(town, scout, known, plan, move))
        or (biding and hold_still(town, known, plan, move, True, True))
        or get_up(town, known, move)
        or ((me.horse == NONE or seizes) and guard_the_gold(town, scout, known, move))
        or idle(town, known, move)
    )


@rule
def go_to_the_post(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    return not at_the_post(town, known, plan, known.active) and (
        get_up(town, known, move) or walk_to(town, scout, known, move, plan.post, 0)
    )


@rule
def dash(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    """For the sack. A rider lets his horse bring him right up to it."""
    me = known.men[known.active]
    if me.horse != NONE:
        near = within(me.at, sack(known).at, 2 * town.reach)
        return near and attempt(town, known, move, Action.DISMOUNT, NONE)
    return within(me.at, sack(known).at, plan.dash * town.walk) and (
        get_up(town, known, move) or walk_up_to(town, scout, known, move, sack(known).at)
    )


@rule
def borrow_a_horse(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    """He is faster for it, and a thief has one horse fewer to sling the sack on."""
    me = known.men[known.active]
    horse = nearest_free_horse(town, known, me.at)
    if me.horse != NONE or horse == NONE or plan.borrow == NONE or plan.on_foot:
        return False
    at = known.horses[horse].at
    return within(me.at, at, plan.borrow * town.walk + town.reach) and (
        get_up(town, known, move)
        or attempt(town, known, move, Action.MOUNT, horse)
        or walk_up_to(town, scout, known, move, at)
    )
