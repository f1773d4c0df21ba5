"""Slade as a vector environment steps it: one compiled call for the whole batch."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.bot_names import is_a_marshal, split_name
from gunslick.core.env_adapter import BatchAdapter, Features, Mask
from gunslick.core.stints import Stint
from gunslick.jit.machine_code import run_compiled
from gunslick.jit.packing import blank_rows, pack, unpack
from gunslick.slade.adapters.batch_rules import Course, advance, advance_with_marshals
from gunslick.slade.adapters.encoder import SladeEncoder
from gunslick.slade.bots.choose import BOTS
from gunslick.slade.bots.learnt import PLAYOUTS, has_learnt
from gunslick.slade.bots.marshal.weights import shipped
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, State


class SladeBatchAdapter(BatchAdapter[State]):
    encoder: SladeEncoder

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.encoder = SladeEncoder(game := Slade(options))
        self.seat_numbers = [COLOURS.index(seat) for seat in game.seats]

    def prepare(self, count: int, bots: Sequence[str], *, skip_forced: bool, limit: int) -> None:
        rules = self.encoder.game.rules
        self.stints, self._states = blank_rows(Stint, count), blank_rows(State, count)
        self._courses = course = blank_rows(Course, 1)
        course["rules"], course["skip_forced"], course["limit"] = pack(rules), skip_forced, limit
        for colour, (kind, playouts) in zip(self.seat_numbers, map(split_name, bots), strict=True):
            course["players"]["bots"][0, colour] = BOTS.index(kind)
            budget = 0 if has_learnt(rules) else playouts or PLAYOUTS
            course["players"]["playouts"][0, colour] = budget
        self._network = shipped() if any(map(is_a_marshal, bots)) else None

    def open_with(self, state: State) -> None:
        self._courses["opening"] = pack(state)

    def advance(self, actions: NDArray[np.int64], features: Features, masks: Mask) -> None:
        rule = advance if self._network is None else advance_with_marshals
        held = self._courses, self._network, self.stints, self._states
        run_compiled(rule, *held, actions, features, masks)

    def state_of(self, index: int) -> State:
        return unpack(self._states[index], self.encoder.game.start(None))
