"""A Universal VTT map made into a scenario that can be played at once. See docs/maps.md."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gunslick.core import memory
from gunslick.core.checking import LONGEST_NAME, summary
from gunslick.core.errors import BadScenario, SystemFailed, reported_as
from gunslick.core.files import encoding_note
from gunslick.core.game import Json
from gunslick.core.names import legible
from gunslick.showdown.inches import to_inches, to_tenths
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop.maps import reading
from gunslick.showdown.workshop.maps.ambiguities import Objects, OpenPortals
from gunslick.showdown.workshop.maps.arena import choose_arena
from gunslick.showdown.workshop.maps.background import background
from gunslick.showdown.workshop.maps.reading import MAX_BYTES
from gunslick.showdown.workshop.maps.starter import starter_game
from gunslick.showdown.workshop.maps.tracing import trace

__all__ = ["MAX_BYTES", "Imported", "Objects", "OpenPortals", "import_map"]

UNNAMED = "Imported map"
LEAST_INCHES = 2


class Imported(NamedTuple):
    document: Json
    notes: list[str]  # what the user should know of how the map was read
    readings: dict[str, str]  # what `open_portals` and `objects` came to, if the map has any


def import_map(
    data: bytes,
    *,
    name: str = UNNAMED,
    inches_per_square: float = 1,
    picture: bool = True,
    open_portals: OpenPortals = "auto",
    objects: Objects = "auto",
) -> Imported:
    """`data` is the file as it was saved. Raises BadScenario if no town can be made of it."""
    with _within_memory(), reported_as(BadScenario):
        chart = reading.read(data)
        notes = [note] if (note := encoding_note(data)) else []
        table = _table(chart.resolution.map_size, inches_per_square)
        tracing = trace(chart, inches_per_square, table, notes, open_portals, objects)
        arena = choose_arena(tracing, table)
        address = background(chart.image, table, notes) if picture else None
        draft = {
            "format": 1,  # it needs no more, and `showdown_v0` reads no other
            "name": _title(name),
            "table": {"width": to_inches(table[0]), "height": to_inches(table[1])},
            **starter_game(arena, notes),
            "walls": tracing.as_walls(),
            "picture": address,
        }
        found = inspect(draft)
        if found.scenario is None:
            raise BadScenario(summary([problem.text for problem in found.problems]))
    document = found.scenario.document.model_dump(exclude_none=True, warnings=False)
    return Imported(document, notes, tracing.readings)


@contextmanager
def _within_memory() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, BadScenario) or not memory.ran_out(error):
            raise
        raise SystemFailed(
            "There is not enough memory to import this map; leave its picture out, "
            "or export it with fewer pixels to a square"
        ) from None


def _table(size: reading.Spot, inches_per_square: float) -> tuple[int, int]:
    """In tenths."""
    if not 0 < inches_per_square <= MAX_INCHES:
        raise BadScenario(f"A grid square should be over 0 and at most {MAX_INCHES} inches")
    width, height = size["x"] * inches_per_square, size["y"] * inches_per_square
    if not all(LEAST_INCHES <= round(side, 1) <= MAX_INCHES for side in (width, height)):
        raise BadScenario(
            f"resolution.map_size: {size['x']:g} by {size['y']:g} squares make a table of "
            f"{width:g} by {height:g} inches, and each side must be {LEAST_INCHES} to "
            f"{MAX_INCHES}; give another size for a square"
        )
    return to_tenths(width), to_tenths(height)


def _title(name: str) -> str:
    """A file's name may hold anything."""
    words = " ".join(re.sub(r"[-_\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", name).split())
    return legible(legible(words[:1].upper() + words[1:])[:LONGEST_NAME]) or UNNAMED
