"""What a man does on his card that needs no measuring."""

from typing import NamedTuple

from gunslick.core.rule import clone
from gunslick.showdown.bots.choices import bare_moves
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import A_MAN, ROWS, Action, Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.targets import most_rounds
from gunslick.showdown.text.notation import label, read_move, write_move
from gunslick.showdown.workshop.pad.slate import Slate

BUTTONS = [action for action, row in ROWS.items() if row.pad == "button"]
VERBS = [action.name.lower() for action in (*BUTTONS, Action.AIM)]
# The pad takes every gun to be drawn, so the umpire must say if that of a suspect is not.
HOLSTERED = "holstered"


class Deed(NamedTuple):
    move: Move
    label: str
    holstered: bool = False


def do(slate: Slate, words: list[str]) -> None:
    holstered = words[0] == "arrest" and words[2:][-1:] == [HOLSTERED]
    move = read_move(slate.scenario, words[:-1] if holstered else words)
    state = slate.side_by_side() if ROWS[Action(move.action)].names == A_MAN else slate.state
    slate.play(_holstered(state, move) if holstered else state, move)


def offered(slate: Slate) -> dict[str, Deed]:
    """By entry."""
    town, cast, state, found = slate.town, slate.cast, slate.side_by_side(), {}
    for move in bare_moves(town, Phase.ACT):
        if move.action not in BUTTONS or (slate.has_moved and move.action != Action.WAIT):
            continue
        entry, words = write_move(cast, move), label(cast, state.active, move)
        if allowed(town, state, move):
            found[entry] = Deed(move, words)
        elif move.action == Action.ARREST and allowed(town, _holstered(clone(state), move), move):
            found[f"{entry} {HOLSTERED}"] = Deed(move, f"{words}, if his gun is holstered", True)
    return found


def aims(slate: Slate) -> list[int]:
    """The men at whom he may aim, after NONE for whoever comes."""
    town, state = slate.town, slate.state
    rounds = most_rounds(town, state, state.active)
    moves = (Move(Action.AIM, man, rounds) for man in (NONE, *range(town.men)))
    return [move.named for move in moves if allowed(town, state, move)]


def _holstered(state: State, move: Move) -> State:
    state.men[move.named].drawn = False
    return state
