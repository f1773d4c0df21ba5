"""Rules 4, 6, 7 and 11 to 15: what a spin and a move bring about. Moves come checked."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.slade.board import among, jail_is_full, marble_met, next_among, opposite
from gunslick.slade.money import ANTE, FINE, award_pot, pay
from gunslick.slade.moves import landing, owner
from gunslick.slade.state import NOBODY, PASS, SEATS, SIX, WAITING, Event, Phase, Rules, State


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
        return
    if number == SIX:
        state.sixes += 1
    note(log, Event.SPIN, state.turn, number, state.sixes)
    if number == SIX and state.sixes == rules.six_limit:
        note(log, Event.VOID_SIX, state.turn)
        state.players[state.turn].owes_turn = True
        end_turn(rules, state, log)
    else:
        state.spin = number
        state.phase = Phase.MOVE


@rule
def move(rules: Rules, state: State, marble: int, log: Log) -> None:
    spun = state.spin
    state.spin = 0
    state.phase = Phase.SPIN
    if marble == PASS:
        note(log, Event.PASS, state.turn)
    else:
        advance(rules, state, owner(rules, state), marble, spun, log)
    if not state.winners and spun != SIX:
        end_turn(rules, state, log)


@rule
def advance(rules: Rules, state: State, colour: int, marble: int, spun: int, log: Log) -> None:
    hole = state.players[colour].holes[marble]
    target = landing(hole, spun)
    state.players[colour].holes[marble] = target
    note(log, Event.MOVE, state.turn, colour, hole, target)
    for other in range(SEATS):
        victim = NOBODY if other == colour else marble_met(rules, state, other, colour, target)
        if victim != NOBODY:
            how = Event.SHOT if hole == WAITING else Event.TOUGH_LUCK
            note(log, how, state.turn, other, state.players[other].holes[victim])
            state.players[other].holes[victim] = WAITING
            if rules.money:
                note(log, Event.FINE, other, pay(state, other, FINE))
    if jail_is_full(rules, state, colour):
        note(log, Event.JAIL_FULL, colour)
        if not rules.partners:
            win(rules, state, 1 << colour, log)
        elif jail_is_full(rules, state, opposite(colour)):
            win(rules, state, 1 << colour | 1 << opposite(colour), log)


@rule
def win(rules: Rules, state: State, winners: int, log: Log) -> None:
    state.winners = winners
    state.phase = Phase.OVER
    note(log, Event.WIN, winners)
    if rules.money:
        award_pot(rules, state, state.turn, log)


@rule
def end_turn(rules: Rules, state: State, log: Log) -> None:
    state.sixes = 0
    state.turn = next_among(rules.seated, state.turn)
    while state.players[state.turn].owes_turn:
        state.players[state.turn].owes_turn = False
        note(log, Event.LOST_TURN, state.turn)
        state.turn = next_among(rules.seated, state.turn)
