"""Rules 5 and 8 to 10, and the house rules: which marbles a spin may move.

Each obstacle is a function that gives the set of marbles that it stops.
"""

from gunslick.core.rule import rule
from gunslick.slade.rules.board import (
    among,
    deepest_hole,
    jail_is_full,
    marble_met,
    marbles_of,
    opposite,
)
from gunslick.slade.rules.marbles import (
    EVERY,
    Marbles,
    Which,
    ahead,
    beyond,
    each,
    fellows,
    first,
    hole_of,
    level,
    nth,
    on,
    only_if,
    stepped,
)
from gunslick.slade.rules.state import MAX_MARBLES, PASS, SIX, START, WAITING, Rules, State


@rule
def owner(rules: Rules, state: State) -> int:
    """Rule 14: whose marbles the player in turn moves."""
    if rules.partners and jail_is_full(rules, marbles_of(state, state.turn)):
        return opposite(state.turn)
    return state.turn


@rule
def landings(marbles: Marbles, spin: int) -> Marbles:
    """Where each marble would land. For a waiting one that is Start, the next hole."""
    return stepped(stepped(marbles, EVERY, 1), beyond(marbles, WAITING), spin - 1)


def entering_spins(rules: Rules) -> list[int]:
    return [spin for spin in range(1, SIX + 1) if among(rules.enter_on, spin)]


@rule
def kept_waiting(rules: Rules, marbles: Marbles, spin: int) -> Which:
    return only_if(not among(rules.enter_on, spin), on(marbles, WAITING))


@rule
def overshooting(rules: Rules, targets: Marbles) -> Which:
    return beyond(targets, deepest_hole(rules))


@rule
def jumping_own(rules: Rules, marbles: Marbles, targets: Marbles) -> Which:
    stopped = 0
    if not rules.jump_own:
        for places in range(1, MAX_MARBLES):
            others = fellows(marbles, places)
            stopped |= ahead(others, marbles) & ahead(targets, others)
    return stopped


@rule
def landing_on_own(marbles: Marbles, targets: Marbles) -> Which:
    stopped = 0
    for places in range(1, MAX_MARBLES):
        stopped |= level(targets, fellows(marbles, places))
    return stopped


@rule
def landing_on_partner(rules: Rules, state: State, colour: int, targets: Marbles) -> Which:
    stopped = 0
    if rules.partners and rules.partner_safe:
        partner = opposite(colour)
        theirs = marbles_of(state, partner)
        for index in range(MAX_MARBLES):
            marble = nth(EVERY, index)
            met = marble_met(rules, theirs, partner, colour, hole_of(targets, marble))
            stopped |= only_if(met != 0, marble)
    return stopped


@rule
def movable(rules: Rules, state: State) -> Which:
    """The marbles that may move. The waiting ones are alike, so one stands for all."""
    colour = owner(rules, state)
    marbles = marbles_of(state, colour)
    targets = landings(marbles, state.spin)
    waiting = on(marbles, WAITING)
    free = EVERY & ~(
        waiting - first(waiting)
        | kept_waiting(rules, marbles, state.spin)
        | overshooting(rules, targets)
        | jumping_own(rules, marbles, targets)
        | landing_on_own(marbles, targets)
        | landing_on_partner(rules, state, colour, targets)
    )
    # The two duties never clash, as a marble in Start keeps the waiting ones out.
    bound = free & (
        only_if(rules.must_enter, waiting)
        | only_if(rules.must_clear_start & (waiting != 0), on(marbles, START))
    )
    return bound | only_if(bound == 0, free)


def legal_marbles(rules: Rules, state: State) -> list[Which]:
    """The legal moves, rearmost marble first."""
    marbles = state.marbles[owner(rules, state)]
    choices = each(movable(rules, state))
    return sorted(choices, key=lambda marble: hole_of(marbles, marble)) or [PASS]
