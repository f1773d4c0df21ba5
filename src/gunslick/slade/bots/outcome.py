"""What one race comes to, as a study counts it."""

from collections.abc import Iterable
from dataclasses import dataclass

from gunslick.core import events
from gunslick.core.rule import clone, rule
from gunslick.slade.rules.board import among
from gunslick.slade.rules.state import SEATS, Event, Rules, State


@dataclass(slots=True)
class Outcome:
    winners: int = 0  # a mask of colours, empty if the race was cut off
    first: int = 0  # the colour that began
    spins: int = 0
    send_backs: int = 0
    lost_turns: int = 0
    pot: int = 0  # in bills
    broke: int = 0  # a mask of colours


@rule
def count_money(rules: Rules, state: State, outcome: Outcome) -> None:
    """To be called before the pot is paid out."""
    outcome.pot = state.pot
    for colour in range(SEATS):
        if rules.money and among(rules.seated, colour) and state.purses[colour] == 0:
            outcome.broke |= 1 << colour


def outcome_of(rules: Rules, end: State, log: Iterable[events.Event]) -> Outcome:
    """For a race that was played at a table, from its events."""
    outcome, unpaid = Outcome(end.winners), clone(end)
    for kind, colour, bills, _, _ in log:
        outcome.spins += kind in (Event.OPENING_SPIN, Event.SPIN)
        outcome.send_backs += kind in (Event.SHOT, Event.TOUGH_LUCK)
        outcome.lost_turns += kind == Event.LOST_TURN
        if kind == Event.FIRST:
            outcome.first = colour
        elif kind == Event.PRIZE:
            unpaid.purses[colour] -= bills
            unpaid.pot += bills
    count_money(rules, unpaid, outcome)
    return outcome
