"""How men come into play and go out of it."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event, Secret
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.goals import score_defeated, score_escaped
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, Ground, clear, house_at, inside
from gunslick.showdown.rules.loot import burden, cargo, let_go, shift, take_off_the_table
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import State, Status
from gunslick.showdown.rules.town import Town


@rule
def spot_refusal(ground: Ground, zone: int, mounted: bool, at: Point) -> Refusal:
    """Whether a man who starts in this zone may be placed here."""
    if not inside(ground, zone, at):
        return Refusal.OUTSIDE_HIS_ZONE
    if mounted and house_at(ground, at) != NONE:
        return Refusal.HORSE_INDOORS
    return Refusal.NONE if clear(ground, at, at, STOPS_MEN) else Refusal.BLOCKED


@rule
def saddle_up(town: Town, state: State, man: int) -> None:
    """The horse that he starts on, and its cargo, come onto the table with him."""
    horse, at = town.profiles[man].horse, state.men[man].at
    if horse != NONE:
        state.men[man].horse, state.horses[horse].rider, state.horses[horse].at = horse, man, at
        shift(town, state, cargo(town, state, horse), at)


@rule
def place(town: Town, state: State, man: int, at: Point, log: Log) -> None:
    state.men[man].at = at
    if state.men[man].status == Status.AWAITED:
        note(log, Event.SECRET, man, Secret.PLACED)
        note(log, Event.PLACE, man, at)
        note(log, Event.END_SECRET)
    else:
        saddle_up(town, state, man)
        note(log, Event.PLACE, man, at)


@rule
def let_arrive(town: Town, state: State, log: Log) -> None:
    for number in range(town.men):
        man = state.men[number]
        if man.status == Status.AWAITED and town.profiles[number].arrives == state.bound:
            man.status = Status.PRESENT
            saddle_up(town, state, number)
            note(log, Event.ARRIVE, number, NOWHERE if man.hidden else man.at)
            for zone in range(town.ground.zone_count if man.hidden else 0):
                state.searched[zone] = 0  # he may be where nobody was


@rule
def unhorse(state: State, man: int) -> None:
    if state.men[man].horse != NONE:
        state.horses[state.men[man].horse].rider = NONE
        state.men[man].horse = NONE


@rule
def put_out(state: State, number: int, status: Status) -> None:
    man = state.men[number]
    man.status, man.down, man.warned, man.aim = status, 0, 0, 0
    unhorse(state, number)


@rule
def defeat(town: Town, state: State, man: int, status: Status, log: Log) -> None:
    """He is dead, arrested or broken."""
    put_out(state, man, status)
    let_go(state, man, log)
    score_defeated(town, state, man, log)


@rule
def leave(town: Town, state: State, man: int, log: Log) -> None:
    """His horse goes with him, and so does any loot."""
    pieces = burden(town, state, man)
    note(log, Event.LEAVE, man, state.men[man].at, pieces != 0)
    score_escaped(town, state, man, log)
    for piece in range(town.pieces):
        if pieces >> piece & 1:
            take_off_the_table(state, piece, town.profiles[man].side)
    if state.men[man].horse != NONE:
        state.horses[state.men[man].horse].at = NOWHERE
    put_out(state, man, Status.LEFT)
    state.men[man].at = NOWHERE
