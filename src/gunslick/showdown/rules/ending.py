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
def gangs_are_dead(town: Town, state: State) -> bool:
    for man in range(town.men):
        if not is_lawman(town, man) and not state.men[man].dead:
            return False
    return True
