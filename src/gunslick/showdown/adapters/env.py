"""Showdown as an environment steps it: one compiled call for each action."""

import logging
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.env_adapter import EnvAdapter
from gunslick.jit.machine_code import machine_code
from gunslick.jit.packing import Rows, pack, pack_rows
from gunslick.showdown.adapters.encoder import ShowdownEncoder, V0Encoder
from gunslick.showdown.adapters.encoding import entries
from gunslick.showdown.adapters.encoding.entries import Fight, Intent
from gunslick.showdown.adapters.encoding.facts import Fact
from gunslick.showdown.bots.playout import new_scratch
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import read_move


class ShowdownEnvAdapter(EnvAdapter[State]):
    """For `showdown_v1`."""

    encoder: ShowdownEncoder
    encoder_type = ShowdownEncoder

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.encoder = encoder = self.encoder_type(game := Showdown(options, may_open_files=True))
        scenario = game.scenario
        self.mask = np.zeros(len(encoder.action_names), np.int8)
        opening = game.start(None)
        self._opening = pack(opening)
        self._town = packed_town(scenario)
        scratch = new_scratch(game.town, scenario.roads)
        self._fight = pack_rows(Fight, [Fight(opening, Dice(), scratch, opening)])
        self._packed_intents = pack_rows(Intent, encoder.intents)
        self._packed_facts = pack_rows(Fact, encoder.facts)
        both = self._town, self._fight
        examples = *both, self._packed_intents, 0, self.mask
        self._step = machine_code(entries.step, lambda: examples, on_compile=explain_the_pause)
        watching = *both, self._packed_facts, 0, np.zeros(0, np.float32)
        self._observe = machine_code(entries.observe, lambda: watching)

    def start(self, dice: Dice, state: State | None = None) -> str | None:
        self._fight["state"] = pack(state) if state else self._opening
        self._fight["dice"] = pack(dice)
        return self.take(entries.NO_ACTION)

    def take(self, action: int) -> str | None:
        side = self._step(self._town, self._fight, self._packed_intents, action, self.mask)
        return None if side == NONE else self.game.seats[side]

    def play(self, move: str) -> str | None:
        self._fight["scratch"]["move"] = pack(read_move(self.encoder.game.scenario, move.split()))
        return self.take(entries.AS_GIVEN)

    def observe(self, seat: str | None) -> NDArray[np.float32]:
        side = entries.UMPIRE if seat is None else self.encoder.game.side_of(seat)
        numbers = np.empty(len(self.encoder.feature_names), np.float32)
        self._observe(self._town, self._fight, self._packed_facts, side, numbers)
        return numbers

    def winners(self) -> tuple[str, ...]:
        [winner] = self._fight["state"]["winner"]
        return () if winner == NONE else (self.game.seats[winner],)


class V0EnvAdapter(ShowdownEnvAdapter):
    encoder_type = V0Encoder


def explain_the_pause() -> None:
    logging.getLogger("gunslick").warning("First run: compiling the rules, which takes a while.")


@lru_cache(maxsize=16)
def packed_town(scenario: Scenario) -> Rows:
    return pack_rows(Town, [scenario.town])
