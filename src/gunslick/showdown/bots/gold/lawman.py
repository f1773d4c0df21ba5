"""The law's deputy: he keeps order, and guards the gold."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import walk_to, walk_up_to
from gunslick.showdown.bots.gold.fetching import get_down
from gunslick.showdown.bots.gunplay import (
    AT_THE_SACK,
    GETTING_AWAY,
    HARMLESS,
    HOSTILE,
    RIVAL,
    best_odds,
    shoot,
)
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import attempt, get_up, has_the_sack, idle, scene_of_the_crime
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import within
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.legality import seizable
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State, gold_rider, is_able, sack
from gunslick.showdown.rules.town import Town, is_lawman

DASH = 2  # moves that he will make for a sack that he can seize, rather than shoot
OUTGUNNED = 2  # guns on him
SAFE = 4  # moves between the gold and every gunman, for him to leave it and make an arrest


@rule
def lawmans_card(town: Town, scout: Scout, known: State, move: Move) -> bool:
    if dash_for_the_sack(town, scout, known, move):
        return True
    target, menace, best = NONE, HARMLESS, 0
    for other in range(town.men):
        threat = menace_to_the_law(town, known, other)
        worth = threat * best_odds(town, known, other) if threat else 0
        if worth > best:
            target, menace, best = other, threat, worth
    return (
        (menace == HOSTILE and hit_the_dirt(town, known, move))
        or (menace >= HOSTILE and shoot(town, known, move, target, menace))
        or get_up(town, known, move)
        or go_after_an_outlaw(town, scout, known, move)
        or guard_the_gold(town, scout, known, move)
        or (target != NONE and shoot(town, known, move, target, menace))
        or idle(town, known, move)
    )


@rule
def menace_to_the_law(town: Town, known: State, man: int) -> int:
    suspect = known.men[man]
    if gold_rider(known) == man:
        return GETTING_AWAY
    if has_the_sack(town, known, man):
        return AT_THE_SACK
    if not suspect.wanted and not suspect.drawn:
        return HARMLESS  # even with his dander up, he leaves the peaceful alone
    return HOSTILE if is_able(suspect) else RIVAL


@rule
def hit_the_dirt(town: Town, known: State, move: Move) -> bool:
    """Lying down spoils their aim and not his. Once the gold moves, he needs his feet."""
    me, guns = known.men[known.active], 0
    if not me.dander or sack(known).at != town.gold:
        return False
    for other in range(town.men):
        man = known.men[other]
        if man.drawn and is_able(man) and not man.hidden and not is_lawman(town, other):
            guns += in_sight(town.ground, man.at, me.at)
    return guns >= OUTGUNNED and attempt(town, known, move, Action.PRONE, NONE)


@rule
def dash_for_the_sack(town: Town, scout: Scout, known: State, move: Move) -> bool:
    near = within(known.men[known.active].at, sack(known).at, DASH * town.walk + town.reach)
    return (
        near
        and seizable(town, known) == Refusal.NONE
        and (
            get_up(town, known, move)
            or attempt(town, known, move, Action.DISMOUNT, NONE)
            or walk_up_to(town, scout, known, move, sack(known).at)
        )
    )


@rule
def go_after_an_outlaw(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Only while the gold is untouched, and no other gunman is near it."""
    outlaw = NONE
    for number in range(town.men):
        man = known.men[number]
        if is_lawman(town, number) or man.hidden or not is_able(man):
            continue
        if man.wanted:
            outlaw = number
        elif within(man.at, sack(known).at, SAFE * town.walk):
            return False
    return (
        outlaw != NONE
        and sack(known).at == town.gold
        and walk_up_to(town, scout, known, move, known.men[outlaw].at)
    )


@rule
def guard_the_gold(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """By the door that it must come out of. Once it is on its way, after it, or to the exit."""
    me = known.men[known.active]
    if me.horse != NONE:
        return gold_rider(known) == NONE and get_down(town, scout, known, move)
    if gold_rider(known) != NONE:
        horse = nearest_free_horse(town, known, me.at)
        return (horse != NONE and attempt(town, known, move, Action.MOUNT, horse)) or walk_to(
            town, scout, known, move, town.way_out, town.walk
        )
    post = scene_of_the_crime(town, scout, known)
    if post == sack(known).at and town.seize:
        return walk_up_to(town, scout, known, move, post)
    return walk_to(town, scout, known, move, post, town.walk // 2)
