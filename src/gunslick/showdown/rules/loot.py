"""Who has which piece of loot, and what goes with a man. Sets of pieces are bit masks."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Piece, State
from gunslick.showdown.rules.town import Town, in_reach, may_handle


@rule
def is_lying(piece: Piece) -> bool:
    return piece.gone_with == NONE and piece.horse == NONE and piece.man == NONE


@rule
def cargo(town: Town, state: State, horse: int) -> int:
    pieces = 0
    for piece in range(town.pieces):
        if state.loot[piece].horse == horse and state.loot[piece].gone_with == NONE:
            pieces |= 1 << piece
    return pieces


@rule
def burden(town: Town, state: State, man: int) -> int:
    """What he carries, and what is on the horse under him."""
    bearer = state.men[man]
    pieces = 0 if bearer.load == NONE else 1 << bearer.load
    return pieces if bearer.horse == NONE else pieces | cargo(town, state, bearer.horse)


@rule
def bearer_of(state: State, piece: int) -> int:
    """The man who carries it or rides with it, or NONE."""
    loot = state.loot[piece]
    if loot.gone_with != NONE:
        return NONE
    return loot.man if loot.horse == NONE else state.horses[loot.horse].rider


@rule
def piece_at_hand(town: Town, state: State, man: int, horse: int) -> int:
    """The heavy piece that he would lift off this horse or, given NONE, off the ground.

    It is the nearest in reach, and of several as near the most valuable. NONE if there is none.
    """
    best, least, at = NONE, 0, state.men[man].at
    for piece in range(town.pieces):
        loot, profile = state.loot[piece], town.loot[piece]
        there = profile.heavy and loot.horse == horse and loot.gone_with == NONE
        if not (there and may_handle(town, man, piece) and in_reach(town, at, loot.at)):
            continue
        far = distance(at, loot.at)
        if best == NONE or far < least or (far == least and profile.value > town.loot[best].value):
            best, least = piece, far
    return best


@rule
def has_loot_in_reach(town: Town, state: State, man: int) -> bool:
    for piece in range(town.pieces):
        loot = state.loot[piece]
        if loot.gone_with == NONE and in_reach(town, state.men[man].at, loot.at):
            return True
    return False


@rule
def shift(town: Town, state: State, pieces: int, at: Point) -> None:
    for piece in range(town.pieces):
        if pieces >> piece & 1:
            state.loot[piece].at = at


@rule
def let_go(state: State, man: int, log: Log) -> None:
    piece = state.men[man].load
    if piece != NONE:
        state.men[man].load = state.loot[piece].man = NONE
        note(log, Event.DROP, man, piece)


@rule
def take_off_the_table(state: State, piece: int, side: int) -> None:
    loot = state.loot[piece]
    if loot.man != NONE:
        state.men[loot.man].load = NONE
    loot.gone_with = side
