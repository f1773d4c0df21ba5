"""The scripted bot. It weighs progress, captures and danger, one move deep.

Weights are whole numbers, so that plain and compiled runs choose alike. It keeps to what
`lanes.py` asks, and divides nothing that may be negative.
"""

from gunslick.core.rule import rule
from gunslick.slade.rules.board import (
    among,
    clockwise,
    counted_by,
    marble_met,
    marbles_of,
    opposite,
)
from gunslick.slade.rules.marbles import (
    Which,
    beyond,
    count,
    first,
    hole_of,
    nth,
    on,
    only_if,
)
from gunslick.slade.rules.moves import landings, owner
from gunslick.slade.rules.state import (
    NOWHERE,
    PASS,
    SEATS,
    SIX,
    START,
    WAITING,
    Rules,
    State,
)

ENTERED = 200
JAILED = 150
JAIL_DEPTH = 30
CAPTURE_PERCENT = 40
DANGER_PERCENT = 20  # of a marble's worth, for each spin that would send it back
FINE = 20  # bits of a fraction: enough that no hole of the longest track is rounded wrongly


@rule
def lateness_of(rules: Rules) -> int:
    """10 / track, as vectors cannot divide by a variable."""
    return ((10 << FINE) + rules.track - 1) // rules.track


@rule
def worth(rules: Rules, lateness: int, hole: int) -> int:
    """A hole counts for more late in the lap, as fewer dangers are left to undo it."""
    lap = min(hole, rules.entrance)
    value = ENTERED + 10 * lap + (lap * lap * lateness >> FINE)
    jailed = only_if(hole != lap, JAILED + JAIL_DEPTH * (hole - lap))
    return only_if(hole != WAITING, value + jailed)


@rule
def is_rival(rules: Rules, colour: int, other: int) -> bool:
    return among(rules.seated, other) & ((not rules.partners) | (other != opposite(colour)))


@rule
def threats(rules: Rules, state: State, colour: int, hole: int) -> int:
    """About how many spins of the rivals would land on this hole."""
    return (
        threats_by(rules, state, clockwise(colour, 1), colour, hole)
        + threats_by(rules, state, clockwise(colour, 2), colour, hole)
        + threats_by(rules, state, clockwise(colour, 3), colour, hole)
    )


@rule
def threats_by(rules: Rules, state: State, rival: int, colour: int, hole: int) -> int:
    theirs, rivals = counted_by(rules, rival, colour, hole), marbles_of(state, rival)
    # At Start nothing is in range, and at NOWHERE the answer is not used.
    in_range = beyond(rivals, theirs - min(theirs, SIX) - 1) & ~beyond(rivals, theirs - 1)
    spins = count(in_range if rules.jump_own else first(in_range))
    entering = 0
    for spin in range(1, SIX + 1):
        entering += among(rules.enter_on, spin)
    spins += only_if((theirs == START) & (on(rivals, WAITING) != 0), entering)
    return only_if((theirs != NOWHERE) & is_rival(rules, colour, rival), spins)


@rule
def safe_worth(rules: Rules, state: State, lateness: int, colour: int, hole: int) -> int:
    value = worth(rules, lateness, hole)
    if hole == WAITING:
        return value
    return value - (value * DANGER_PERCENT * threats(rules, state, colour, hole) + 99) // 100


@rule
def capture(rules: Rules, state: State, lateness: int, colour: int, target: int) -> int:
    """A hole holds one marble at most."""
    theirs, friendly = target, False
    found = False
    for places in range(1, SEATS):
        other = clockwise(colour, places)
        if marble_met(rules, marbles_of(state, other), other, colour, target):
            theirs, found = counted_by(rules, other, colour, target), True
            friendly = not is_rival(rules, colour, other)
    loss = only_if(found, worth(rules, lateness, theirs))
    return -loss if friendly else loss * CAPTURE_PERCENT // 100


@rule
def gain(rules: Rules, state: State, lateness: int, marble: Which) -> int:
    colour = owner(rules, state)
    marbles = marbles_of(state, colour)
    hole, target = hole_of(marbles, marble), hole_of(landings(marbles, state.spin), marble)
    before = safe_worth(rules, state, lateness, colour, hole)
    after = safe_worth(rules, state, lateness, colour, target)
    return after - before + capture(rules, state, lateness, colour, target)


@rule
def deputy_move(rules: Rules, state: State, choices: Which) -> Which:
    if count(choices) <= 1:
        return choices
    best, best_gain, lateness = PASS, 0, lateness_of(rules)
    for index in range(count(choices)):
        value = gain(rules, state, lateness, nth(choices, index))
        if best == PASS or value > best_gain:
            best, best_gain = nth(choices, index), value
    return best
