"""A game on the pad: the rules' own state, and the little that the pad must keep beside it."""

from collections.abc import Iterator

from gunslick.core import events
from gunslick.core.errors import IllegalMove
from gunslick.core.rule import clone
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.presence import unhorse
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Phase, State, blank_state, is_able
from gunslick.showdown.rules.town import is_lawman
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.refusals import explain
from gunslick.showdown.workshop.pad.shooting_range import HERE


class Slate:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.town, self.cast = scenario, scenario.town, scenario.cast
        self.state = blank_state(self.town)
        self.log: list[events.Event] = []
        self.seats: dict[int, int] = {}  # the horse that a man was last known to be on
        self.has_moved = False  # the man whose card it is, which so is not over yet
        self.witnesses_named = True  # of the last killing
        self.zones_told = 0  # those below this number, at the end of this bound
        begin(self.town, self.state)
        self.state.phase = Phase.DECK
        # Whose gun is out and whom the law may shoot is for the umpire to judge.
        for number, man in enumerate(self.state.men):
            man.drawn, man.dander, man.wanted = True, True, not is_lawman(self.town, number)
        for piece in self.state.loot:
            piece.horse = NONE
        end_if_decided(self.town, self.state, self.log)

    def staged(self) -> State:
        """A copy, so that what is only tried out changes nobody."""
        return clone(self.state)

    def side_by_side(self) -> State:
        """With every man in reach and in range of every other."""
        state = self.staged()
        for man in state.men:
            man.at = HERE
        return state

    def check(self, state: State, move: Move) -> None:
        if reason := refusal(self.town, state, move):
            raise IllegalMove(explain(self.scenario, state, move, reason))

    def play(self, state: State, move: Move) -> None:
        """The state is the one that was staged for the move, and stands if the rules allow it."""
        self.check(state, move)
        turns.play(self.town, state, move, self.log)
        self.state, self.has_moved = state, False

    def unhorse_all(self) -> None:
        """Men mount and dismount without a tap, so the rules must not count on a saddle."""
        for number, man in enumerate(self.state.men):
            if man.horse != NONE:
                self.seats[number] = man.horse
                unhorse(self.state, number)
            elif number in self.seats and (man.prone or not is_able(man)):
                del self.seats[number]

    def movers(self) -> Iterator[int]:
        """Those who may be on the move: the man whose card it is, or any who could be riding."""
        state = self.state
        for number, man in enumerate(state.men):
            riding = state.phase == Phase.RIDE and is_able(man) and not man.prone
            acting = state.phase == Phase.ACT and number == state.active
            if (riding or acting) and state.quarry in (NONE, number):
                yield number

    def mover_called(self, name: str) -> int:
        man = self.cast.men.find(name)
        if man not in self.movers():
            raise IllegalMove(f"{self.cast.men.names[man]} cannot be on the move now")
        return man
