"""From checked options to the rules and the opening state."""

from collections.abc import Iterable

from gunslick.core.errors import BadOptions, reported_as
from gunslick.core.wording import counted
from gunslick.slade.options import Options
from gunslick.slade.rules.board import (
    among,
    jail_is_full,
    marble_met,
    next_seats_of,
    opposite,
    team_of,
)
from gunslick.slade.rules.marbles import placed_on
from gunslick.slade.rules.money import DOLLARS_A_BILL, equal_share
from gunslick.slade.rules.state import COLOURS, NO_LIMIT, SEATS, WAITING, Rules, State
from gunslick.slade.text.holes import hole_name
from gunslick.slade.text.notation import colours_in, read_hole


def rules_of(options: Options) -> Rules:
    switches = options.rules
    seated = _mask(COLOURS.index(seat) for seat in options.seats)
    return Rules(
        track=switches.track,
        entrance=switches.entrance,
        marbles=switches.marbles,
        enter_on=_mask(switches.enter_on),
        must_enter=switches.must_enter,
        must_clear_start=switches.must_clear_start,
        jump_own=switches.jump_own,
        six_limit=switches.six_limit or NO_LIMIT,
        partner_safe=switches.partner_safe,
        partners=options.partners,
        money=options.money,
        seated=seated,
        next_seats=next_seats_of(seated),
    )


def teams_of(rules: Rules) -> tuple[tuple[str, ...], ...]:
    seated = (colour for colour in range(SEATS) if among(rules.seated, colour))
    return tuple(dict.fromkeys(colours_in(team_of(rules, colour)) for colour in seated))


def lay_out(options: Options, rules: Rules) -> State:
    """The marbles and purses before the ante and the opening spins."""
    state = State(marbles=[placed_on([WAITING] * rules.marbles)] * SEATS, purses=[0] * SEATS)
    if options.money:
        for seat in options.seats:
            state.purses[COLOURS.index(seat)] = equal_share(len(options.seats))
    for seat, dollars in (options.purses or {}).items():
        state.purses[COLOURS.index(seat)] = dollars // DOLLARS_A_BILL
    for seat, holes in (options.position or {}).items():
        with reported_as(BadOptions, f"position.{seat}"):
            _place(rules, state, COLOURS.index(seat), holes)
    return state


def _place(rules: Rules, state: State, colour: int, names: list[object]) -> None:
    if len(names) > rules.marbles:
        raise BadOptions(f"A colour has {counted(rules.marbles, 'marble')}, not {len(names)}")
    holes = sorted(read_hole(rules, name) for name in names)
    for hole in holes:
        if holes.count(hole) > 1:
            raise BadOptions(f"Two marbles stand on {hole_name(rules, hole)}")
        for other in range(SEATS):
            if marble_met(rules, state.marbles[other], other, colour, hole):
                raise BadOptions(f"A {COLOURS[other]} marble already stands on this hole {hole}")
    state.marbles[colour] = placed_on(holes + [WAITING] * (rules.marbles - len(holes)))
    partner_done = not rules.partners or jail_is_full(rules, state.marbles[opposite(colour)])
    if jail_is_full(rules, state.marbles[colour]) and partner_done:
        raise BadOptions("With this jail full, the game is already won")


def _mask(bits: Iterable[int]) -> int:
    return sum({1 << bit for bit in bits})
