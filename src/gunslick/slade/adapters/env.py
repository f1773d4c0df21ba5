"""Slade as an environment steps it: one compiled call for each action."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.env_adapter import EnvAdapter
from gunslick.jit.machine_code import machine_code
from gunslick.jit.packing import pack, pack_rows
from gunslick.slade.adapters import encoding
from gunslick.slade.adapters.encoder import SladeEncoder
from gunslick.slade.adapters.encoding import Race
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, NOBODY, State
from gunslick.slade.text.notation import colours_in


class SladeEnvAdapter(EnvAdapter[State]):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.encoder = SladeEncoder(game := Slade(options))
        self.mask = np.zeros(len(self.encoder.action_names), np.int8)
        self._opening = pack(game.start(None))
        self._race = race = pack_rows(Race, [Race(game.rules, game.start(None), Dice())])
        self._step = machine_code(encoding.step, lambda: (race, 0, self.mask))
        self._observe = machine_code(encoding.observe, lambda: (race, 0, np.zeros(0, np.float32)))

    def start(self, dice: Dice, state: State | None = None) -> str | None:
        self._race["state"] = pack(state) if state else self._opening
        self._race["dice"] = pack(dice)
        return self.take(encoding.NO_ACTION)

    def take(self, action: int) -> str | None:
        colour = self._step(self._race, action, self.mask)
        return None if colour == NOBODY else COLOURS[colour]

    def play(self, move: str) -> str | None:
        return self.take(self.encoder.action_names.index(move))

    def observe(self, seat: str | None) -> NDArray[np.float32]:
        features = np.zeros(len(self.encoder.feature_names), np.float32)
        self._observe(self._race, COLOURS.index(seat or COLOURS[0]), features)
        return features

    def winners(self) -> tuple[str, ...]:
        return colours_in(int(self._race["state"]["winners"][0]))
