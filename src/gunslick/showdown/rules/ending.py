"""How a game ends: by rules 16 and 17 if it is for the gold, and otherwise on points."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.goals import (
    a_point_is_open,
    score_kept,
    score_unopposed,
    sides_in_play,
)
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.state import Ending, Phase, State, Status, in_play, sack
from gunslick.showdown.rules.town import Town, has_gold, is_lawman

EVERY_SIDE = -1  # as a mask


@rule
def finish(state: State, winner: int, ending: Ending, log: Log) -> None:
    state.phase = Phase.OVER
    state.winner = winner
    state.ending = ending
    state.active = state.firer = state.target = state.quarry = NONE
    state.shaken = 0
    note(log, Event.END, winner, ending)


@rule
def leader(town: Town, state: State) -> int:
    """By points, among the sides that have met a winning goal if any has. NONE for a tie."""
    sides, best, most = state.victors or EVERY_SIDE, NONE, -1
    for side in range(town.sides):
        if sides >> side & 1 and state.points[side] >= most:
            best, most = side if state.points[side] > most else NONE, state.points[side]
    return best


@rule
def count_up(town: Town, state: State, ending: Ending, log: Log) -> None:
    score_kept(town, state, 0, 0, log)
    finish(state, leader(town, state), ending, log)


@rule
def end_if_decided(town: Town, state: State, log: Log) -> bool:
    if state.victors:
        count_up(town, state, Ending.GOLD if has_gold(town) else Ending.GOAL, log)
    elif has_gold(town):
        if gangs_are_out(town, state):
            finish_for_the_law(town, state, Ending.WIPED_OUT, log)
    else:
        end_if_nothing_is_at_stake(town, state, log)
    return state.phase == Phase.OVER


@rule
def end_if_nothing_is_at_stake(town: Town, state: State, log: Log) -> None:
    sides = sides_in_play(town, state)
    for side in range(town.sides):
        if sides == 1 << side:
            note(log, Event.UNOPPOSED, side)
            score_unopposed(town, state, side, log)
            finish(state, leader(town, state), Ending.UNOPPOSED, log)
            return
    if not a_point_is_open(town, state, sides):
        count_up(town, state, Ending.SETTLED, log)


@rule
def finish_for_the_law(town: Town, state: State, ending: Ending, log: Log) -> None:
    """It has kept the gold, if it has a man left or a posse has come."""
    if ending == Ending.POSSE or law_lives(town, state):
        count_up(town, state, ending, log)
    else:
        finish(state, NONE, ending, log)


@rule
def last_bound(town: Town, state: State) -> int:
    return state.posse or town.bounds


@rule
def run_out_of_time(town: Town, state: State, log: Log) -> None:
    if has_gold(town):
        finish_for_the_law(town, state, Ending.POSSE if state.posse else Ending.SUNDOWN, log)
    else:
        count_up(town, state, Ending.SUNDOWN, log)


@rule
def brings_a_posse(town: Town, state: State, man: int) -> bool:
    """Whether his death would: he is the last lawman, and the gold lies where it began."""
    in_time = town.posse > 0 and state.bound + town.posse <= town.bounds
    if not (in_time and is_lawman(town, man) and sack(state).at == town.gold):
        return False
    for other in range(town.men):
        if other != man and is_lawman(town, other) and in_play(state.men[other]):
            return False
    return True


@rule
def mourn(town: Town, state: State, man: int, log: Log) -> None:
    if state.men[man].status == Status.DEAD and brings_a_posse(town, state, man):
        state.posse = state.bound + town.posse
        note(log, Event.POSSE, man, state.posse)


@rule
def gangs_are_out(town: Town, state: State) -> bool:
    for man in range(town.men):
        if not is_lawman(town, man) and in_play(state.men[man]):
            return False
    return True
