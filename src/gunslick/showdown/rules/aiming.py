"""The shot that a man who aims fires by himself. Nobody is asked, so it gives nothing away."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.actions import fire
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point, distance, point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, clear
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.hiding import flush_out, reveal
from gunslick.showdown.rules.move import Move, column, leg_start
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.targets import shot_refusal
from gunslick.showdown.rules.town import Town, are_rivals

PROVOKES = column(lambda row: row.provokes)
GLIMPSE = 5  # tenths between the points of a path at which he may be seen


@rule
def provoke(town: Town, state: State, man: int, move: Move, start: Point) -> None:
    """The move has been made. Each who covers him takes the last shot that his path offered."""
    for number in range(town.men if PROVOKES >> move.action & 1 else 0):
        watcher = state.men[number]
        covers_him = watcher.aim > 0 and (watcher.aim_at == NONE or watcher.aim_at == man)
        if covers_him and are_rivals(town, number, man):
            watcher.snap = last_chance(town, state, number, man, move, start)
            state.quarry = man


@rule
def last_chance(town: Town, state: State, man: int, target: int, move: Move, start: Point) -> int:
    """The percentage, or 0 if he could be hit nowhere."""
    chance = chance_at(town, state, man, target, state.men[target].at)
    for leg in range(move.waypoints - 1, -1, -1):
        near, far = move.path[leg], leg_start(move, start, leg)
        x, y = xy(near)
        far_x, far_y = xy(far)
        steps = distance(near, far) // GLIMPSE + 1
        for step in range(1, steps + 1):
            if chance:
                return chance
            at = point(x + (far_x - x) * step // steps, y + (far_y - y) * step // steps)
            if clear(town.ground, near, at, STOPS_MEN):  # or rounding has put it through a wall
                chance = chance_at(town, state, man, target, at)
    return chance


@rule
def chance_at(town: Town, state: State, man: int, target: int, at: Point) -> int:
    mark, rounds = state.men[target], state.men[man].aim
    true_spot, mark.at = mark.at, at
    lawful = shot_refusal(town, state, man, target, rounds) == Refusal.NONE
    chance = percent(town, state, man, target, rounds) if lawful else 0
    mark.at = true_spot
    return chance


@rule
def hold_fire(town: Town, state: State) -> None:
    """Once their man is hit, those who have yet to fire keep their aim for another."""
    for man in range(town.men if state.quarry != NONE else 0):
        state.men[man].snap = 0
    state.quarry = NONE


@rule
def snap_shot(town: Town, state: State, log: Log) -> bool:
    """Fires the next that is owed, if any."""
    for number in range(town.men if state.quarry != NONE else 0):
        man = state.men[number]
        if man.snap:
            if man.hidden:
                reveal(state, number, log)
                flush_out(town, state, log)
            note(log, Event.SNAP, number, state.quarry)
            fire(town, state, number, state.quarry, man.aim, man.snap, log)
            man.aim = man.snap = 0
            return True
    state.quarry = NONE
    return False
