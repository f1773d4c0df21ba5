"""A man's card and a Horse Card: his errand, unless a shot is worth more."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import (
    DELAY,
    best_weapon,
    is_fair_game,
    lay_hands_on,
    odds_up_close,
    run_to_arrest,
)
from gunslick.showdown.bots.footwork import approach
from gunslick.showdown.bots.goals.appraisal import of_man
from gunslick.showdown.bots.goals.fighting import (
    attack,
    pick_mark,
    pinned_by,
    should_close,
    stand_ready,
    take_cover,
)
from gunslick.showdown.bots.goals.jobs import A_GUN, OPPOSITION, intrudes, list_jobs, men_of
from gunslick.showdown.bots.goals.legwork import fetch, go_into, go_to
from gunslick.showdown.bots.goals.running import SLACK, SPARE, is_late
from gunslick.showdown.bots.goals.sharing import errand_of
from gunslick.showdown.bots.pace import cards_left, cards_to, cards_to_bring
from gunslick.showdown.bots.tactics import attempt, is_past_caring, make_amends
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout
from gunslick.showdown.pathfinding.steps import arms_length, plan
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, in_sight, inside
from gunslick.showdown.rules.gunfire import in_cover
from gunslick.showdown.rules.loot import bearer_of
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State, held
from gunslick.showdown.rules.town import Town, is_gun

SELF_DEFENCE = 0.3  # of what rides on a man, lost when he is hit
SETBACK = 2  # cards of his errand that a hit costs him
EAGER = 0.3  # of a hunt's worth, for which a nearer shot will do instead
PEACEABLE = 0.3  # of a shot's worth, if it would make an outlaw of him
PROVOKED = 30  # per cent, of all the guns on a man in good standing
TEMPTING = 2  # times the worth of all rivals: what one must be worth for him to break the peace
AMBUSH = 15  # per cent, for which a hidden man gives himself away


@rule
def mans_card(town: Town, scout: Scout, known: State, move: Move) -> bool:
    if lay_hands_on(town, known, move):
        return True
    list_jobs(town, scout, known)
    return do_his_job(town, scout, known, move)


@rule
def do_his_job(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Once the jobs are listed."""
    man, me = known.active, known.men[known.active]
    slot, rate = errand_of(town, scout, known, man)
    while slot != NONE and is_out_of_bounds(town, scout, known, slot):
        scout.errands[slot].job, scout.errands[slot].goal = Job.NONE, NONE
        slot, rate = errand_of(town, scout, known, man)
    job, own = job_of(town, scout, known, man, slot), of_man(town, scout, man)
    at_stake = SELF_DEFENCE * (A_GUN + own.risk + own.kept) + SETBACK * rate
    mark, shot, guns = pick_mark(town, scout, known, at_stake)
    if mark != NONE and run_to_arrest(town, scout, known, move, mark):
        return True
    if is_past_caring(town, known) and (job == Job.HUNT or has_time(town, scout, known, slot)):
        watcher = pinned_by(town, known)
        if watcher != NONE and attack(town, known, move, watcher):
            return True
    if job == Job.HUNT and mark != NONE and shot >= EAGER * rate:
        slot = town.pieces + mark
    elif (
        mark != NONE
        and shot * readiness(town, known) > rate
        and has_time(town, scout, known, slot)
        and attack(town, known, move, mark)
    ):
        return True
    if lurks(town, known, job, mark):
        return stand_ready(town, known, move)
    stays = job == Job.GUARD or job == Job.HOLD or men_of(town, known, known.side) == 1 << man
    return (
        (me.warned != 0 and mark == NONE and make_amends(town, known, move, job != Job.HUNT))
        or (slot != NONE and pursue(town, scout, known, move, slot, job))
        or (me.drawn and take_cover(town, known, move, guns, stays))
        or (
            mark != NONE
            and picks_a_fight(town, scout, known, job, mark, guns)
            and attack(town, known, move, mark)
        )
        or take_cover(town, known, move, guns, stays)
        or stand_ready(town, known, move)
    )


@rule
def job_of(town: Town, scout: Scout, known: State, man: int, slot: int) -> Job:
    """What the errand is to him."""
    if slot == NONE:
        return Job.NONE
    if slot == town.pieces + man:
        return Job.RUN
    if slot < town.pieces and bearer_of(known, slot) == man:
        return Job.BRING
    errand = scout.errands[slot]
    taken = errand.hands > 0 and (errand.job == Job.FETCH or errand.job == Job.FREE)
    return Job.ESCORT if taken else errand.job


@rule
def bound_for(town: Town, scout: Scout, slot: int, job: Job) -> Point:
    errand = scout.errands[slot]
    return town.goals[errand.goal].spot if job == Job.RUN or job == Job.BRING else errand.at


@rule
def is_out_of_bounds(town: Town, scout: Scout, known: State, slot: int) -> bool:
    """Whether he has no way there. A man who is walled off can still be shot at."""
    job = job_of(town, scout, known, known.active, slot)
    if job == Job.HUNT or job == Job.GUARD or job == Job.ESCORT:
        return False
    start = known.men[known.active].at
    return plan(town, scout, Action.MOVE, start, bound_for(town, scout, slot, job)) == NO_ROUTE


