"""What the deputies of the gangs and of the law have in common.

Each function that fills in a move says whether the rules allow it, so they chain with `or`.
"""

from gunslick.core.rule import rule
from gunslick.showdown.routes.scout import Scout
from gunslick.showdown.routes.steps import head_for
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.lawful import allowed, target_refusal
from gunslick.showdown.rules.move import Action, Move, Refusal, declare
from gunslick.showdown.rules.state import State, gold_rider, is_able
from gunslick.showdown.rules.town import Town, in_reach, is_lawman

# How badly a man needs shooting.
HARMLESS, RIVAL, HOSTILE, AT_THE_SACK, GETTING_AWAY = 0, 10, 30, 100, 300
WORTH_A_SHOT = 12  # per cent


@rule
def attempt(town: Town, known: State, move: Move, action: int, named: int) -> bool:
    declare(move, action, named)
    return allowed(town, known, move)


@rule
def go(
    town: Town, scout: Scout, known: State, move: Move, action: int, goal: Point, short: int
) -> bool:
    """Move or drag toward the goal."""
    return attempt(town, known, move, action, NONE) and head_for(
        town, scout, move, known.men[known.active].at, goal, short
    )


@rule
def has_the_sack(town: Town, known: State, man: int) -> bool:
    if gold_rider(known) != NONE:
        return gold_rider(known) == man
    thief = known.men[man]
    about = is_able(thief) and not thief.hidden and thief.horse == NONE
    return about and not is_lawman(town, man) and in_reach(town, thief.at, known.sack)


@rule
def best_odds(town: Town, known: State, target: int) -> int:
    """With all that he has loaded, or could load; 0 if the shot is not worth taking."""
    man = known.active
    if target_refusal(town, known, man, target) != Refusal.NONE:
        return 0
    odds = percent(town, known, man, target, known.men[man].rounds or town.profiles[man].chambers)
    return odds if odds >= WORTH_A_SHOT else 0


@rule
def shoot(town: Town, known: State, move: Move, target: int, menace: int) -> bool:
    """Load, draw or fire, whichever comes next.

    A round adds little and a reload costs a card, so he spreads his rounds over the shots that
    he expects to get: fewer, the more it matters.
    """
    man = known.men[known.active]
    if man.rounds == 0:
        return attempt(town, known, move, Action.RELOAD, NONE)
    if not man.drawn:
        return attempt(town, known, move, Action.DRAW, NONE)
    shots = 3 if menace < AT_THE_SACK else 2
    if menace >= GETTING_AWAY and distance(known.sack, town.way_out) <= 4 * town.ride:
        shots = 1
    declare(move, Action.FIRE, target)
    move.rounds = (man.rounds + shots - 1) // shots
    if percent(town, known, known.active, target, move.rounds) < WORTH_A_SHOT:
        move.rounds = man.rounds
    return allowed(town, known, move)


@rule
def idle(town: Town, known: State, move: Move) -> bool:
    return attempt(town, known, move, Action.RELOAD, NONE) or attempt(
        town, known, move, Action.WAIT, NONE
    )
