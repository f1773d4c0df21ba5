"""Rules 16 and 17: how a game ends."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import Town, is_lawman


@rule
def finish(state: State, winner: int, ending: Ending, log: Log) -> None:
    state.phase = Phase.OVER
    state.winner = winner
    state.ending = ending
    state.active = state.target = NONE
    note(log, Event.END, winner, ending)


@rule
def finish_for_the_law(town: Town, state: State, ending: Ending, log: Log) -> None:
    finish(state, town.gangs if law_lives(town, state) else NONE, ending, log)


@rule
def last_bound(town: Town, state: State) -> int:
    return state.posse or town.bounds


@rule
def run_out_of_time(town: Town, state: State, log: Log) -> None:
    if state.posse:
        finish(state, town.gangs, Ending.POSSE, log)
    else:
        finish_for_the_law(town, state, Ending.SUNDOWN, log)


@rule
def brings_a_posse(town: Town, state: State, man: int) -> bool:
    """Whether his death would: he is the last lawman, and the gold lies where it began."""
    in_time = town.posse > 0 and state.bound + town.posse <= town.bounds
    if not (in_time and is_lawman(town, man) and state.sack == town.gold):
        return False
    for other in range(town.men):
        if other != man and is_lawman(town, other) and not state.men[other].dead:
            return False
    return True


@rule
def mourn(town: Town, state: State, man: int, log: Log) -> None:
    if state.men[man].dead and brings_a_posse(town, state, man):
        state.posse = state.bound + town.posse
        note(log, Event.POSSE, man, state.posse)


@rule
def gangs_are_dead(town: Town, state: State) -> bool:
    for man in range(town.men):
        if not is_lawman(town, man) and not state.men[man].dead:
            return False
    return True
