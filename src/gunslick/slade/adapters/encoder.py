"""A race in numbers, for a plain state."""

import numpy as np

from gunslick.core.dice import Dice
from gunslick.core.env_adapter import Encoder, Features, Mask, Painter
from gunslick.slade.adapters import encoding
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import State


class SladeEncoder(Encoder[State]):
    game_type = Slade
    game: Slade

    def __init__(self, game: Slade) -> None:
        self.game = game
        self.action_names = encoding.action_names(game.rules)
        self.feature_names = tuple(encoding.feature_names(game.rules))

    def encode(self, state: State) -> tuple[Features, Mask]:
        features = np.zeros(len(self.feature_names), np.float32)
        mask = np.zeros(len(self.action_names), np.int8)
        encoding.describe(self.game.rules, state, state.turn, features)
        encoding.allow(self.game.rules, state, mask)
        return features, mask

    def spell(self, _state: State, action: int) -> str:
        return self.action_names[action]

    def nearest(self, _state: State, move: str, _mask: Mask) -> int:
        return self.action_names.index(move)

    def throw(self, _state: State, dice: Dice) -> str:
        return f"spin {encoding.throw(dice)}"

    def painter(self) -> Painter:
        from gunslick.slade.adapters.picture import SladePainter  # ReportLab is slow to import

        return SladePainter(self.game.rules)
