"""What each action does. Moves come checked."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.ending import finish
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.hiding import gives_him_away, reveal, search_houses
from gunslick.showdown.rules.law import law_hears, notice_shot, notice_theft, want
from gunslick.showdown.rules.move import Action, Move, leg_start, path_end
from gunslick.showdown.rules.paths import path_enters, path_length
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import Town


@rule
def act(town: Town, state: State, move: Move, log: Log) -> None:
    """The one thing that a man does on his card."""
    man = state.active
    if state.men[man].hidden and gives_him_away(town, state, move):
        reveal(state, man, log)
    secret = state.men[man].hidden
    if secret:
        note(log, Event.SECRET, man, False)
    if move.action == Action.MOVE or move.action == Action.DRAG:
        walk(town, state, move, log)
    elif move.action == Action.FIRE:
        fire(town, state, move.named, move.rounds, log)
    elif move.action == Action.YELL:
        yell(town, state, move.named, log)
    elif move.action == Action.SEIZE:
        note(log, Event.SEIZE, man)
        finish(state, town.gangs, Ending.SEIZED, log)
    elif move.action >= Action.DISMOUNT:
        handle_horse(town, state, move, log)
    else:
        stay_put(town, state, move.action, log)
    if secret:
        note(log, Event.END_SECRET)


@rule
def stay_put(town: Town, state: State, action: int, log: Log) -> None:
    man = state.men[state.active]
    if action == Action.DRAW or action == Action.HOLSTER:
        man.drawn = action == Action.DRAW
        note(log, Event.DRAW if man.drawn else Event.HOLSTER, state.active)
    elif action == Action.PRONE or action == Action.STAND:
        man.prone = action == Action.PRONE
        note(log, Event.PRONE if man.prone else Event.STAND, state.active)
    elif action == Action.RELOAD:
        man.rounds = town.profiles[state.active].chambers
        note(log, Event.RELOAD, state.active)
    else:
        note(log, Event.WAIT, state.active)


@rule
def fire(town: Town, state: State, target: int, rounds: int, log: Log) -> None:
    state.men[state.active].rounds -= rounds
    state.target = target
    state.percent = percent(town, state, state.active, target, rounds)
    state.phase = Phase.ROLL
    note(log, Event.FIRE, state.active, target, rounds, state.percent)
    notice_shot(town, state, state.active, target, log)


@rule
def yell(town: Town, state: State, named: int, log: Log) -> None:
    heard = law_hears(town, state)
    note(log, Event.YELL, state.active, named, heard)
    if heard:
        want(town, state, named, Crime.NAMED, log)


@rule
def handle_horse(town: Town, state: State, move: Move, log: Log) -> None:
    man, horse = state.men[state.active], move.named
    if move.action == Action.DISMOUNT:
        note(log, Event.DISMOUNT, state.active, man.horse)
        state.horses[man.horse].rider = NONE
        man.horse = NONE
    elif move.action == Action.MOUNT:
        note(log, Event.MOUNT, state.active, horse)
        state.horses[horse].rider = state.active
        man.horse = horse
        man.at = state.horses[horse].at
    elif move.action == Action.SLING:
        note(log, Event.SLING, state.active, horse)
        state.sack_on = horse
        state.sack = state.horses[horse].at
        notice_theft(town, state, state.active, move, man.at, log)
    else:
        note(log, Event.UNSLING, state.active, horse)
        state.sack_on = NONE


@rule
def follow(move: Move, start: Point, log: Log) -> Point:
    for leg in range(move.waypoints):
        note(log, Event.LEG, leg_start(move, start, leg), move.path[leg])
    return path_end(move, start)


@rule
def walk(town: Town, state: State, move: Move, log: Log) -> None:
    man, start = state.active, state.men[state.active].at
    state.men[man].at = follow(move, start, log)
    dragging = move.action == Action.DRAG
    note(log, Event.DRAG if dragging else Event.MOVE, man, path_length(move, start))
    if not state.men[man].hidden:
        search_houses(town, state, man, move, start, log)
    if dragging:
        carry_gold(town, state, man, move, start, log)


@rule
def ride(town: Town, state: State, move: Move, log: Log) -> None:
    horse = state.horses[move.named]
    start, laden = horse.at, state.sack_on == move.named
    horse.at = state.men[horse.rider].at = follow(move, start, log)
    state.ridden |= 1 << move.named
    note(log, Event.RIDE, horse.rider, path_length(move, start), move.named, laden)
    if laden:
        carry_gold(town, state, horse.rider, move, start, log)


@rule
def carry_gold(town: Town, state: State, man: int, move: Move, start: Point, log: Log) -> None:
    state.sack = state.men[man].at
    if path_enters(town, town.exit, move, start):
        finish(state, town.profiles[man].side, Ending.GOLD, log)
    else:
        notice_theft(town, state, man, move, start, log)
