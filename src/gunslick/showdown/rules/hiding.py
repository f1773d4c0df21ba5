"""Rules 6 and 12: where a man may hide, and what gives him away."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event, Secret
from gunslick.showdown.rules.geometry import Point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, clear, hideout_at, inside
from gunslick.showdown.rules.move import Move, column
from gunslick.showdown.rules.paths import allowance, path_enters, path_leaves
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Man, State, in_the_open, is_present
from gunslick.showdown.rules.town import Town, are_rivals

REVEALS = column(lambda row: row.reveals)


@rule
def hideout_refusal(town: Town, at: Point) -> Refusal:
    house = hideout_at(town.ground, at)
    if house == NONE:
        return Refusal.NOT_IN_A_HOUSE
    for piece in range(town.pieces):
        loot = town.loot[piece]
        if loot.horse == NONE and inside(town.ground, house, loot.start):
            return Refusal.GOLDS_HOUSE
    for man in range(town.men):
        if town.profiles[man].captive and inside(town.ground, house, town.profiles[man].start):
            return Refusal.CAPTIVES_HOUSE
    return Refusal.NONE if clear(town.ground, at, at, STOPS_MEN) else Refusal.BLOCKED


@rule
def hide(town: Town, state: State, man: int, at: Point, log: Log) -> None:
    state.men[man].at = at
    state.men[man].house = hideout_at(town.ground, at)
    note(log, Event.SECRET, man, Secret.HIDES)
    note(log, Event.HIDE, man, at)
    note(log, Event.END_SECRET)


@rule
def lies_hidden(man: Man) -> bool:
    """One who has yet to arrive cannot be found."""
    return man.hidden and is_present(man)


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
        if lies_hidden(state.men[man]) and town.profiles[man].side != side:
            return True
    return False


@rule
def searches(town: Town, zone: int, move: Move, start: Point) -> bool:
    """A path need only pass through a house to find the rivals who hide there."""
    return town.ground.zones[zone].conceals and path_enters(town, zone, move, start)


@rule
def search_houses(town: Town, state: State, man: int, move: Move, start: Point, log: Log) -> None:
    if not a_rival_hides(town, state, town.profiles[man].side):
        return
    for other in range(town.men):
        hider = state.men[other]
        if (
            lies_hidden(hider)
            and are_rivals(town, man, other)
            and searches(town, hider.house, move, start)
        ):
            reveal(state, other, log)
    x, y = xy(start)
    pace = allowance(town, move)
    for zone in range(town.ground.zone_count):
        house = town.ground.zones[zone]
        near = house.left - pace <= x <= house.right + pace
        near = near and house.top - pace <= y <= house.bottom + pace
        if near and searches(town, zone, move, start):
            state.searched[zone] |= 1 << town.profiles[man].side


@rule
def flush_out(town: Town, state: State, log: Log) -> None:
    """Nobody stays hidden under one roof with a rival who is not hiding himself."""
    man = 0
    while man < town.men:
        if lies_hidden(state.men[man]) and has_company(town, state, man):
            reveal(state, man, log)
            man = 0  # he may be company for one already passed over
        else:
            man += 1


@rule
def has_company(town: Town, state: State, man: int) -> bool:
    for other in range(town.men):
        rival = state.men[other]
        about = are_rivals(town, man, other) and in_the_open(rival)
        if about and inside(town.ground, state.men[man].house, rival.at):
            return True
    return False
