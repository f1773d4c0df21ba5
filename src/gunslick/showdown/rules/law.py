"""Rules 13 to 15: what the law sees and hears, and who is wanted for it."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, in_sight, inside
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Move, leg_start
from gunslick.showdown.rules.state import State, held, in_play, in_the_open, is_able, is_present
from gunslick.showdown.rules.town import Offence, Town, is_gun, is_lawman


@rule
def witness(town: Town, state: State, at: Point) -> int:
    """A lawman who sees this spot, or NONE."""
    for man in range(town.men):
        on_duty = is_lawman(town, man) and is_able(state.men[man])
        if on_duty and in_sight(town.ground, state.men[man].at, at):
            return man
    return NONE


@rule
def law_hears(town: Town, state: State) -> bool:
    for man in range(town.men):
        if is_lawman(town, man) and is_present(state.men[man]) and not state.men[man].deaf:
            return True
    return False


@rule
def law_lives(town: Town, state: State) -> bool:
    for man in range(town.men):
        if is_lawman(town, man) and in_play(state.men[man]):
            return True
    return False


@rule
def offences(town: Town, state: State, man: int) -> int:
    """A mask of the ordinances that he is breaking."""
    suspect = state.men[man]
    if not (suspect.drawn or suspect.prone) or is_lawman(town, man) or not is_able(suspect):
        return 0
    mask, gun_out = 0, suspect.drawn and is_gun(held(town, state, man))
    for number in range(town.ordinance_count):
        ordinance = town.ordinances[number]
        doing = gun_out if ordinance.forbids == Offence.DRAWN_GUN else suspect.prone
        if doing and (ordinance.zone == NONE or inside(town.ground, ordinance.zone, suspect.at)):
            mask |= 1 << number
    return mask


@rule
def want(town: Town, state: State, man: int, crime: int, log: Log) -> None:
    if not state.men[man].wanted and not is_lawman(town, man):
        state.men[man].wanted = True
        state.men[man].warned = 0
        note(log, Event.WANTED, man, crime)


@rule
def call_in_warning(town: Town, state: State, man: int, log: Log) -> None:
    """At the end of his own card."""
    if state.men[man].warned & offences(town, state, man):
        want(town, state, man, Crime.DEFIANCE, log)


@rule
def watch(town: Town, state: State, log: Log) -> None:
    """The law looks about, at no cost, whenever anything has changed."""
    for man in range(town.men):
        suspect = state.men[man]
        if suspect.wanted or not in_the_open(suspect):
            continue
        offending = offences(town, state, man)
        suspect.warned &= offending
        fresh = offending & ~suspect.warned
        riding_off = burden(town, state, man) != 0
        lawman = witness(town, state, suspect.at) if fresh or riding_off else NONE
        if lawman != NONE and riding_off:
            want(town, state, man, Crime.THEFT, log)
        elif lawman != NONE:
            suspect.warned = offending
            for number in range(town.ordinance_count):
                if fresh >> number & 1:
                    note(log, Event.WARNED, man, lawman, number)


@rule
def notice_shot(town: Town, state: State, man: int, target: int, log: Log) -> None:
    loud = is_gun(held(town, state, man))
    if (loud and law_hears(town, state)) or witness(town, state, state.men[man].at) != NONE:
        want(town, state, man, Crime.GUNFIRE if loud else Crime.ASSAULT, log)
    if is_lawman(town, target) and not state.men[target].dander:
        state.men[target].dander = True
        note(log, Event.DANDER, target)


@rule
def notice_theft(town: Town, state: State, man: int, move: Move, start: Point, log: Log) -> None:
    """He is seen if he is in sight where he starts, turns or stops."""
    for stop in range(move.waypoints + 1):
        if not state.men[man].wanted and witness(town, state, leg_start(move, start, stop)) != NONE:
            want(town, state, man, Crime.THEFT, log)
