"""The law's deputy: he keeps order, and guards the gold."""

from gunslick.core.rule import rule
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
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.lawful import seizable
from gunslick.showdown.rules.move import Action, Move, Refusal
from gunslick.showdown.rules.state import State, gold_rider, is_able
from gunslick.showdown.rules.town import Town

DASH = 2  # moves that he will make for a sack that he can seize, rather than shoot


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
def lawmans_card(town: Town, scout: Scout, known: State, move: Move) -> bool:
    me = known.men[known.active]
    if attempt(town, known, move, Action.SEIZE, NONE):
        return True
    open_to_seizure = seizable(town, known) == Refusal.NONE
    dash = open_to_seizure and distance(me.at, known.sack) <= DASH * town.walk + town.reach
    if dash and (to_his_feet(town, known, move) or to_his_post(town, scout, known, move)):
        return True
    target, menace, best = NONE, HARMLESS, 0
    for other in range(town.men):
        threat = menace_to_the_law(town, known, other)
        worth = threat * best_odds(town, known, other) if threat else 0
        if worth > best:
            target, menace, best = other, threat, worth
    if menace >= HOSTILE and shoot(town, known, move, target, menace):
        return True
    return (
        (me.prone and to_his_feet(town, known, move))
        or to_his_post(town, scout, known, move)
        or (target != NONE and shoot(town, known, move, target, menace))
        or idle(town, known, move)
    )


@rule
def to_his_feet(town: Town, known: State, move: Move) -> bool:
    return attempt(town, known, move, Action.STAND, NONE) or attempt(
        town, known, move, Action.DISMOUNT, NONE
    )


@rule
def to_his_post(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """To the sack, or the door that it must come out by; if it is on its way, to the exit."""
    if gold_rider(known) != NONE:
        return go(town, scout, known, move, Action.MOVE, town.way_out, town.walk)
    post = known.sack
    indoors = house_at(town.ground, post) != NONE
    if indoors and plan(town, scout, Action.RIDE, town.way_out, post) != NO_ROUTE:
        post = scout.route[scout.stops - 1]
    return go(town, scout, known, move, Action.MOVE, post, arms_length(town))
