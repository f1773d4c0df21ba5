"""Whom a man shoots under a plan, and with how many rounds."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.gold.gunman import may_soon_seize
from gunslick.showdown.bots.gunplay import best_odds, rounds_to_fire, work_the_gun
from gunslick.showdown.bots.marshal.plan import Menace
from gunslick.showdown.bots.tactics import attempt, has_the_sack
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State, gold_rider, held, is_able, is_present
from gunslick.showdown.rules.town import Town, are_rivals, is_lawman

VOLLEYS = 5  # to a load: a round adds little to the odds, and a reload costs a card


@rule
def best_shot(town: Town, known: State, menace: Menace) -> tuple[int, int]:
    """The target and what the shot is worth, or NONE and 0."""
    target, best = NONE, 0
    for other in range(town.men):
        threat = menace_of(town, known, menace, other)
        worth = threat * best_odds(town, known, other) if threat else 0
        worth += worth * menace.per_wound * known.men[other].wounds // 100
        if worth > best:
            target, best = other, worth
    return target, best


@rule
def menace_of(town: Town, known: State, menace: Menace, other: int) -> int:
    rival = known.men[other]
    if not are_rivals(town, known.active, other) or rival.hidden or not is_present(rival):
        return 0
    if gold_rider(known) == other:
        return menace.rider
    if is_lawman(town, other):
        if brings_a_posse(town, known, other):
            return 0
        guards = may_soon_seize(town, known, other)
        return menace.guard if guards or not is_able(rival) else menace.lawman
    if not is_able(rival):
        return menace.down
    if has_the_sack(town, known, other):
        return menace.thief
    return menace.armed if rival.drawn else menace.unarmed


@rule
def open_fire(town: Town, known: State, move: Move, target: int, all_in: bool) -> bool:
    loaded, chambers = known.men[known.active].rounds, held(town, known, known.active).chambers
    rounds = loaded if all_in else rounds_to_fire(town, known, target, max(1, chambers // VOLLEYS))
    return work_the_gun(town, known, move, target, rounds)


@rule
def top_up(town: Town, known: State, move: Move) -> bool:
    low = 2 * known.men[known.active].rounds < held(town, known, known.active).chambers
    return low and attempt(town, known, move, Action.RELOAD, NONE)


@rule
def under_a_gun(town: Town, known: State) -> bool:
    for other in range(town.men):
        man = known.men[other]
        ready = man.drawn and is_able(man) and are_rivals(town, known.active, other)
        if ready and not man.hidden and in_sight(town.ground, man.at, known.men[known.active].at):
            return True
    return False
