"""Rules 5 and 8 to 10, and the house rules: which marbles a spin may move."""

from enum import IntEnum

from gunslick.core.rule import rule
from gunslick.slade.board import among, deepest_hole, jail_is_full, marble_met, marble_on, opposite
from gunslick.slade.state import NOBODY, NOWHERE, PASS, START, WAITING, Rules, State


class Refusal(IntEnum):
    NONE = 0
    NOT_AN_ENTERING_SPIN = 1
    OVERSHOOTS_JAIL = 2
    JUMPS_OWN = 3
    LANDS_ON_OWN = 4
    LANDS_ON_PARTNER = 5
    MUST_ENTER = 6
    MUST_CLEAR_START = 7
    MUST_MOVE = 8


@rule
def owner(rules: Rules, state: State) -> int:
    """Rule 14: whose marbles the player in turn moves."""
    if rules.partners and jail_is_full(rules, state, state.turn):
        return opposite(state.turn)
    return state.turn


@rule
def landing(hole: int, spin: int) -> int:
    return START if hole == WAITING else hole + spin


@rule
def own_hole_jumped(rules: Rules, state: State, colour: int, hole: int, target: int) -> int:
    for marble in range(rules.marbles):
        other = state.players[colour].holes[marble]
        if hole < other < target:
            return other
    return NOWHERE


@rule
def obstacle(rules: Rules, state: State, colour: int, hole: int, spin: int) -> Refusal:
    """What keeps the marble on this hole from using the spin, whatever the others could do."""
    target = landing(hole, spin)
    if hole == WAITING and not among(rules.enter_on, spin):
        return Refusal.NOT_AN_ENTERING_SPIN
    if target > deepest_hole(rules):
        return Refusal.OVERSHOOTS_JAIL
    if not rules.jump_own and own_hole_jumped(rules, state, colour, hole, target) != NOWHERE:
        return Refusal.JUMPS_OWN
    if marble_on(rules, state, colour, target) != NOBODY:
        return Refusal.LANDS_ON_OWN
    shielded = rules.partners and rules.partner_safe
    if shielded and marble_met(rules, state, opposite(colour), colour, target) != NOBODY:
        return Refusal.LANDS_ON_PARTNER
    return Refusal.NONE


@rule
def hole_that_must_move(rules: Rules, state: State, colour: int) -> int:
    """WAITING or START where a house rule leaves no choice; otherwise NOWHERE."""
    if marble_on(rules, state, colour, WAITING) == NOBODY:
        return NOWHERE
    if rules.must_enter and obstacle(rules, state, colour, WAITING, state.spin) == Refusal.NONE:
        return WAITING
    if (
        rules.must_clear_start
        and marble_on(rules, state, colour, START) != NOBODY
        and obstacle(rules, state, colour, START, state.spin) == Refusal.NONE
    ):
        return START
    return NOWHERE


@rule
def movable(rules: Rules, state: State) -> int:
    """A mask of the marbles that may move. The waiting ones are alike, so one stands for all."""
    colour = owner(rules, state)
    bound = hole_that_must_move(rules, state, colour)
    if bound != NOWHERE:
        return 1 << marble_on(rules, state, colour, bound)
    first_waiting = marble_on(rules, state, colour, WAITING)
    mask = 0
    for marble in range(rules.marbles):
        hole = state.players[colour].holes[marble]
        if hole == WAITING and marble != first_waiting:
            continue
        if obstacle(rules, state, colour, hole, state.spin) == Refusal.NONE:
            mask |= 1 << marble
    return mask


@rule
def refusal(rules: Rules, state: State, marble: int) -> Refusal:
    """Why the move is not among the `movable` ones."""
    mask = movable(rules, state)
    if marble == PASS:
        return Refusal.MUST_MOVE if mask else Refusal.NONE
    if among(mask, marble):
        return Refusal.NONE
    colour = owner(rules, state)
    reason = obstacle(rules, state, colour, state.players[colour].holes[marble], state.spin)
    if reason != Refusal.NONE:
        return reason
    if hole_that_must_move(rules, state, colour) == WAITING:
        return Refusal.MUST_ENTER
    return Refusal.MUST_CLEAR_START
