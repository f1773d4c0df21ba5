"""What a man does under any plan: whom he shoots, how, and how he keeps his post."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import best_weapon, is_riding_by, point_blank, switch_to
from gunslick.showdown.bots.footwork import approach, crowding, walk_to
from gunslick.showdown.bots.goals.appraisal import WHOLE, of_man
from gunslick.showdown.bots.goals.fighting import threat
from gunslick.showdown.bots.gold.gunman import may_soon_seize
from gunslick.showdown.bots.gunplay import best_odds, rounds_to_fire, work_the_gun
from gunslick.showdown.bots.marshal.plan import NEVER, Plan
from gunslick.showdown.bots.pace import cards_left
from gunslick.showdown.bots.tactics import attempt, has_the_sack, idle, take_aim
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.geometry import NOWHERE, within
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State, gold_rider, held, in_the_open, is_able
from gunslick.showdown.rules.town import Town, are_rivals, has_gold, is_lawman


@rule
def best_shot(town: Town, scout: Scout, known: State, plan: Plan) -> tuple[int, int]:
    """The target and what the shot is worth, or NONE and 0. For goals, the jobs must be listed."""
    target, best = NONE, 0
    for other in range(town.men):
        if not (are_rivals(town, known.active, other) and in_the_open(known.men[other])):
            continue
        if has_gold(town):
            menace = menace_to_the_gold(town, known, plan, other)
        else:
            menace = menace_to_the_goals(town, scout, known, plan, other)
        worth = menace * best_odds(town, known, other) if menace else 0
        worth += worth * plan.per_wound * known.men[other].wounds // 100
        if worth > best:
            target, best = other, worth
    return target, best


@rule
def menace_to_the_gold(town: Town, known: State, plan: Plan, other: int) -> int:
    rival = known.men[other]
    if gold_rider(known) == other:
        return plan.rider
    if is_lawman(town, other):
        if brings_a_posse(town, known, other):
            return 0
        guards = may_soon_seize(town, known, other)
        return plan.guard if guards or not is_able(rival) else plan.lawman
    if not is_able(rival):
        return plan.down
    if has_the_sack(town, known, other):
        return plan.thief
    return plan.armed if rival.drawn else plan.unarmed


@rule
def menace_to_the_goals(town: Town, scout: Scout, known: State, plan: Plan, other: int) -> int:
    rival, stake = known.men[other], of_man(town, scout, other).worth
    if stake <= 0:  # he is wanted alive
        return 0
    menace = plan.down if not is_able(rival) else plan.armed if rival.drawn else plan.unarmed
    if burden(town, known, other):
        menace = plan.rider
    return menace + plan.thief * stake // WHOLE


@rule
def engage(
    town: Town,
    scout: Scout,
    known: State,
    plan: Plan,
    move: Move,
    target: int,
    worth: int,
    free: bool,
) -> bool:
    """A man who is not `free` has a post or an errand, and neither lies down nor walks up."""
    man, me = known.active, known.men[known.active]
    if town.profiles[man].weapon_count > 1 and switch_to(
        town, known, move, best_weapon(town, known, man, target)[0]
    ):
        return True
    last = cards_left(town, known, man) == 1
    fleeting = last or (known.men[target].horse != NONE and burden(town, known, target) != 0)
    unhurried, odds = me.drawn and not me.aim and not fleeting, best_odds(town, known, target)
    if unhurried and free and ducks(town, known, plan, move):
        return True
    if unhurried and free and odds < plan.close_below and not me.hidden:
        close = point_blank(town, held(town, known, man))
        if walk_to(town, scout, known, move, known.men[target].at, close):
            return True
    waylays = plan.waylays and not me.aim and is_riding_by(town, known, target)
    if (waylays or (unhurried and odds < plan.aim_below)) and take_aim(town, known, move, target):
        return True
    usual = max(1, held(town, known, man).chambers // plan.volleys)
    all_in = last or worth >= plan.all_in
    rounds = me.rounds if all_in else rounds_to_fire(town, known, target, usual)
    return work_the_gun(town, known, move, target, rounds)


@rule
def ducks(town: Town, known: State, plan: Plan, move: Move) -> bool:
    if plan.duck == NEVER or not attempt(town, known, move, Action.PRONE, NONE):
        return False
    guns = 0
    for other in range(town.men):
        man = known.men[other]
        ready = man.drawn and is_able(man) and are_rivals(town, known.active, other)
        if ready and not man.hidden and in_sight(town.ground, man.at, known.men[known.active].at):
            guns += max(1, threat(town, known, other))
    return guns >= plan.duck


@rule
def top_up(town: Town, known: State, plan: Plan, move: Move) -> bool:
    chambers = held(town, known, known.active).chambers
    low = 100 * known.men[known.active].rounds < plan.top_up * chambers
    return low and attempt(town, known, move, Action.RELOAD, NONE)


@rule
def stand_by(town: Town, known: State, plan: Plan, move: Move, at_war: bool) -> bool:
    return (
        (plan.on_foot and attempt(town, known, move, Action.DISMOUNT, NONE))
        or (plan.lies_low and attempt(town, known, move, Action.PRONE, NONE))
        or attempt(town, known, move, Action.RELOAD, NONE)
        or (at_war and take_aim(town, known, move, NONE))
        or idle(town, known, move)
    )


@rule
def at_the_post(town: Town, known: State, plan: Plan, man: int) -> bool:
    """On the spot, or beside it if it is taken."""
    if plan.post == NOWHERE:
        return True
    at = known.men[man].at
    beside = within(at, plan.post, town.walk // 2) and crowding(town, known, man, plan.post) > 0
    return beside or within(at, plan.post, town.reach // 2)


@rule
def ride_to_the_post(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> bool:
    """Fills in a declared ride."""
    there = at_the_post(town, known, plan, known.horses[move.named].rider)
    return not there and approach(town, scout, known, move, plan.post, 0)