@rule
def readiness(town: Town, known: State) -> float:
    """Of a shot's worth: less if he must first draw, or would become an outlaw by it."""
    me = known.men[known.active]
    return (1.0 if me.drawn else DELAY) * (1.0 if is_past_caring(town, known) else PEACEABLE)


@rule
def picks_a_fight(town: Town, scout: Scout, known: State, job: Job, mark: int, guns: int) -> bool:
    """With a card to spare. A man in good standing needs a reason."""
    hostile = known.men[mark].wanted or known.men[mark].dander
    if job == Job.HUNT or (hostile and guns > PROVOKED) or is_past_caring(town, known):
        return True
    return of_man(town, scout, mark).worth > TEMPTING * OPPOSITION


@rule
def has_time(town: Town, scout: Scout, known: State, slot: int) -> bool:
    """To stop on his way and shoot."""
    man = known.active
    job = job_of(town, scout, known, man, slot)
    if job == Job.FETCH:
        errand = scout.errands[slot]
        cards = cards_to(town, known, man, errand.at)
        cards += cards_to_bring(town, known, man, slot, town.goals[errand.goal].spot)
        return SLACK * cards + SPARE < cards_left(town, known, man)
    if job == Job.RUN or job == Job.BRING or job == Job.FREE:
        return not is_late(town, known, man, bound_for(town, scout, slot, job))
    return False


@rule
def lurks(town: Town, known: State, job: Job, mark: int) -> bool:
    """A hidden man with no errand of his own gives the rivals a bound to come to him."""
    if not known.men[known.active].hidden or known.bound > 1 or town.bounds <= 2:
        return False
    if job != Job.HUNT and job != Job.GUARD and job != Job.ESCORT:
        return False
    return mark == NONE or best_weapon(town, known, known.active, mark)[1] < AMBUSH


@rule
def pursue(town: Town, scout: Scout, known: State, move: Move, slot: int, job: Job) -> bool:
    """False if the errand leaves this card free."""
    errand, at = scout.errands[slot], known.men[known.active].at
    if job == Job.HUNT:
        return hunt(town, scout, known, move, slot - town.pieces)
    if job == Job.FREE:
        return go_to(town, scout, known, move, errand.at, arms_length(town))
    if job == Job.GUARD or job == Job.ESCORT:
        return go_to(town, scout, known, move, errand.at, standoff(town))
    goal = town.goals[errand.goal]
    if job == Job.FETCH:
        return fetch(town, scout, known, move, slot, goal)
    if job == Job.BRING or not inside(town.ground, goal.zone, at):
        return go_into(town, scout, known, move, goal)
    if job == Job.RUN:
        return attempt(town, known, move, Action.LEAVE, NONE)
    for other in range(town.men):
        if intrudes(town, known, other, goal.zone) and odds_up_close(
            town, known, known.active, other
        ):
            return hunt(town, scout, known, move, other)
    return False


@rule
def standoff(town: Town) -> int:
    return max(town.walk // 2, town.reach + 1)


@rule
def hunt(town: Town, scout: Scout, known: State, move: Move, quarry: int) -> bool:
    """False if he is well placed to shoot."""
    man, at = known.active, of_man(town, scout, quarry).at
    if known.men[quarry].hidden:
        return go_to(town, scout, known, move, at, 0)
    if not is_fair_game(town, known, man, quarry):
        return go_to(town, scout, known, move, at, town.walk + town.reach)
    if run_to_arrest(town, scout, known, move, quarry):
        return True
    if in_sight(town.ground, known.men[man].at, at) and not should_close(town, known, quarry):
        return False
    return go_to(town, scout, known, move, at, striking_distance(town, known, man))


@rule
def striking_distance(town: Town, known: State, man: int) -> int:
    """Close enough to be round any cover."""
    weapon = held(town, known, man)
    short = weapon.range != NONE and weapon.range <= town.reach
    return 0 if short and weapon.range < town.reach else arms_length(town)


@rule
def riders_card(town: Town, scout: Scout, known: State, move: Move) -> None:
    """Horses go in order, so those before the last that moved have had their turn."""
    listed = False
    for horse in range(town.horses):
        if known.ridden >> horse or not attempt(town, known, move, Action.RIDE, horse):
            continue
        if not listed:
            list_jobs(town, scout, known)
            listed = True
        if ride_on(town, scout, known, move, known.horses[horse].rider):
            return
    declare(move, Action.DONE, NONE)


@rule
def ride_on(town: Town, scout: Scout, known: State, move: Move, man: int) -> bool:
    slot = errand_of(town, scout, known, man)[0]
    job = job_of(town, scout, known, man, slot)
    if job == Job.NONE:
        return False
    errand = scout.errands[slot]
    if job == Job.RUN or job == Job.BRING or job == Job.HOLD:
        goal = town.goals[errand.goal]
        there = job != Job.BRING and inside(town.ground, goal.zone, known.men[man].at)
        return not there and make_for(town, scout, known, move, goal)
    short = arms_length(town) if job == Job.FETCH or job == Job.FREE else standoff(town)
    if job == Job.HUNT:
        quarry = slot - town.pieces
        if known.men[quarry].hidden:
            short = 0
        elif not is_gun(held(town, known, man)) or in_cover(town, errand.at, known.men[man].at):
            short = striking_distance(town, known, man)
    return approach(town, scout, known, move, errand.at, short)
