"""Rules 1 to 3: the cross, the seats and the jails."""

from gunslick.core.rule import rule
from gunslick.slade.state import NOBODY, SEATS, START, Rules, State


@rule
def among(mask: int, index: int) -> bool:
    return (mask >> index) & 1 == 1


@rule
def next_among(mask: int, colour: int) -> int:
    """The first colour of the mask, clockwise after this one."""
    colour = (colour + 1) % SEATS
    while not among(mask, colour):
        colour = (colour + 1) % SEATS
    return colour


@rule
def opposite(colour: int) -> int:
    return (colour + SEATS // 2) % SEATS


@rule
def on_track(rules: Rules, hole: int) -> bool:
    return START <= hole <= rules.entrance


@rule
def deepest_hole(rules: Rules) -> int:
    return rules.entrance + rules.marbles


@rule
def counted_by(rules: Rules, other: int, colour: int, hole: int) -> int:
    """The number that `other` gives to this colour's track hole."""
    number = hole + (colour - other) * (rules.track // SEATS)
    if number < 0:
        return number + rules.track
    return number - rules.track if number >= rules.track else number


@rule
def marble_on(rules: Rules, state: State, colour: int, hole: int) -> int:
    for marble in range(rules.marbles):
        if state.players[colour].holes[marble] == hole:
            return marble
    return NOBODY


@rule
def marble_met(rules: Rules, state: State, other: int, colour: int, hole: int) -> int:
    """The marble of `other` that stands on this colour's hole, or NOBODY."""
    theirs = counted_by(rules, other, colour, hole)
    # Past an entrance the numbers mean jail holes, which no two colours share.
    if on_track(rules, hole) and on_track(rules, theirs):
        return marble_on(rules, state, other, theirs)
    return NOBODY


@rule
def jail_is_full(rules: Rules, state: State, colour: int) -> bool:
    for marble in range(rules.marbles):
        if state.players[colour].holes[marble] <= rules.entrance:
            return False
    return True
