"""Rules 1 to 3: the cross, the seats and the jails."""

from gunslick.core.rule import rule
from gunslick.slade.rules.marbles import EVERY, Marbles, Which, beyond, on, only_if
from gunslick.slade.rules.state import NOWHERE, SEATS, Rules, State


@rule
def among(mask: int, index: int) -> bool:
    return (mask >> index) & 1 == 1


@rule
def clockwise(colour: int, places: int) -> int:
    return (colour + places) & (SEATS - 1)


@rule
def opposite(colour: int) -> int:
    return clockwise(colour, SEATS // 2)


@rule
def team_of(rules: Rules, colour: int) -> int:
    """A mask of the colours that win with this one."""
    return 1 << colour | 1 << (opposite(colour) if rules.partners else colour)


@rule
def next_among(mask: int, colour: int) -> int:
    """The first colour of the mask, clockwise after this one."""
    colour = clockwise(colour, 1)
    while not among(mask, colour):
        colour = clockwise(colour, 1)
    return colour


def next_seats_of(seated: int) -> int:
    """As `next_seat` reads them."""
    return sum(next_among(seated, colour) << 2 * colour for colour in range(SEATS))


@rule
def next_seat(rules: Rules, colour: int) -> int:
    return rules.next_seats >> 2 * colour & 0b11


@rule
def deepest_hole(rules: Rules) -> int:
    return rules.entrance + rules.marbles


@rule
def counted_by(rules: Rules, other: int, colour: int, hole: int) -> int:
    """The number that `other` gives to this colour's hole; NOWHERE if it never comes there.

    Not to be asked about WAITING.
    """
    number = hole + clockwise(colour, -other) * (rules.track // SEATS)
    if number >= rules.track:
        number -= rules.track
    # Past an entrance the numbers mean jail holes, which no two colours share.
    shared = (hole <= rules.entrance) & (number <= rules.entrance)
    return number if shared else NOWHERE


@rule
def marble_met(rules: Rules, theirs: Marbles, other: int, colour: int, hole: int) -> Which:
    """The marble of `other` that stands on this colour's hole, if there is one."""
    return on(theirs, counted_by(rules, other, colour, hole))


@rule
def marbles_of(state: State, colour: int) -> Marbles:
    """`state.marbles[colour]`, without the index that would differ from lane to lane."""
    marbles = 0
    for each in range(SEATS):
        marbles |= only_if(each == colour, state.marbles[each])
    return marbles


@rule
def jail_is_full(rules: Rules, marbles: Marbles) -> bool:
    return beyond(marbles, rules.entrance) == EVERY
