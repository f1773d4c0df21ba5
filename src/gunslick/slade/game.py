"""Shotgun Slade behind the game protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunslick.core.checking import check
from gunslick.core.dice import Dice, draw
from gunslick.core.errors import BadOptions, IllegalMove
from gunslick.core.events import Event, Log
from gunslick.core.game import ANY_OCCASION, CHANCE, Json, Occasion
from gunslick.core.judge import Judge
from gunslick.core.rule import clone
from gunslick.slade.bots.choose import BOTS, MARSHAL, choose
from gunslick.slade.bots.learnt import PLAYOUTS
from gunslick.slade.options import Options
from gunslick.slade.rules import turns
from gunslick.slade.rules.board import opposite
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.rules.settling import settle
from gunslick.slade.rules.state import COLOURS, NOBODY, Phase, State
from gunslick.slade.setup import lay_out, rules_of, teams_of
from gunslick.slade.text import notation
from gunslick.slade.text.narration import Narrator
from gunslick.slade.text.refusals import explain
from gunslick.slade.view import view

CHOICES_KEPT = 500


class Slade:
    name = "slade"
    rules_version = 1
    bots: tuple[str, ...] = BOTS

    def __init__(self, options: Mapping[str, Any], *, may_open_files: bool = False) -> None:
        del may_open_files  # no option of a race names a file
        self._options = check(Options, options, BadOptions)
        self.seats = self._options.seats
        self.rules = rules_of(self._options)
        self.teams = teams_of(self.rules)
        self._laid_out = lay_out(self._options, self.rules)
        self._listed: dict[tuple[int, ...], dict[str, int]] = {}

    def __getstate__(self) -> Json:
        return vars(self) | {"_listed": {}}

    def options(self) -> Json:
        # Every switch is spelt out, so that a record outlives any change to a preset.
        options = self._options.model_dump(exclude={"players", "colours"})
        given = {key: value for key, value in options.items() if value is not None}
        return {"colours": list(self.seats), **given}

    def board(self) -> Json:
        return {
            "colours": list(self.seats),
            "partners": self.rules.partners,
            "opposite": {seat: COLOURS[opposite(COLOURS.index(seat))] for seat in self.seats},
            "money": self.rules.money,
            **self._options.rules.model_dump(),
        }

    def start(self, log: Log) -> State:
        state = clone(self._laid_out)
        first = self._options.first
        turns.begin(self.rules, state, COLOURS.index(first) if first else NOBODY, log)
        return state

    def to_act(self, state: State) -> str | None:
        if state.phase == Phase.OVER:
            return None
        return COLOURS[state.turn] if state.phase == Phase.MOVE else CHANCE

    def legal(self, state: State) -> list[str]:
        return list(self._choices(state))

    def _choices(self, state: State) -> dict[str, int]:
        """Each move's marble. A move is mostly listed just before it is made, so they are kept."""
        key = (*state.marbles, state.turn, state.spin)
        if (found := self._listed.get(key)) is None:
            if len(self._listed) >= CHOICES_KEPT:
                self._listed.clear()
            marbles = legal_marbles(self.rules, state)
            found = {notation.write_move(self.rules, state, marble): marble for marble in marbles}
            self._listed[key] = found
        return found

    def chances(self, _state: State) -> dict[str, float]:
        return dict.fromkeys(notation.SPINS, 1 / len(notation.SPINS))

    def apply(self, state: State, words: Sequence[str], log: Log) -> str:
        if state.phase != Phase.MOVE:
            turns.spin(self.rules, state, notation.read_spin(state, words), log)
            return " ".join(words)
        choices, spelt = self._choices(state), " ".join(words)
        if (marble := choices.get(spelt)) is None:
            marble = notation.read_move(self.rules, state, words)
            if marble not in choices.values():
                raise IllegalMove(explain(self.rules, state, marble))
            spelt = notation.write_move(self.rules, state, marble)
        turns.move(self.rules, state, marble, log)
        return spelt

    def view(self, state: State, _seat: str | None) -> Json:
        return view(self.rules, state)

    def known(self, state: State, _seat: str | None) -> State:
        return state

    def guess(self, known: State, _dice: Dice) -> State:
        return known

    def tell(
        self, events: Sequence[Event], _seat: str | None, names: Mapping[str, str]
    ) -> list[Json]:
        narrator = Narrator(self.rules, names)
        return [narrator.tell(event) for event in events]

    def winners(self, state: State) -> tuple[str, ...]:
        return notation.colours_in(state.winners)

    def contenders(self, _state: State) -> Sequence[str]:
        return self.seats

    def settle(
        self, state: State, left: Sequence[str], last: list[Event], log: list[Event]
    ) -> None:
        settle(self.rules, state, [COLOURS.index(seat) for seat in left], last, log)

    def title(self, seat: str, names: Mapping[str, str]) -> str:
        return notation.title(seat, names)

    def suggest(self, state: State, bot: str, dice: Dice, occasion: Occasion = ANY_OCCASION) -> str:
        bot, occasion = occasion.of(bot)
        number, luck = BOTS.index(bot), draw(dice)
        if number != MARSHAL:
            marble = choose(self.rules, state, number, luck)
        elif len(marbles := legal_marbles(self.rules, state)) == 1:
            [marble] = marbles
        else:
            from gunslick.slade.bots.marshal.bot import marshal_move  # numba is slow to import

            marble = marshal_move(self.rules, state, luck, occasion.budget(PLAYOUTS))
        return notation.write_move(self.rules, state, marble)

    def is_prepared(self) -> bool:
        return True

    def prepare(self) -> None:
        """His network serves every set-up."""

    def judge(self) -> Judge[State]:
        from gunslick.slade.bots.marshal.judge import SladeJudge

        return SladeJudge(self.rules, self._laid_out)
