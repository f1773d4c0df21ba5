"""A game is pickled once, and unpickled once by each worker, however many jobs name it."""

import io
import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gunslick.core.game import Game

# Measured on towns from the usual one to the largest: unpickled, it is 5 to 8 times as large.
GROWTH = 8


@dataclass(frozen=True, eq=False)
class Parcel:
    game: Game[Any]
    pickled: bytes

    @property
    def size(self) -> int:
        """About how many bytes of memory it takes."""
        return len(self.pickled) * (1 + GROWTH)


def dumps(value: object, parcel: Parcel | None) -> bytes:
    class Pickler(pickle.Pickler):
        def reducer_override(self, item: object) -> Any:
            if parcel and item is parcel.game:
                return _unpickled, (parcel.pickled,)
            return NotImplemented

    Pickler(stream := io.BytesIO()).dump(value)
    return stream.getvalue()


@lru_cache(maxsize=16)
def _unpickled(pickled: bytes) -> Any:
    """The same object each time, so that what is cached for a game is found again."""
    return pickle.loads(pickled)
