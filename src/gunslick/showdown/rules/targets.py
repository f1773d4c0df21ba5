"""Whom a man may shoot, aim at, arrest, free or denounce."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.gunfire import in_range, percent
from gunslick.showdown.rules.loot import has_loot_in_reach
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Man, State, Status, held, in_play, is_present
from gunslick.showdown.rules.town import Town, are_rivals, in_reach, is_gun, is_lawman


@rule
def absence(man: Man) -> Refusal:
    """Why nothing can be done to him. It is asked before anything that depends on his spot."""
    if is_present(man):
        return Refusal.HIDDEN if man.hidden else Refusal.NONE
    if man.status == Status.AWAITED:
        return Refusal.NOT_ARRIVED
    if man.status == Status.CAPTIVE:
        return Refusal.CAPTIVE
    return Refusal.DEAD if man.status == Status.DEAD else Refusal.OUT_OF_PLAY


@rule
def target_refusal(town: Town, state: State, man: int, target: int) -> Refusal:
    """Whether he could fire at this man, were his gun drawn and loaded."""
    firer, mark = state.men[man], state.men[target]
    if not are_rivals(town, man, target):
        return Refusal.OWN_SIDE
    if absence(mark) != Refusal.NONE:
        return absence(mark)
    if is_lawman(town, man) and not mark.wanted and not firer.dander:
        return Refusal.NOT_WANTED
    if not in_sight(town.ground, firer.at, mark.at):
        return Refusal.OUT_OF_SIGHT
    near = in_range(held(town, state, man), distance(firer.at, mark.at))
    return Refusal.NONE if near else Refusal.OUT_OF_RANGE


@rule
def most_rounds(town: Town, state: State, man: int) -> int:
    """The largest volley that he could fire now. A blow counts as one round."""
    weapon = held(town, state, man)
    return min(weapon.volley, state.men[man].rounds) if is_gun(weapon) else weapon.volley


@rule
def volley_refusal(town: Town, state: State, man: int, rounds: int) -> Refusal:
    if not town.profiles[man].weapon_count:
        return Refusal.UNARMED
    if not state.men[man].drawn:
        return Refusal.HOLSTERED
    if 1 <= rounds <= most_rounds(town, state, man):
        return Refusal.NONE
    weapon = held(town, state, man)
    lacking = is_gun(weapon) and not 1 <= rounds <= state.men[man].rounds
    return Refusal.TOO_FEW_ROUNDS if lacking else Refusal.TOO_LONG_A_VOLLEY


@rule
def shot_refusal(town: Town, state: State, man: int, target: int, rounds: int) -> Refusal:
    reason = volley_refusal(town, state, man, rounds)
    if reason == Refusal.NONE:
        reason = target_refusal(town, state, man, target)
    if reason == Refusal.NONE and percent(town, state, man, target, rounds) <= 0:
        return Refusal.HOPELESS
    return reason


@rule
def aim_refusal(town: Town, state: State, target: int, rounds: int) -> Refusal:
    """He may lie in wait for a man whom he cannot see yet."""
    man = state.active
    if town.profiles[man].weapon_count and not is_gun(held(town, state, man)):
        return Refusal.NOT_A_GUN
    if target != NONE and not are_rivals(town, man, target):
        return Refusal.OWN_SIDE
    if target != NONE and not in_play(state.men[target]):
        return absence(state.men[target])
    return volley_refusal(town, state, man, rounds)


@rule
def gives_up(man: Man) -> bool:
    """He is down, or has no loaded gun in his hand."""
    return man.down > 0 or not man.drawn or man.rounds == 0


@rule
def arrest_refusal(town: Town, state: State, named: int) -> Refusal:
    suspect = state.men[named]
    if not is_lawman(town, state.active):
        return Refusal.ONLY_THE_LAW_ARRESTS
    if absence(suspect) != Refusal.NONE:
        return absence(suspect)
    if not suspect.wanted:
        return Refusal.INNOCENT
    if not in_reach(town, state.men[state.active].at, suspect.at):
        return Refusal.MAN_OUT_OF_REACH
    return Refusal.NONE if gives_up(suspect) else Refusal.RESISTS


@rule
def free_refusal(town: Town, state: State, named: int) -> Refusal:
    if are_rivals(town, state.active, named):
        return Refusal.NOT_YOURS
    if state.men[named].status != Status.CAPTIVE:
        return Refusal.NOT_A_CAPTIVE
    near = in_reach(town, state.men[state.active].at, state.men[named].at)
    return Refusal.NONE if near else Refusal.MAN_OUT_OF_REACH


@rule
def yell_refusal(town: Town, state: State, named: int) -> Refusal:
    if town.sides == town.gangs or is_lawman(town, state.active):
        return Refusal.NO_LAW_TO_TELL
    if named == state.active or is_lawman(town, named):
        return Refusal.NOT_A_SUSPECT
    if absence(state.men[named]) != Refusal.NONE:
        return absence(state.men[named])
    return Refusal.NONE if has_loot_in_reach(town, state, named) else Refusal.NOT_AT_THE_SACK
