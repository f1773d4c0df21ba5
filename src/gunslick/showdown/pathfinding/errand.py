"""A place that a bot may make for, and why. Rules allocate nothing, so the scout has the room."""

from dataclasses import dataclass
from enum import IntEnum

from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import MAX_GOALS, MAX_LOOT, MAX_MEN

MAX_ERRANDS = MAX_LOOT + MAX_MEN + MAX_GOALS


class Job(IntEnum):
    NONE = 0
    FETCH = 1
    FREE = 2
    HOLD = 3
    GUARD = 4
    ESCORT = 5
    HUNT = 6
    # To the man who has the piece, and to the man himself.
    BRING = 7
    RUN = 8


@dataclass(slots=True)
class Errand:
    """There is one for each piece of loot, then each man, then each zone that a side is to hold."""

    job: Job = Job.NONE
    at: Point = NOWHERE
    goal: int = NONE  # the one that says where to bring it, to escape by, or to hold
    # What the goals put on it.
    pay: int = 0  # ours, for bringing, escaping, defeating or holding
    risk: int = 0  # the rivals', for the same
    kept: int = 0  # ours, for keeping it
    spite: int = 0  # the rivals', for keeping it
    worth: int = 0  # of the job
    hands: int = 0  # how many men it has been given to
