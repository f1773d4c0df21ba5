"""The way back from a view to its position, for a bot that wants numbers.

A view lacks the rules and the town, and must stay a plain dictionary, so they are kept beside it.
"""

from collections import deque
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from gunslick.core.game import Game, Json

KEPT = 16


@dataclass
class Origin:
    view: Json  # held, so that nothing else can get its id
    game: Game[Any]
    state: Any


_ORIGINS: WeakValueDictionary[int, Origin] = WeakValueDictionary()


class HandedOut:
    """The latest views that one match has given to the seat to act."""

    def __init__(self) -> None:
        self._origins: deque[Origin] = deque(maxlen=KEPT)

    def __reduce__(self) -> tuple[type["HandedOut"], tuple[()]]:
        return type(self), ()

    def add(self, origin: Origin) -> None:
        self._origins.append(origin)
        _ORIGINS[id(origin.view)] = origin


def origin_of(view: Json) -> Origin | None:
    return _ORIGINS.get(id(view))
