"""The men, horses and loot that a move is about, by the names under which the map knows them."""

from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.loot import cargo, piece_at_hand
from gunslick.showdown.rules.move import A_HORSE, A_MAN, A_PIECE, ROWS, Action, Move
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario.prepared import Scenario


def piece_in(scenario: Scenario, known: State, move: Move) -> int:
    """The one that it would drag, sling, unsling or seize, or NONE."""
    if move.action in (Action.DRAG, Action.SLING, Action.UNSLING):
        horse = move.named if move.action == Action.UNSLING else NONE
        return piece_at_hand(scenario.town, known, known.active, horse)
    return 0 if move.action == Action.SEIZE else NONE


def things_in(scenario: Scenario, known: State, move: Move) -> list[str]:
    cast, names = scenario.cast, ROWS[Action(move.action)].names
    kinds = {
        A_MAN: ("man", cast.men),
        A_HORSE: ("horse", cast.horses),
        A_PIECE: ("loot", cast.loot),
    }
    things = (
        [f"{kinds[names][0]}:{kinds[names][1].ids[move.named]}"]
        if names in kinds and move.named != NONE
        else []
    )
    piece = piece_in(scenario, known, move)
    return things if piece == NONE else [*things, f"loot:{cast.loot.ids[piece]}"]


def cargo_of(scenario: Scenario, known: State, horse: int) -> list[str]:
    """The ids of the loot on it."""
    pieces = cargo(scenario.town, known, horse)
    return [key for piece, key in enumerate(scenario.cast.loot.ids) if pieces >> piece & 1]
