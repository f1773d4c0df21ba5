"""The end of a race that not everybody may win, because some have resigned."""

from gunslick.core import events
from gunslick.core.events import note
from gunslick.slade.rules.board import among, team_of
from gunslick.slade.rules.marbles import holes_of
from gunslick.slade.rules.state import SEATS, Event, Phase, Rules, State


def settle(
    rules: Rules, state: State, left: list[int], last: list[events.Event], log: list[events.Event]
) -> None:
    """Of the colours that are left, the team that is furthest along wins, and shares the pot."""
    _take_the_prize_back(state, last)
    progress = {colour: _progress(rules, state, colour) for colour in left}
    winners = [colour for colour in left if progress[colour] == max(progress.values())]
    state.phase, state.spin = Phase.OVER, 0
    state.winners = sum(1 << colour for colour in winners)
    if not winners:
        return
    note(log, Event.WIN, state.winners)
    for place, colour in enumerate(winners if rules.money else ()):
        bills = -(-state.pot // (len(winners) - place))
        state.pot -= bills
        state.purses[colour] += bills
        note(log, Event.PRIZE, colour, bills)


def _take_the_prize_back(state: State, last: list[events.Event]) -> None:
    for kind, colour, bills, *_ in last:
        if kind == Event.PRIZE:
            state.purses[colour] -= bills
            state.pot += bills
    last[:] = [event for event in last if event[0] not in (Event.WIN, Event.PRIZE)]


def _progress(rules: Rules, state: State, colour: int) -> int:
    team = (each for each in range(SEATS) if among(team_of(rules, colour), each))
    return sum(sum(holes_of(state.marbles[each])) for each in team)
