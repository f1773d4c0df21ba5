"""What is worth a reporter's notebook. Men go by their numbers, and spots are in inches."""

from dataclasses import dataclass, field
from typing import Literal

from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Man
from gunslick.showdown.scenario.document import Ordinance
from gunslick.showdown.text.landmarks import Spot

A_WHILE = 1 / 7  # of the day


@dataclass(kw_only=True, eq=False)
class Deed:
    man: int
    at: Spot
    day: float  # how much of it had gone: 0 at the start and 1 at sundown


@dataclass(kw_only=True, eq=False)
class Volley(Deed):
    """`at` is where the target stood. `firer` and `mark` are both men as it found them."""

    target: int
    origin: Spot
    firer: Man
    mark: Man
    rounds: int
    percent: int
    walked: float  # by the firer since his last volley
    ambush: bool
    at_thief: bool
    loot: list[int]  # that the target has with him
    aimed: bool  # fired by an aim, out of turn
    blade: str  # the weapon's name, if this is a blow and so has no rounds
    at_the_law: bool = False  # the one that gets a lawman's dander up
    deafened: bool = False
    result: Literal["miss", "wound", "kill"] = "miss"


@dataclass(kw_only=True, eq=False)
class Haul(Deed):
    """All that one man did with the sack, until he was stopped, rested or took to a horse."""

    how: Literal["drag", "sling", "drag_and_sling", "ride", "unsling"]
    began: float
    wounded: bool
    path: list[Spot] = field(default_factory=list)


@dataclass(kw_only=True, eq=False)
class Caution(Deed):
    lawman: int
    ordinance: Ordinance
    obeyed: bool | None = None  # None until he has done something about it


@dataclass(kw_only=True, eq=False)
class Yell(Deed):
    named: int
    heard: bool


@dataclass(kw_only=True, eq=False)
class Emergence(Deed):
    found: bool  # by a rival, rather than by his own doing


@dataclass(kw_only=True, eq=False)
class Feat(Deed):
    """`what` is its case in phrases/feats.toml."""

    what: str
    named: int = NONE
    loot: int = NONE
    zone: int = NONE


class Arrival(Deed):
    """The first gunman to reach the gold."""


class Seizure(Deed):
    """The lawman's, which ends the game."""
