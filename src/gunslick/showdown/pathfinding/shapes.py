"""Our segments as arrays and as Shapely's lines, for work that is done on many at once."""

from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from gunslick.showdown.rules.geometry import Segment

Numbers: TypeAlias = NDArray[np.int64]


def as_rows(segments: list[Segment]) -> Numbers:
    """x1, y1, x2, y2 and the kind."""
    return np.array([(s.x1, s.y1, s.x2, s.y2, s.kind) for s in segments], np.int64).reshape(-1, 5)


def as_lines(segments: list[Segment]) -> np.ndarray:
    return np.asarray(shapely.linestrings(as_rows(segments)[:, :4].reshape(-1, 2, 2).astype(float)))


def spread(starts: Numbers, stops: Numbers) -> tuple[Numbers, Numbers]:
    """Every number of many ranges, and before that which range each is from."""
    sizes = stops - starts
    which = np.repeat(np.arange(len(sizes)), sizes)
    return which, np.arange(len(which)) + (stops - np.cumsum(sizes))[which]
