"""The scripted bot. It weighs progress, captures and danger, one move deep.

Weights are whole numbers, so that plain and compiled runs choose alike.
"""

from gunslick.core.rule import rule
from gunslick.slade.rules.board import among, clockwise, counted_by, marble_met, opposite
from gunslick.slade.rules.marbles import Which, beyond, count, first, hole_of, on
from gunslick.slade.rules.moves import landings, owner
from gunslick.slade.rules.state import NOWHERE, PASS, SEATS, SIX, START, WAITING, Rules, State

ENTERED = 200
JAILED = 150
JAIL_DEPTH = 30
CAPTURE_PERCENT = 40
DANGER_PERCENT = 20  # of a marble's worth, for each spin that would send it back


@rule
def worth(rules: Rules, hole: int) -> int:
    """A hole counts for more late in the lap, as fewer dangers are left to undo it."""
    if hole == WAITING:
        return 0
    lap = min(hole, rules.entrance)
    value = ENTERED + 10 * lap + 10 * lap * lap // rules.track
    return value if hole == lap else value + JAILED + JAIL_DEPTH * (hole - lap)


@rule
def is_rival(rules: Rules, colour: int, other: int) -> bool:
    return among(rules.seated, other) and not (rules.partners and other == opposite(colour))


@rule
def threats(rules: Rules, state: State, colour: int, hole: int) -> int:
    """About how many spins of the rivals would land on this hole."""
    spins = 0
    for places in range(1, SEATS):
        rival = clockwise(colour, places)
        theirs = counted_by(rules, rival, colour, hole)
        if theirs == NOWHERE or not is_rival(rules, colour, rival):
            continue
        rivals = state.marbles[rival]
        if theirs != START:
            in_range = beyond(rivals, max(theirs - SIX, START) - 1) & ~beyond(rivals, theirs - 1)
            spins += count(in_range if rules.jump_own else first(in_range))
        elif on(rivals, WAITING):
            for spin in range(1, SIX + 1):
                spins += among(rules.enter_on, spin)
    return spins


@rule
def safe_worth(rules: Rules, state: State, colour: int, hole: int) -> int:
    if not START <= hole <= rules.entrance:
        return worth(rules, hole)
    return worth(rules, hole) * (100 - DANGER_PERCENT * threats(rules, state, colour, hole)) // 100


@rule
def gain(rules: Rules, state: State, colour: int, marble: Which) -> int:
    hole = hole_of(state.marbles[colour], marble)
    target = hole_of(landings(state.marbles[colour], state.spin), marble)
    value = safe_worth(rules, state, colour, target) - safe_worth(rules, state, colour, hole)
    for places in range(1, SEATS):
        other = clockwise(colour, places)
        if marble_met(rules, state.marbles[other], other, colour, target):
            loss = worth(rules, counted_by(rules, other, colour, target))
            value += loss * CAPTURE_PERCENT // 100 if is_rival(rules, colour, other) else -loss
    return value


@rule
def deputy_move(rules: Rules, state: State, choices: Which) -> Which:
    if count(choices) <= 1:
        return choices
    colour = owner(rules, state)
    best, best_gain = PASS, 0
    while choices:
        marble = first(choices)
        choices -= marble
        value = gain(rules, state, colour, marble)
        if best == PASS or value > best_gain:
            best, best_gain = marble, value
    return best
