"""Going along a path: on foot, with a load or on a horse."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.goals import counts, score_brought
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.hiding import flush_out, search_houses
from gunslick.showdown.rules.law import notice_theft
from gunslick.showdown.rules.loot import burden, piece_at_hand, take_off_the_table
from gunslick.showdown.rules.move import Action, Move, leg_start, path_end
from gunslick.showdown.rules.paths import path_enters, path_length
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import GoalKind, Town, has_gold


@rule
def follow(move: Move, start: Point, log: Log) -> Point:
    for leg in range(move.waypoints):
        note(log, Event.LEG, leg_start(move, start, leg), move.path[leg])
    return path_end(move, start)


@rule
def walk(town: Town, state: State, move: Move, log: Log) -> None:
    man, start = state.active, state.men[state.active].at
    pieces, end = burden(town, state, man), follow(move, start, log)
    if move.action == Action.DRAG:
        piece = piece_at_hand(town, state, man, NONE)
        pieces |= 1 << piece
        note(log, Event.DRAG, man, path_length(move, start), piece)
    else:
        note(log, Event.MOVE, man, path_length(move, start))
    state.men[man].at = end
    if not state.men[man].hidden:
        search_houses(town, state, man, move, start, log)
    if pieces:
        carry(town, state, man, pieces, move, start, log)


@rule
def ride(town: Town, state: State, move: Move, log: Log) -> None:
    horse = state.horses[move.named]
    start, pieces = horse.at, burden(town, state, horse.rider)
    horse.at = state.men[horse.rider].at = follow(move, start, log)
    state.ridden |= 1 << move.named
    note(log, Event.RIDE, horse.rider, path_length(move, start), move.named, pieces != 0)
    if town.brush:
        search_houses(town, state, horse.rider, move, start, log)
        flush_out(town, state, log)
    if pieces:
        carry(town, state, horse.rider, pieces, move, start, log)


@rule
def carry(
    town: Town, state: State, man: int, pieces: int, move: Move, start: Point, log: Log
) -> None:
    """He has come to his spot with these, or taken them there."""
    for piece in range(town.pieces):
        if pieces >> piece & 1:
            state.loot[piece].at = state.men[man].at
            zone = zone_reached(town, state, man, piece, move, start)
            if zone != NONE:
                bring(town, state, man, piece, zone, log)
    if not state.victors:
        notice_theft(town, state, man, move, start, log)


@rule
def zone_reached(town: Town, state: State, man: int, piece: int, move: Move, start: Point) -> int:
    """Of the first goal for which he has got the piece where it should go, or NONE."""
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.side != town.profiles[man].side or not counts(goal, GoalKind.BRING, piece):
            continue
        if inside(town.ground, goal.zone, state.men[man].at) or path_enters(
            town, goal.zone, move, start
        ):
            return goal.zone
    return NONE


@rule
def bring(town: Town, state: State, man: int, piece: int, zone: int, log: Log) -> None:
    side = town.profiles[man].side
    take_off_the_table(state, piece, side)
    state.loot[piece].brought = True
    if not has_gold(town):  # whose coming is told as the win
        note(log, Event.BRING, man, piece, zone)
    score_brought(town, state, side, piece, zone, log)
