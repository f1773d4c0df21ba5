"""A study's games as an agent would see them, for learning by imitation."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gunslick.core.env_adapter import Encoder
from gunslick.core.game import CHANCE
from gunslick.core.rewards import rewards
from gunslick.core.timeline import Timeline

Steps: TypeAlias = dict[str, NDArray[Any]]
COLUMNS = {
    "observation": np.float32,
    "mask": np.bool_,
    "action": np.int32,
    "outcome": np.float32,
    "exact": np.bool_,
    "game": np.int64,
    "seat": np.int8,
    "bot": np.str_,
}


def steps_of(encoder: Encoder[Any], timeline: Timeline[Any], game: int, bots: list[str]) -> Steps:
    rows = list(_rows(encoder, timeline, game, bots))
    return {
        name: np.array([row[place] for row in rows], kind)
        for place, (name, kind) in enumerate(COLUMNS.items())
    }


def _rows(
    encoder: Encoder[Any], timeline: Timeline[Any], game: int, bots: list[str]
) -> Iterator[tuple[Any, ...]]:
    seats = timeline.game.seats
    outcomes = rewards(seats, timeline.winners)
    for state, move in zip(timeline.states(), timeline.moves, strict=False):
        if (to_act := timeline.game.to_act(state)) != CHANCE:
            seat, (features, mask) = seats.index(str(to_act)), encoder.encode(state)
            action = encoder.nearest(state, move, mask)
            exact = encoder.spell(state, action) == move
            yield features, mask, action, outcomes[seat], exact, game, seat, bots[seat]
