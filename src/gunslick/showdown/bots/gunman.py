"""A gang's deputy. The man nearest the gold fetches it, and the others cover him."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.nearest import nearest_free_horse, nearest_rival
from gunslick.showdown.bots.tactics import (
    AT_THE_SACK,
    GETTING_AWAY,
    HARMLESS,
    HOSTILE,
    RIVAL,
    attempt,
    best_odds,
    go,
    has_the_sack,
    idle,
    shoot,
)
from gunslick.showdown.routes.scout import NO_ROUTE, Scout
from gunslick.showdown.routes.steps import arms_length, plan
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_hears, law_lives, offences
from gunslick.showdown.rules.lawful import still_to_hide
from gunslick.showdown.rules.move import Action, Move, add_waypoint, declare
from gunslick.showdown.rules.state import State, gold_rider, is_able
from gunslick.showdown.rules.town import HORSE_CARD, Town, are_rivals, is_lawman

HIDEOUTS_TRIED = 4
AMBUSH = 2  # moves of head start that a hidden man gives up, to stay hidden
SEIZING_RANGE = 1  # moves from the sack within which a lawman must be dealt with first


@rule
def set_up_gang(town: Town, known: State, dice: Dice, move: Move) -> None:
    """Hide near the gold, but not always in the same place. Draw only if no law will mind."""
    hider = still_to_hide(town, known)
    if hider != NONE:
        best = town.hideouts[below(dice, town.hideout_count)]
        for _ in range(HIDEOUTS_TRIED - 1):
            spot = town.hideouts[below(dice, town.hideout_count)]
            best = spot if distance(spot, town.gold) < distance(best, town.gold) else best
        declare(move, Action.HIDE, hider)
        add_waypoint(move, best)
        return
    for man in range(town.men):
        if not law_lives(town, known) and attempt(town, known, move, Action.READY, man):
            return
    declare(move, Action.DONE, NONE)


@rule
def fetcher(town: Town, known: State, side: int) -> int:
    """The side's man who could soonest have his hands on the sack."""
    best, least = NONE, 0
    for number in range(town.men):
        man = known.men[number]
        if town.profiles[number].side == side and not man.dead:
            far = distance(man.at, known.sack) // (1 if man.horse == NONE else 3)
            lost = man.down + man.prone + (man.horse != NONE) + AMBUSH * man.hidden
            if best == NONE or far + lost * town.walk < least:
                best, least = number, far + lost * town.walk
    return best


@rule
def menace_to_a_gang(town: Town, known: State, other: int, ours: bool) -> int:
    """`ours` says whether our own side has the sack."""
    rival = known.men[other]
    if not are_rivals(town, known.active, other) or rival.hidden or rival.dead:
        return HARMLESS
    if gold_rider(known) == other:
        return GETTING_AWAY
    if not is_able(rival):
        return RIVAL
    if not is_lawman(town, other):
        if has_the_sack(town, known, other):
            return AT_THE_SACK
        return HOSTILE if rival.drawn else RIVAL
    near = distance(rival.at, known.sack) <= (SEIZING_RANGE + 1) * town.walk + town.reach
    if ours and near and town.seize and gold_rider(known) == NONE:
        return AT_THE_SACK
    return HOSTILE if known.men[known.active].wanted or rival.dander else HARMLESS


@rule
def gunmans_card(town: Town, scout: Scout, known: State, move: Move) -> bool:
    me = known.men[known.active]
    leader = fetcher(town, known, known.side)
    ours = has_the_sack(town, known, leader)
    if known.sack_on != NONE and attempt(town, known, move, Action.MOUNT, known.sack_on):
        return True
    target, menace, best = NONE, HARMLESS, 0
    for other in range(town.men):
        threat = menace_to_a_gang(town, known, other, ours)
        worth = threat * best_odds(town, known, other) if threat else 0
        if worth > best:
            target, menace, best = other, threat, worth
    if menace >= AT_THE_SACK and (
        tell_on(town, known, move, target) or shoot(town, known, move, target, menace)
    ):
        return True
    # An outlaw has nothing left to lose by shooting; anyone else minds the ordinances.
    outlaw = me.wanted or not law_lives(town, known)
    if not outlaw and not me.hidden and make_amends(town, known, move):
        return True
    if leader == known.active and fetch_gold(town, scout, known, move):
        return True
    if outlaw and menace >= HOSTILE and shoot(town, known, move, target, menace):
        return True
    return (
        ((outlaw or me.hidden) and attempt(town, known, move, Action.DRAW, NONE))
        or (not me.hidden and back_up(town, scout, known, move, ours))
        or (outlaw and target != NONE and shoot(town, known, move, target, menace))
        or idle(town, known, move)
    )


@rule
def tell_on(town: Town, known: State, move: Move, thief: int) -> bool:
    """Let the law do the shooting, while he has kept out of trouble and the thief has too."""
    me = known.men[known.active]
    clean = not (me.wanted or me.drawn or me.hidden or known.men[thief].wanted)
    return clean and law_hears(town, known) and attempt(town, known, move, Action.YELL, thief)


@rule
def make_amends(town: Town, known: State, move: Move) -> bool:
    return offences(town, known, known.active) != 0 and (
        attempt(town, known, move, Action.HOLSTER, NONE)
        or attempt(town, known, move, Action.STAND, NONE)
    )


@rule
def fetch_gold(town: Town, scout: Scout, known: State, move: Move) -> bool:
    me = known.men[known.active]
    if gold_rider(known) != NONE:
        return False
    if me.horse != NONE:
        return has_arrived(town, scout, known) and attempt(town, known, move, Action.DISMOUNT, NONE)
    horse = nearest_free_horse(town, known, known.sack)
    goal, short = town.way_out, 0
    if horse != NONE and distance(known.sack, known.horses[horse].at) < distance(known.sack, goal):
        goal, short = known.horses[horse].at, arms_length(town)
    return (
        attempt(town, known, move, Action.STAND, NONE)
        or (horse != NONE and attempt(town, known, move, Action.SLING, horse))
        or go(town, scout, known, move, Action.DRAG, goal, short)
        or go(town, scout, known, move, Action.MOVE, known.sack, arms_length(town))
    )


@rule
def has_arrived(town: Town, scout: Scout, known: State) -> bool:
    """Whether his horse has brought him as near to the sack as it will."""
    at = known.men[known.active].at
    horse_cards = 0
    for gang in range(town.gangs):
        horse_cards += town.decks[gang].cards[HORSE_CARD]
    left = plan(town, scout, Action.RIDE, at, known.sack) if horse_cards else NO_ROUTE
    return left == NO_ROUTE or left <= town.walk // 2 + town.reach


@rule
def back_up(town: Town, scout: Scout, known: State, move: Move, ours: bool) -> bool:
    """Close with the thief, or with whoever is nearest to stopping ours."""
    me = known.men[known.active]
    if attempt(town, known, move, Action.STAND, NONE):
        return True
    if me.horse != NONE:
        chasing = gold_rider(known) != NONE
        return (
            not chasing
            and has_arrived(town, scout, known)
            and attempt(town, known, move, Action.DISMOUNT, NONE)
        )
    if gold_rider(known) != NONE or distance(me.at, known.sack) > 4 * town.walk:
        horse = nearest_free_horse(town, known, me.at)
        if horse != NONE and attempt(town, known, move, Action.MOUNT, horse):
            return True
    rival = nearest_rival(town, known, known.active, known.sack) if ours else NONE
    goal = known.sack if rival == NONE else known.men[rival].at
    return go(town, scout, known, move, Action.MOVE, goal, town.walk * 3 // 4)
