"""What the deputies of the gangs and of the law have in common.

Each function that fills in a move says whether the rules allow it, so they chain with `or`.
"""

from gunslick.core.rule import rule
from gunslick.showdown.pathfinding.doors import doorstep
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State, gold_rider, is_able, sack
from gunslick.showdown.rules.targets import most_rounds
from gunslick.showdown.rules.town import Offence, Town, has_gold, in_reach, is_lawman


@rule
def attempt(town: Town, known: State, move: Move, action: int, named: int) -> bool:
    declare(move, action, named)
    return allowed(town, known, move)


@rule
def ready_a_gun(town: Town, known: State, move: Move) -> None:
    """In the set-up: the next that is still holstered, or `done`."""
    for man in range(town.men):
        if attempt(town, known, move, Action.READY, man):
            return
    declare(move, Action.DONE, NONE)


@rule
def get_up(town: Town, known: State, move: Move) -> bool:
    return known.men[known.active].prone and attempt(town, known, move, Action.STAND, NONE)


@rule
def take_aim(town: Town, known: State, move: Move, target: int) -> bool:
    """At one man or at NONE, with all the rounds that he can: there will be time to reload."""
    if not town.gunfire.aim:
        return False
    declare(move, Action.AIM, target)
    move.rounds = most_rounds(town, known, known.active)
    return allowed(town, known, move)


@rule
def is_past_caring(town: Town, known: State) -> bool:
    """Whether a shot would cost him nothing with the law."""
    man = known.active
    return known.men[man].wanted or is_lawman(town, man) or not law_lives(town, known)


@rule
def idle(town: Town, known: State, move: Move) -> bool:
    """An aim fires by itself, so it is not for a man who means to keep the peace."""
    at_war = is_past_caring(town, known) or (has_gold(town) and sack(known).at != town.gold)
    return (
        attempt(town, known, move, Action.RELOAD, NONE)
        or (at_war and take_aim(town, known, move, NONE))
        or attempt(town, known, move, Action.WAIT, NONE)
    )


@rule
def make_amends(town: Town, known: State, move: Move, at_peace: bool) -> bool:
    """Heed a warning if one card will do it. Once the fight is on, his gun stays out."""
    gun = prone = False
    for number in range(town.ordinance_count):
        if known.men[known.active].warned >> number & 1:
            gun |= town.ordinances[number].forbids == Offence.DRAWN_GUN
            prone |= town.ordinances[number].forbids == Offence.PRONE
    if gun:
        return at_peace and not prone and attempt(town, known, move, Action.HOLSTER, NONE)
    return get_up(town, known, move)


@rule
def has_the_sack(town: Town, known: State, man: int) -> bool:
    if gold_rider(known) != NONE:
        return gold_rider(known) == man
    thief = known.men[man]
    about = is_able(thief) and not thief.hidden and thief.horse == NONE
    return about and not is_lawman(town, man) and in_reach(town, thief.at, sack(known).at)


@rule
def scene_of_the_crime(town: Town, scout: Scout, known: State) -> Point:
    """Where the sack is, or the doorstep that it must come out by."""
    at = doorstep(town.ground, scout, town.way_out, sack(known).at)
    return sack(known).at if at == NOWHERE else at
