"""Our segments as Shapely's, for the work that is done once a scenario."""

import numpy as np
import shapely

from gunslick.showdown.rules.geometry import Segment


def as_lines(segments: list[Segment]) -> np.ndarray:
    ends = np.array([(s.x1, s.y1, s.x2, s.y2) for s in segments], float).reshape(-1, 2, 2)
    return np.asarray(shapely.linestrings(ends))
