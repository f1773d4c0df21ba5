"""The race as JSON. Nothing in it is secret, so every seat has the same view."""

from gunslick.core.game import Json
from gunslick.slade.rules.marbles import holes_of
from gunslick.slade.rules.money import BILLS, DOLLARS_A_BILL
from gunslick.slade.rules.moves import owner
from gunslick.slade.rules.state import COLOURS, WAITING, Phase, Rules, State
from gunslick.slade.text.holes import hole_name
from gunslick.slade.text.notation import colours_in


def view(rules: Rules, state: State) -> Json:
    seats = {seat: COLOURS.index(seat) for seat in colours_in(rules.seated)}
    holes = {seat: holes_of(state.marbles[colour]) for seat, colour in seats.items()}
    playing = state.phase != Phase.OVER
    known: Json = {
        "phase": state.phase.name.lower(),
        "turn": COLOURS[state.turn] if playing else None,
        "moving": COLOURS[owner(rules, state)] if playing else None,
        "spin": state.spin or None,
        "sixes": state.sixes,
        "marbles": {
            seat: [hole_name(rules, hole) for hole in holes[seat] if hole != WAITING]
            for seat in seats
        },
        "waiting": {seat: holes[seat].count(WAITING) for seat in seats},
        "owes_turn": list(colours_in(state.owing)),
        "winners": list(colours_in(state.winners)),
    }
    if rules.money:
        in_play = state.pot + sum(state.purses)
        known["purses"] = {seat: state.purses[seats[seat]] * DOLLARS_A_BILL for seat in seats}
        known["pot"] = state.pot * DOLLARS_A_BILL
        known["aside"] = (BILLS - in_play) * DOLLARS_A_BILL
    return known
