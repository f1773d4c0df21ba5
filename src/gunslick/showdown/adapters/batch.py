"""Showdown as a vector environment steps it: one compiled call for the whole batch."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import seeded
from gunslick.core.env_adapter import BatchAdapter, Features, Mask
from gunslick.core.game import Occasion
from gunslick.core.stints import GO_ON, IDLE, WAITING, Stint
from gunslick.jit.machine_code import machine_code
from gunslick.jit.packing import blank_rows, pack, pack_rows, unpack
from gunslick.showdown.adapters.encoder import ShowdownEncoder, V0Encoder
from gunslick.showdown.adapters.encoding.batch_rules import NOT_COMPILED, Bout, Range, advance
from gunslick.showdown.adapters.encoding.entries import Intent
from gunslick.showdown.adapters.encoding.facts import Fact
from gunslick.showdown.adapters.env import explain_the_pause, packed_town
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.playout import new_scratch
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.state import State
from gunslick.showdown.text.notation import read_move


class ShowdownBatchAdapter(BatchAdapter[State]):
    """For `showdown_v1`."""

    encoder: ShowdownEncoder
    encoder_type = ShowdownEncoder

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._game = Showdown(options, may_open_files=True)
        self.encoder = self.encoder_type(self._game)
        self.seat_numbers = range(len(self._game.seats))

    def prepare(self, count: int, bots: Sequence[str], *, skip_forced: bool, limit: int) -> None:
        game, self._bots = self._game, bots
        numbers = [BOTS.index(bot) if bot in BOTS else NOT_COMPILED for bot in bots]
        scratch = new_scratch(game.town, game.scenario.roads)
        self._ranges = pack_rows(
            Range, [Range(game.start(None), scratch, numbers, skip_forced, limit)]
        )
        self.stints, self._bouts = blank_rows(Stint, count), blank_rows(Bout, count)
        listed = pack_rows(Intent, self.encoder.intents), pack_rows(Fact, self.encoder.facts)
        self._held = packed_town(game.scenario), self._ranges, *listed, self.stints, self._bouts

    def open_with(self, state: State) -> None:
        self._ranges["opening"] = pack(state)

    def advance(self, actions: NDArray[np.int64], features: Features, masks: Mask) -> None:
        examples = *self._held, actions, features, masks
        step = machine_code(advance, lambda: examples, on_compile=explain_the_pause)
        step(*examples)
        while (waiting := self.stints["standing"] == WAITING).any():
            for index in np.flatnonzero(waiting):
                self._ask_the_marshal(int(index))
            step(*self._held, np.where(waiting, GO_ON, IDLE), features, masks)

    def _ask_the_marshal(self, index: int) -> None:
        """His playouts are compiled, but not the search that asks for them."""
        state, stint = self.state_of(index), self.stints[index]
        seed = random.Random(f"{stint['seed']} {stint['episode']}").getrandbits(63)
        dice = seeded(seed, stint["moves"])
        move = self._game.suggest(state, self._bots[state.side], dice, Occasion(seed))
        self._bouts["given"][index] = pack(read_move(self._game.scenario, move.split()))

    def state_of(self, index: int) -> State:
        return unpack(self._bouts["state"][index], self._game.start(None))


class V0BatchAdapter(ShowdownBatchAdapter):
    encoder_type = V0Encoder
