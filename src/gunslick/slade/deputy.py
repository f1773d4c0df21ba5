"""The scripted bot. It weighs progress, captures and danger, one move deep.

Weights are whole numbers, so that plain and compiled runs choose alike.
"""

from gunslick.core.rule import rule
from gunslick.slade.board import among, counted_by, marble_met, marble_on, on_track, opposite
from gunslick.slade.moves import Refusal, landing, obstacle, owner
from gunslick.slade.state import NOBODY, PASS, SEATS, SIX, START, WAITING, Rules, State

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
    allied = other == colour or (rules.partners and other == opposite(colour))
    return among(rules.seated, other) and not allied


@rule
def threats(rules: Rules, state: State, colour: int, hole: int) -> int:
    """How many spins of the rivals would land on this hole."""
    count = 0
    for rival in range(SEATS):
        theirs = counted_by(rules, rival, colour, hole)
        if not (
            is_rival(rules, colour, rival) and on_track(rules, hole) and on_track(rules, theirs)
        ):
            continue
        for spin in range(1, SIX + 1):
            origin = WAITING if theirs == START else theirs - spin
            if (
                landing(origin, spin) == theirs
                and marble_on(rules, state, rival, origin) != NOBODY
                and obstacle(rules, state, rival, origin, spin) == Refusal.NONE
            ):
                count += 1
    return count


@rule
def safe_worth(rules: Rules, state: State, colour: int, hole: int) -> int:
    return worth(rules, hole) * (100 - DANGER_PERCENT * threats(rules, state, colour, hole)) // 100


@rule
def gain(rules: Rules, state: State, colour: int, hole: int) -> int:
    target = landing(hole, state.spin)
    value = safe_worth(rules, state, colour, target) - safe_worth(rules, state, colour, hole)
    for other in range(SEATS):
        if other != colour and marble_met(rules, state, other, colour, target) != NOBODY:
            loss = worth(rules, counted_by(rules, other, colour, target))
            value += loss * CAPTURE_PERCENT // 100 if is_rival(rules, colour, other) else -loss
    return value


@rule
def deputy_move(rules: Rules, state: State, movable: int) -> int:
    colour = owner(rules, state)
    best, best_gain = PASS, 0
    for marble in range(rules.marbles):
        if among(movable, marble):
            value = gain(rules, state, colour, state.players[colour].holes[marble])
            if best == PASS or value > best_gain:
                best, best_gain = marble, value
    return best
