"""Shotgun Slade as a PettingZoo environment. slade/stepping.py has its actions and features."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.machine_code import machine_code
from gunslick.core.packing import pack, pack_rows
from gunslick.envs.aec import MAX_STEPS, Environment, register
from gunslick.envs.pictures.painter import Painter
from gunslick.envs.stepper import Stepper
from gunslick.slade import stepping
from gunslick.slade.game import Slade
from gunslick.slade.notation import colours_in
from gunslick.slade.state import COLOURS, NOBODY, State
from gunslick.slade.stepping import Race

__all__ = ["env", "raw_env"]


def env(
    *,
    render_mode: str | None = None,
    max_steps: int | None = MAX_STEPS,
    max_cycles: int | None = None,
    **options: Any,
) -> Environment:
    """The options are those of `gunslick.new("slade")`."""
    return Environment("slade_v0", SladeStepper(options), render_mode, max_steps, max_cycles)


raw_env = env
register("aec", "gunslick/slade-v0", env)


class SladeStepper(Stepper[State]):
    game: Slade

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.game = game = Slade(options)
        self.action_names = stepping.action_names(game.rules)
        self.feature_names = tuple(stepping.feature_names(game.rules))
        self.mask = np.zeros(len(self.action_names), np.int8)
        self._opening = pack(game.start(None))
        self._race = race = pack_rows(Race, [Race(game.rules, game.start(None), Dice())])
        self._step = machine_code(stepping.step, lambda: (race, 0, self.mask))
        self._observe = machine_code(stepping.observe, lambda: (race, 0, np.zeros(0, np.float32)))

    def start(self, dice: Dice) -> str | None:
        self._race["state"], self._race["dice"] = self._opening, pack(dice)
        return self.take(stepping.NO_ACTION)

    def take(self, action: int) -> str | None:
        colour = self._step(self._race, action, self.mask)
        return None if colour == NOBODY else COLOURS[colour]

    def play(self, move: str) -> str | None:
        return self.take(self.action_names.index(move))

    def observe(self, seat: str | None) -> NDArray[np.float32]:
        features = np.zeros(len(self.feature_names), np.float32)
        self._observe(self._race, COLOURS.index(seat or COLOURS[0]), features)
        return features

    def winners(self) -> tuple[str, ...]:
        return colours_in(int(self._race["state"]["winners"][0]))

    def spell(self, _state: State, action: int) -> str:
        return self.action_names[action]

    def throw(self, _state: State, dice: Dice) -> str:
        return f"spin {stepping.throw(dice)}"

    def painter(self) -> Painter:
        from gunslick.envs.pictures.slade import SladePainter  # ReportLab is slow to import

        return SladePainter(self.game.rules)
