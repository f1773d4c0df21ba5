"""Why a move is refused, in a player's words."""

from gunslick.core.wording import counted, listed
from gunslick.slade.rules import moves
from gunslick.slade.rules.board import deepest_hole, opposite
from gunslick.slade.rules.marbles import Which, hole_of, holes_of, on
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.rules.state import COLOURS, PASS, START, WAITING, Rules, State
from gunslick.slade.text.holes import hole_in_words


def explain(rules: Rules, state: State, marble: Which) -> str:
    """Only asked about a move that is not legal."""
    if marble == PASS:
        legal = (_in_words(rules, state, other) for other in legal_marbles(rules, state))
        return f"{COLOURS[state.turn].title()} cannot pass, and must {listed(legal, 'or')}"
    colour = moves.owner(rules, state)
    return f"{COLOURS[colour].title()} {_obstacle(rules, state, colour, marble)}"


def _in_words(rules: Rules, state: State, marble: Which) -> str:
    hole = hole_of(state.marbles[moves.owner(rules, state)], marble)
    return "put a marble in Start" if hole == WAITING else f"move the marble {_where(rules, hole)}"


def _where(rules: Rules, hole: int) -> str:
    return f"{'on' if START < hole <= rules.entrance else 'in'} {hole_in_words(rules, hole)}"


def _obstacle(rules: Rules, state: State, colour: int, marble: Which) -> str:
    marbles = state.marbles[colour]
    targets = moves.landings(marbles, state.spin)
    hole = hole_of(marbles, marble)
    if marble & moves.kept_waiting(rules, marbles, state.spin):
        spins = (f"a {spin}" for spin in moves.entering_spins(rules))
        return f"needs {listed(spins, 'or')} to enter, not a {state.spin}"
    if marble & moves.overshooting(rules, targets):
        room = counted(deepest_hole(rules) - hole, "hole")
        return (
            f"needs an exact count in jail: a {state.spin} is too much for the marble "
            f"{_where(rules, hole)}, which has {room} left"
        )
    if marble & moves.jumping_own(rules, marbles, targets):
        jumped = min(other for other in holes_of(marbles) if other > hole)
        return f"cannot jump its own marble {_where(rules, jumped)}"
    if marble & moves.landing_on_own(marbles, targets):
        if hole == WAITING:
            return "cannot enter while its own marble stands in Start"
        return f"cannot land on its own marble {_where(rules, hole_of(targets, marble))}"
    if marble & moves.landing_on_partner(rules, state, colour, targets):
        return f"cannot land on its partner {COLOURS[opposite(colour)].title()}"
    if moves.movable(rules, state) & on(marbles, WAITING):
        return "must enter a marble whenever it can"
    return "must move its marble out of Start while others are waiting"
