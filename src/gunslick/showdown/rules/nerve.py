"""Whose nerve a hit tests, and what the die does to him."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.presence import defeat
from gunslick.showdown.rules.state import State, Status, in_the_open
from gunslick.showdown.rules.town import Town, are_rivals

NERVE_DIE = 6


@rule
def shake(town: Town, state: State, victim: int) -> None:
    """A hidden man is spared, as his roll would tell what he can see."""
    fallen = state.men[victim]
    for number in range(town.men):
        man = state.men[number]
        if not (town.profiles[number].nerve and in_the_open(man)):
            continue
        bereft = fallen.status == Status.DEAD and not are_rivals(town, number, victim)
        if number == victim or (bereft and in_sight(town.ground, man.at, fallen.at)):
            state.shaken |= 1 << number


@rule
def next_shaken(town: Town, state: State) -> int:
    for man in range(town.men):
        if state.shaken >> man & 1:
            return man
    return NONE


@rule
def try_nerve(town: Town, state: State, die: int, log: Log) -> None:
    man = next_shaken(town, state)
    state.shaken &= ~(1 << man)
    nerve = town.profiles[man].nerve
    note(log, Event.BROKEN if die > nerve else Event.STEADY, man, die, nerve)
    if die > nerve:
        defeat(town, state, man, Status.BROKEN, log)
