"""The race as JSON. Nothing in it is secret, so every seat has the same view."""

from functools import cache, lru_cache

from gunslick.core.game import Json
from gunslick.slade.rules.marbles import holes_of
from gunslick.slade.rules.money import BILLS, DOLLARS_A_BILL
from gunslick.slade.rules.moves import owner
from gunslick.slade.rules.state import COLOURS, WAITING, Phase, Rules, State
from gunslick.slade.text.holes import name_of
from gunslick.slade.text.notation import colours_in


def view(rules: Rules, state: State) -> Json:
    seats = _seats(rules.seated)
    marbles: Json = {}
    waiting: Json = {}
    for seat, colour in seats.items():
        waiting[seat], *marbles[seat] = _told(rules.entrance, state.marbles[colour])
    playing = state.phase != Phase.OVER
    known: Json = {
        "phase": state.phase.name.lower(),
        "turn": COLOURS[state.turn] if playing else None,
        "moving": COLOURS[owner(rules, state)] if playing else None,
        "spin": state.spin or None,
        "sixes": state.sixes,
        "marbles": marbles,
        "waiting": waiting,
        "owes_turn": list(colours_in(state.owing)),
        "winners": list(colours_in(state.winners)),
    }
    if rules.money:
        in_play = state.pot + sum(state.purses)
        known["purses"] = {seat: state.purses[seats[seat]] * DOLLARS_A_BILL for seat in seats}
        known["pot"] = state.pot * DOLLARS_A_BILL
        known["aside"] = (BILLS - in_play) * DOLLARS_A_BILL
    return known


@cache
def _seats(seated: int) -> dict[str, int]:
    return {seat: COLOURS.index(seat) for seat in colours_in(seated)}


@lru_cache(10_000)  # a move changes the marbles of two colours at most
def _told(entrance: int, marbles: int) -> tuple[int | str, ...]:
    """How many wait, and then the holes of the others."""
    holes = holes_of(marbles)
    return holes.count(WAITING), *(name_of(hole, entrance) for hole in holes if hole != WAITING)
