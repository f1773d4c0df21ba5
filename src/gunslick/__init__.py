"""Shotgun Slade and Showdown at Gunslick.

The names in `__all__` are the public interface, and keep working in every later release.
The submodules are private.
"""

from typing import TYPE_CHECKING

from gunslick.catalog import load, new
from gunslick.core.errors import BadOptions, BadRecord, BadScenario, GunslickError, IllegalMove
from gunslick.core.match import Match

__all__ = [
    "BadOptions",
    "BadRecord",
    "BadScenario",
    "GunslickError",
    "IllegalMove",
    "Match",
    "load",
    "new",
    "simulate",
]

if TYPE_CHECKING:
    from gunslick.simulation import simulate
else:

    def __getattr__(name: str) -> object:
        """The simulator needs NumPy, which a game at the table does without."""
        if name == "simulate":
            from gunslick.simulation import simulate

            return simulate
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
