"""The race as JSON. Nothing in it is secret, so every seat has the same view."""

from gunslick.core.game import Json
from gunslick.slade.board import among
from gunslick.slade.money import BILLS, DOLLARS_A_BILL
from gunslick.slade.moves import owner
from gunslick.slade.notation import colours_in, hole_name
from gunslick.slade.state import COLOURS, WAITING, Phase, Rules, State


def view(rules: Rules, state: State) -> Json:
    players = {
        COLOURS[colour]: player
        for colour, player in enumerate(state.players)
        if among(rules.seated, colour)
    }
    playing = state.phase != Phase.OVER
    known: Json = {
        "phase": state.phase.name.lower(),
        "turn": COLOURS[state.turn] if playing else None,
        "moving": COLOURS[owner(rules, state)] if playing else None,
        "spin": state.spin or None,
        "sixes": state.sixes,
        "marbles": {
            seat: [hole_name(rules, hole) for hole in sorted(player.holes) if hole != WAITING]
            for seat, player in players.items()
        },
        "waiting": {seat: player.holes.count(WAITING) for seat, player in players.items()},
        "owes_turn": [seat for seat, player in players.items() if player.owes_turn],
        "winners": list(colours_in(state.winners)),
    }
    if rules.money:
        in_play = state.pot + sum(player.purse for player in players.values())
        known["purses"] = {seat: player.purse * DOLLARS_A_BILL for seat, player in players.items()}
        known["pot"] = state.pot * DOLLARS_A_BILL
        known["aside"] = (BILLS - in_play) * DOLLARS_A_BILL
    return known
