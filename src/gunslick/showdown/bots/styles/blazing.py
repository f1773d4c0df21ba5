"""Shooting without a thought for who matters."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import best_weapon, switch_to
from gunslick.showdown.bots.gunplay import best_odds, rounds_to_fire, work_the_gun
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import State, held, is_able
from gunslick.showdown.rules.town import Town


@rule
def easiest_mark(town: Town, known: State) -> int:
    """Of those whom the man in turn may shoot, or NONE. One who is down counts for half."""
    target, best = NONE, 0
    for other in range(town.men):
        worth = best_odds(town, known, other) * (1 + is_able(known.men[other]))
        if worth > best:
            target, best = other, worth
    return target


@rule
def blaze_away(town: Town, known: State, move: Move, volleys: int) -> bool:
    """At the easiest mark, with so many volleys to a load."""
    man, target = known.active, easiest_mark(town, known)
    if target == NONE:
        return False
    if switch_to(town, known, move, best_weapon(town, known, man, target)[0]):
        return True
    usual = max(1, held(town, known, man).chambers // volleys)
    return work_the_gun(town, known, move, target, rounds_to_fire(town, known, target, usual))
