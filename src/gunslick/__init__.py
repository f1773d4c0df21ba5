"""Shotgun Slade and Showdown at Gunslick.

The names in `__all__` are the public interface, and keep working in every later release.
The submodules are private.
"""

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
]
