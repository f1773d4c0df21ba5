"""Showdown at Gunslick behind the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunslick.core.bot_names import MARSHAL
from gunslick.core.checking import Checked, check
from gunslick.core.dice import Dice
from gunslick.core.errors import BadOptions, IllegalMove
from gunslick.core.events import Event, Log
from gunslick.core.game import ANY_OCCASION, CHANCE, Json, Occasion
from gunslick.core.judge import Judge
from gunslick.core.rule import clone
from gunslick.core.wording import within
from gunslick.showdown.board import board
from gunslick.showdown.bots.choose import BOTS, DEPUTY, choose
from gunslick.showdown.bots.listing import Lister
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules import events, turns
from gunslick.showdown.rules.ending import finish
from gunslick.showdown.rules.goals import sides_in_play
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import SPECTATOR, known_to
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Ending, Phase, State, blank_state, side_is_asked
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario import reading
from gunslick.showdown.text import chance
from gunslick.showdown.text.narration import Narrator
from gunslick.showdown.text.notation import in_full, read_move, write_move
from gunslick.showdown.text.refusals import explain
from gunslick.showdown.view import view


class Options(Checked):
    scenario: Any = reading.DEFAULT


class Showdown:
    name = "showdown"
    rules_version = 1
    bots: tuple[str, ...] = (*BOTS[: DEPUTY + 1], MARSHAL, *BOTS[DEPUTY + 1 :])  # then the styles

    def __init__(self, options: Mapping[str, Any], *, may_open_files: bool = False) -> None:
        source = check(Options, options, BadOptions).scenario
        self.scenario = reading.find(source, may_open_files=may_open_files)
        self.town = self.scenario.town
        self.seats = self.scenario.cast.sides.ids
        self.teams: tuple[tuple[str, ...], ...] = tuple((seat,) for seat in self.seats)
        self._lister = Lister(self.scenario)

    def options(self) -> Json:
        # Every value is spelt out, so that a record outlives any change to a default.
        return {"scenario": self.scenario.document.model_dump(exclude_none=True, warnings=False)}

    def board(self) -> Json:
        return board(self.scenario)

    def start(self, _log: Log) -> State:
        state = blank_state(self.town)
        begin(self.town, state)
        return state

    def to_act(self, state: State) -> str | None:
        if state.phase == Phase.OVER:
            return None
        return self.seats[state.side] if side_is_asked(state) else CHANCE

    def legal(self, state: State) -> list[str]:
        return self._lister.moves(known_to(self.town, state, state.side))

    def chances(self, state: State) -> dict[str, float]:
        return chance.chances(self.scenario.cast, state)

    def apply(self, state: State, words: Sequence[str], log: Log) -> str:
        if not side_is_asked(state):
            return chance.apply(self.scenario, state, words, log)
        if words[0] in chance.VERBS:
            raise IllegalMove(f"It is for {self.to_act(state)} to act, not chance")
        move = read_move(self.scenario, in_full(self.scenario, state, words))
        if reason := refusal(self.town, state, move):
            raise IllegalMove(explain(self.scenario, state, move, reason))
        turns.play(self.town, state, move, log)
        return write_move(self.scenario.cast, move)

    def view(self, state: State, seat: str | None) -> Json:
        side = self.side_of(seat)
        return view(self.scenario, known_to(self.town, state, side), side)

    def known(self, state: State, seat: str | None) -> State:
        return known_to(self.town, state, self.side_of(seat))

    def guess(self, known: State, dice: Dice) -> State:
        from gunslick.showdown.bots.marshal.guessing import foci_of, guess_secrets

        state, scout = clone(known), new_scout(self.scenario.roads)
        guess_secrets(self.town, scout, state, foci_of(self.town, scout, self.start(None)), dice)
        return state

    def tell(
        self, events: Sequence[Event], seat: str | None, _names: Mapping[str, str]
    ) -> list[Json]:
        return Narrator(self.scenario, self.side_of(seat)).tell(events)

    def winners(self, state: State) -> tuple[str, ...]:
        return () if state.winner == NONE else (self.seats[state.winner],)

    def contenders(self, state: State) -> Sequence[str]:
        """For the gold, those with a man in play or a posse on its way. Points may win for any."""
        if not has_gold(self.town):
            return self.seats
        sides = sides_in_play(self.town, state) | bool(state.posse) << self.town.gangs
        return [seat for side, seat in enumerate(self.seats) if sides >> side & 1]

    def settle(
        self, state: State, left: Sequence[str], last: list[Event], log: list[Event]
    ) -> None:
        """If a side that has resigned gets its way after all, nobody wins."""
        if state.phase == Phase.OVER:
            last[:] = [event for event in last if event[0] != events.Event.END]
            finish(state, NONE, state.ending, log)
        else:
            finish(state, self.seats.index(left[0]) if left else NONE, Ending.NONE, None)

    def title(self, seat: str, _names: Mapping[str, str]) -> str:
        return within(self.scenario.cast.sides.names[self.seats.index(seat)])

    def suggest(self, state: State, bot: str, dice: Dice, occasion: Occasion = ANY_OCCASION) -> str:
        known, move = known_to(self.town, state, state.side), Move()
        bot, occasion = occasion.of(bot)
        if bot == MARSHAL:
            from gunslick.showdown.bots.marshal.search import best_move  # it needs the compiler

            move = best_move(self.scenario, known, dice, occasion)
        else:
            choose(self.town, new_scout(self.scenario.roads), known, BOTS.index(bot), dice, move)
        return write_move(self.scenario.cast, move)

    def is_prepared(self) -> bool:
        from gunslick.showdown.bots.marshal.outlook import at_hand

        return at_hand(self.scenario) is not None

    def prepare(self) -> None:
        from gunslick.showdown.bots.marshal.outlook import find

        find(self.scenario)

    def judge(self) -> Judge[State]:
        from gunslick.showdown.bots.marshal.judge import PlayoutJudge  # it needs the compiler

        return PlayoutJudge(self.scenario)

    def side_of(self, seat: str | None) -> int:
        return SPECTATOR if seat is None else self.seats.index(seat)
