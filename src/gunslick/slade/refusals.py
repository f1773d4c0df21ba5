"""Why a move is refused, in a player's words."""

from gunslick.core.wording import counted, listed
from gunslick.slade.board import among, deepest_hole, opposite
from gunslick.slade.moves import Refusal, landing, own_hole_jumped, owner
from gunslick.slade.notation import hole_name, legal_marbles, write_move
from gunslick.slade.state import COLOURS, SIX, WAITING, Rules, State


def explain(rules: Rules, state: State, marble: int, reason: Refusal) -> str:
    colour = owner(rules, state)
    who = COLOURS[colour].title()
    if reason == Refusal.MUST_MOVE:
        moves = (write_move(rules, state, other) for other in legal_marbles(rules, state))
        return f"{COLOURS[state.turn].title()} cannot pass, and must play {listed(moves, 'or')}"
    hole = state.players[colour].holes[marble]
    target = landing(hole, state.spin)
    match reason:
        case Refusal.NOT_AN_ENTERING_SPIN:
            spins = (f"a {spin}" for spin in range(1, SIX + 1) if among(rules.enter_on, spin))
            return f"{who} needs {listed(spins, 'or')} to enter, not a {state.spin}"
        case Refusal.OVERSHOOTS_JAIL:
            room = counted(deepest_hole(rules) - hole, "hole")
            return (
                f"{who} needs an exact count in jail: a {state.spin} is too much for the marble "
                f"on {hole_name(rules, hole)}, which has {room} left"
            )
        case Refusal.JUMPS_OWN:
            jumped = own_hole_jumped(rules, state, colour, hole, target)
            return f"{who} cannot jump its own marble on {hole_name(rules, jumped)}"
        case Refusal.LANDS_ON_OWN if hole == WAITING:
            return f"{who} cannot enter while its own marble stands in Start"
        case Refusal.LANDS_ON_OWN:
            return f"{who} cannot land on its own marble on {hole_name(rules, target)}"
        case Refusal.LANDS_ON_PARTNER:
            return f"{who} cannot land on its partner {COLOURS[opposite(colour)].title()}"
        case Refusal.MUST_ENTER:
            return f"{who} must enter a marble whenever it can"
    return f"{who} must move its marble out of Start while others are waiting"
