"""Rules 16 and 17: purses and the pot, counted in bills."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.slade.rules.board import opposite
from gunslick.slade.rules.state import Event, Rules, State

BILLS = 50
DOLLARS_A_BILL = 100
ANTE = 2
FINE = 1


def equal_share(players: int) -> int:
    return BILLS // players


@rule
def pay(state: State, colour: int, bills: int) -> int:
    """A player pays what he has, and plays on when broke."""
    paid = min(bills, state.purses[colour])
    state.purses[colour] -= paid
    state.pot += paid
    return paid


@rule
def award_pot(rules: Rules, state: State, last_mover: int, log: Log) -> None:
    partners_half = state.pot // 2 if rules.partners else 0
    state.purses[last_mover] += state.pot - partners_half
    note(log, Event.PRIZE, last_mover, state.pot - partners_half)
    if rules.partners:
        state.purses[opposite(last_mover)] += partners_half
        note(log, Event.PRIZE, opposite(last_mover), partners_half)
    state.pot = 0
