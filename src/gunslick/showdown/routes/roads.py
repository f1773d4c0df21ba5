"""The corners of a town and the clear lines between them."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity
from gunslick.showdown.rules.geometry import Point

MAX_CORNERS = 50_000
MAX_LINKS = 1_000_000


@dataclass(slots=True)
class Roads:
    """The links from corner n are those from first_link[n] up to first_link[n + 1]."""

    corner_count: int
    corners: Annotated[list[Point], Capacity(MAX_CORNERS)]
    first_link: Annotated[list[int], Capacity(MAX_CORNERS + 1)]
    link_to: Annotated[list[int], Capacity(MAX_LINKS)]
    link_length: Annotated[list[int], Capacity(MAX_LINKS)]
    link_crosses: Annotated[list[int], Capacity(MAX_LINKS)]  # THRESHOLD or 0
