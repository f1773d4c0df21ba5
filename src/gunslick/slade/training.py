"""Training from nothing. The same seed and number of rounds give the same weights, bit for bit."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gunslick.core.dice import WORD, Dice, draw, seeded
from gunslick.jit.compiler import cached
from gunslick.jit.packing import blank_rows, pack
from gunslick.slade.bots.marshal.learning import Learner, learn
from gunslick.slade.bots.marshal.network import SECOND, THIRD, WEIGHTS, Activity
from gunslick.slade.bots.marshal.practice import LONGEST_GAME, Sample, practise
from gunslick.slade.bots.marshal.weights import Weights, network_of
from gunslick.slade.game import Slade

SIDE_BY_SIDE = {"colours": ["red", "blue"]}
# The games of one round: how many with 4, 3, 2 and 1 marbles a side. Those with fewer are the
# endgames of the full game, which would otherwise be too rare.
ROUND: list[tuple[dict[str, Any], tuple[int, ...]]] = [
    ({"players": 4}, (22, 1, 2, 1)),
    ({"players": 3}, (6, 1, 1, 1)),
    ({"players": 2}, (8, 1, 20, 1)),
    (SIDE_BY_SIDE, (4, 1, 4, 1)),
    ({"partners": True}, (5, 1, 1, 1)),
]
GAMES_A_ROUND = sum(sum(games) for _, games in ROUND)
RATE = 0.001  # at its highest: it rises for a few rounds, and then falls evenly to 0
WARM_UP = 20


class Training:
    def __init__(self, seed: int, on_compile: Callable[[], None] = lambda: None) -> None:
        dice = seeded(seed)
        self._network = network_of(_untrained(dice))
        self._dice = pack(dice)
        self._activity, self._learner = blank_rows(Activity, 1)[0], blank_rows(Learner, 1)[0]
        self._samples = blank_rows(Sample, GAMES_A_ROUND * LONGEST_GAME)
        self._games = []
        for options, counts in ROUND:
            for marbles, games in zip((4, 3, 2, 1), counts, strict=True):
                game = Slade({**options, "rules": {"marbles": marbles}})
                self._games += [(pack(game.rules), pack(game.start(None)))] * games
        scratch = self._network, self._activity
        examples = *scratch, *self._games[0], self._dice, self._samples
        self._practise = cached(practise, *examples, on_compile=on_compile)
        self._learn = cached(learn, *scratch, self._learner, self._samples, self._dice, RATE)

    @property
    def weights(self) -> Weights:
        network: Any = self._network
        return np.array(network["weights"])

    def play_round(self, number: int, rounds: int) -> float:
        """Round `number`, from 0, of so many. Returns how far off the network was."""
        scratch, filled = (self._network, self._activity), 0
        for rules, start in self._games:
            filled += self._practise(*scratch, rules, start, self._dice, self._samples[filled:])
        rate = RATE * min((number + 1) / WARM_UP, 1 - number / rounds)
        return self._learn(*scratch, self._learner, self._samples[:filled], self._dice, rate)


def _untrained(dice: Dice) -> Weights:
    weights = np.array([2 * draw(dice) / WORD - 1 for _ in range(WEIGHTS)])
    weights[:SECOND] *= 0.05
    weights[SECOND:THIRD] *= 0.2
    weights[THIRD:] *= 0.1
    return weights.astype(np.float32)
