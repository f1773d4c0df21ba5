"""Rules 6 and 12: where a man may hide, and what gives him away."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, clear, house_at, inside
from gunslick.showdown.rules.move import Move, Refusal, column
from gunslick.showdown.rules.paths import path_enters, path_leaves
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town, are_rivals

REVEALS = column(lambda row: row.reveals)


@rule
def hideout_refusal(town: Town, at: Point) -> Refusal:
    house = house_at(town.ground, at)
    if house == NONE:
        return Refusal.NOT_IN_A_HOUSE
    if inside(town.ground, house, town.gold):
        return Refusal.GOLDS_HOUSE
    return Refusal.NONE if clear(town.ground, at, at, STOPS_MEN) else Refusal.BLOCKED


@rule
def hide(town: Town, state: State, man: int, at: Point, log: Log) -> None:
    state.men[man].at = at
    state.men[man].house = house_at(town.ground, at)
    note(log, Event.SECRET, man, True)
    note(log, Event.HIDE, man, at)
    note(log, Event.END_SECRET)


@rule
def acts_in_secret(state: State) -> bool:
    return state.active != NONE and state.men[state.active].hidden


@rule
def gives_him_away(town: Town, state: State, move: Move) -> bool:
    """Whether the hidden man in turn is revealed by this move of his."""
    man = state.men[state.active]
    return bool(REVEALS >> move.action & 1) or path_leaves(town, man.house, move, man.at)


@rule
def reveal(state: State, man: int, log: Log) -> None:
    state.men[man].hidden = False
    state.men[man].house = NONE
    note(log, Event.REVEALED, man, state.men[man].at)


@rule
def a_rival_hides(town: Town, state: State, side: int) -> bool:
    for man in range(town.men):
        if state.men[man].hidden and town.profiles[man].side != side:
            return True
    return False


@rule
def searches(town: Town, zone: int, move: Move, start: Point) -> bool:
    """A path need only pass through a house to find the rivals who hide there."""
    return town.ground.zones[zone].indoor and path_enters(town, zone, move, start)


@rule
def search_houses(town: Town, state: State, man: int, move: Move, start: Point, log: Log) -> None:
    if not a_rival_hides(town, state, town.profiles[man].side):
        return
    for other in range(town.men):
        hider = state.men[other]
        if (
            hider.hidden
            and are_rivals(town, man, other)
            and searches(town, hider.house, move, start)
        ):
            reveal(state, other, log)
    x, y = xy(start)
    for zone in range(town.ground.zone_count):
        house = town.ground.zones[zone]
        near = house.left - town.walk <= x <= house.right + town.walk
        near = near and house.top - town.walk <= y <= house.bottom + town.walk
        if near and searches(town, zone, move, start):
            state.searched[zone] |= 1 << town.profiles[man].side


@rule
def flush_out(town: Town, state: State, log: Log) -> None:
    """Nobody stays hidden under one roof with a rival who is not hiding himself."""
    man = 0
    while man < town.men:
        if state.men[man].hidden and has_company(town, state, man):
            reveal(state, man, log)
            man = 0  # he may be company for one already passed over
        else:
            man += 1


@rule
def has_company(town: Town, state: State, man: int) -> bool:
    for other in range(town.men):
        rival = state.men[other]
        about = are_rivals(town, man, other) and not rival.hidden and not rival.dead
        if about and inside(town.ground, state.men[man].house, rival.at):
            return True
    return False
