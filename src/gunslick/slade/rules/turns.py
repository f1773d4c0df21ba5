"""Rules 4, 6, 7 and 11 to 15: what a spin and a move bring about. Moves come checked."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.slade.rules.board import (
    among,
    jail_is_full,
    marble_met,
    marbles_of,
    next_among,
    next_seat,
    opposite,
    team_of,
)
from gunslick.slade.rules.marbles import Which, all_on, hole_of, only_if, put
from gunslick.slade.rules.money import ANTE, FINE, award_pot, pay
from gunslick.slade.rules.moves import landings, owner
from gunslick.slade.rules.state import (
    NOBODY,
    NOWHERE,
    PASS,
    SEATS,
    SIX,
    WAITING,
    Event,
    Phase,
    Rules,
    State,
)


@rule
def begin(rules: Rules, state: State, first: int, log: Log) -> None:
    """Take the ante, and give the first turn to `first` or, if NOBODY, to the opening spins."""
    for colour in range(SEATS):
        if rules.money and among(rules.seated, colour):
            note(log, Event.ANTE, colour, pay(state, colour, ANTE))
    if first == NOBODY:
        spin_off(state, rules.seated)
    else:
        go_first(state, first, log)


@rule
def spin_off(state: State, contenders: int) -> None:
    state.contenders = contenders
    state.highest = state.leaders = 0
    state.turn = next_among(contenders, SEATS - 1)


@rule
def go_first(state: State, colour: int, log: Log) -> None:
    state.highest = state.leaders = 0
    state.turn = colour
    state.phase = Phase.SPIN
    note(log, Event.FIRST, colour)


@rule
def opening_spin(state: State, number: int, log: Log) -> None:
    note(log, Event.OPENING_SPIN, state.turn, number)
    if number > state.highest:
        state.highest = number
        state.leaders = 0
    if number == state.highest:
        state.leaders |= 1 << state.turn
    state.contenders &= ~(1 << state.turn)
    if state.contenders:
        state.turn = next_among(state.contenders, state.turn)
    elif state.leaders & (state.leaders - 1):
        note(log, Event.TIE, state.leaders)
        spin_off(state, state.leaders)
    else:
        go_first(state, next_among(state.leaders, state.turn), log)


@rule
def spin(rules: Rules, state: State, number: int, log: Log) -> None:
    if state.phase == Phase.OPENING:
        opening_spin(state, number, log)
    else:
        take_spin(rules, state, number, log)
        settle(rules, state, log)


@rule
def move(rules: Rules, state: State, marble: Which, log: Log) -> None:
    make_move(rules, state, marble, log)
    settle(rules, state, log)


@rule
def take_spin(rules: Rules, state: State, number: int, log: Log) -> None:
    state.sixes += number == SIX
    note(log, Event.SPIN, state.turn, number, state.sixes)
    if state.sixes == rules.six_limit:
        note(log, Event.VOID_SIX, state.turn)
        state.owing |= 1 << state.turn
        end_turn(rules, state)
    else:
        state.spin = number
        state.phase = Phase.MOVE


@rule
def make_move(rules: Rules, state: State, marble: Which, log: Log) -> bool:
    """Returns whether a marble was sent back. A pass moves the empty set of marbles."""
    colour = owner(rules, state)
    marbles = marbles_of(state, colour)
    targets = landings(marbles, state.spin)
    hole = hole_of(marbles, marble)
    target = NOWHERE if marble == PASS else hole_of(targets, marble)
    note(log, Event.PASS if marble == PASS else Event.MOVE, state.turn, colour, hole, target)
    how = Event.SHOT if hole == WAITING else Event.TOUGH_LUCK
    sent_back = 0
    for other in range(SEATS):
        met = marble_met(rules, state.marbles[other], other, colour, target)
        send_back(rules, state, other, met, how, log)
        sent_back |= met
        state.marbles[other] = put(state.marbles[other], only_if(other == colour, marble), targets)
    state.phase = Phase.SPIN
    if jail_is_full(rules, put(marbles, marble, targets)):
        finish(rules, state, colour, log)
    if state.phase != Phase.OVER and state.spin != SIX:
        end_turn(rules, state)
    state.spin = 0
    return sent_back != 0


@rule
def send_back(rules: Rules, state: State, colour: int, marble: Which, how: Event, log: Log) -> None:
    if marble:
        note(log, how, state.turn, colour, hole_of(state.marbles[colour], marble))
        state.marbles[colour] = put(state.marbles[colour], marble, all_on(WAITING))
        if rules.money:
            note(log, Event.FINE, colour, pay(state, colour, FINE))


@rule
def finish(rules: Rules, state: State, colour: int, log: Log) -> None:
    note(log, Event.JAIL_FULL, colour)
    if not rules.partners or jail_is_full(rules, marbles_of(state, opposite(colour))):
        state.winners = team_of(rules, colour)
        state.phase = Phase.OVER
        note(log, Event.WIN, state.winners)


@rule
def end_turn(rules: Rules, state: State) -> None:
    state.sixes = 0
    state.turn = next_seat(rules, state.turn)


@rule
def settle(rules: Rules, state: State, log: Log) -> None:
    """What seldom follows a spin or a move: the pot is paid out, or lost turns are sat out."""
    if state.phase == Phase.OVER and rules.money:
        award_pot(rules, state, state.turn, log)
    while among(state.owing, state.turn):
        state.owing -= 1 << state.turn
        note(log, Event.LOST_TURN, state.turn)
        end_turn(rules, state)
