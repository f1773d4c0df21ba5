"""What each action does. Moves come checked."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.ending import finish
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.hiding import (
    acts_in_secret,
    gives_him_away,
    hide,
    reveal,
    search_houses,
)
from gunslick.showdown.rules.law import law_hears, notice_shot, notice_theft, want
from gunslick.showdown.rules.move import Action, Move, leg_start, path_end
from gunslick.showdown.rules.paths import path_enters, path_length
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import Town


@rule
def perform(town: Town, state: State, move: Move, log: Log) -> None:
    """Any action but `done`, which only passes the turn. His card does not end here."""
    if acts_in_secret(state) and gives_him_away(town, state, move):
        reveal(state, state.active, log)
    secret = acts_in_secret(state)
    if secret:
        note(log, Event.SECRET, state.active, False)
    take_effect(town, state, move, log)
    if secret:
        note(log, Event.END_SECRET)


@rule
def take_effect(town: Town, state: State, move: Move, log: Log) -> None:
    action, active, named = move.action, state.active, move.named
    man = state.men[active]  # for the actions of a man's own card
    if action == Action.MOVE or action == Action.DRAG:
        walk(town, state, move, log)
    elif action == Action.RIDE:
        ride(town, state, move, log)
    elif action == Action.FIRE:
        fire(town, state, named, move.rounds, log)
    elif action == Action.WAIT:
        note(log, Event.WAIT, active)
    elif action == Action.DRAW or action == Action.HOLSTER:
        man.drawn = action == Action.DRAW
        note(log, Event.DRAW if man.drawn else Event.HOLSTER, active)
    elif action == Action.PRONE or action == Action.STAND:
        man.prone = action == Action.PRONE
        note(log, Event.PRONE if man.prone else Event.STAND, active)
    elif action == Action.RELOAD:
        man.rounds = town.profiles[active].weapon.chambers
        note(log, Event.RELOAD, active)
    elif action == Action.DISMOUNT:
        note(log, Event.DISMOUNT, active, man.horse)
        state.horses[man.horse].rider = NONE
        man.horse = NONE
    elif action == Action.MOUNT:
        note(log, Event.MOUNT, active, named)
        state.horses[named].rider = active
        man.horse, man.at = named, state.horses[named].at
    elif action == Action.SLING:
        note(log, Event.SLING, active, named)
        state.sack_on, state.sack = named, state.horses[named].at
        notice_theft(town, state, active, move, man.at, log)
    elif action == Action.UNSLING:
        note(log, Event.UNSLING, active, named)
        state.sack_on = NONE
    elif action == Action.YELL:
        yell(town, state, named, log)
    elif action == Action.SEIZE:
        note(log, Event.SEIZE, active)
        finish(state, town.gangs, Ending.SEIZED, log)
    elif action == Action.HIDE:
        hide(town, state, named, move.path[0], log)
    elif action == Action.READY:
        state.men[named].drawn = True
        note(log, Event.READY, named)
    else:
        raise NotImplementedError("No rule says what this action does")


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
