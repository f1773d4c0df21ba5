"""A spot, as a townsman would give it: in the Saloon, outside House A, on Main Street."""

import re
from math import inf
from typing import NamedTuple, TypeAlias

import shapely

from gunslick.core.game import Json
from gunslick.core.wording import within
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.geometry import Point, xy

Spot: TypeAlias = tuple[float, float]

AT_THE_DOOR, NEXT_TO = 2, 3  # inches
# Names that stand without "the": House A, Kate's Place, Main Street, El Dorado.
BARE = re.compile(
    r"^(the|an?|el|la|los|las|fort|camp|mount|st\.?|saint) | (\w|\d+)$|['’]s\b|s['’]( |$)"
    r"| (street|st\.?|road|lane|alley|avenue|row|hill|creek|gulch|canyon|pass|rock)$",
    re.IGNORECASE,
)
ROAD = re.compile(r"\b(street|road|trail|lane|avenue|hill)\b", re.IGNORECASE)


class Place(NamedTuple):
    preposition: str
    name: str

    def __str__(self) -> str:
        return f"{self.preposition} {self.name}"


def spot(at: Point) -> Spot:
    x, y = xy(at)
    return to_inches(x), to_inches(y)


def called(name: str) -> str:
    return within(name) if BARE.search(name) else f"the {name}"


class Landmarks:
    def __init__(self, board: Json) -> None:
        shapes = [(area, shapely.Polygon(area["outline"])) for area in board["areas"]]
        self._areas = sorted(shapes, key=lambda pair: pair[1].area)

    def house(self, at: Spot) -> str | None:
        indoors = (area for area, off in self._around(at) if area["indoor"] and not off)
        return next((called(area["name"]) for area in indoors), None)

    def hideout(self, at: Spot) -> str | None:
        brush = (area for area, off in self._around(at) if area["conceals"] and not off)
        return self.house(at) or next((called(area["name"]) for area in brush), None)

    def where(self, at: Spot) -> str:
        return str(self.locate(at) or "in the open")

    def locate(self, at: Spot) -> Place | None:
        if house := self.house(at):
            return Place("in", house)
        area, off = min(self._around(at), key=_vagueness, default=({}, inf))
        if off > NEXT_TO:
            return None
        if area["indoor"]:
            word = "outside"
        elif off or area["look"] == "water":
            word = "near"
        else:
            paved = area["look"] in ("street", "bridge") or ROAD.search(area["name"])
            word = "on" if paved else "in"
        return Place(word, called(area["name"]))

    def _around(self, at: Spot) -> list[tuple[Json, float]]:
        """Each area with its distance, the smallest first."""
        here = shapely.Point(at)
        return [(area, shape.distance(here)) for area, shape in self._areas]


def _vagueness(near: tuple[Json, float]) -> tuple[int, float]:
    """A landmark close by says more than the street that he stands in."""
    area, off = near
    if off > NEXT_TO:
        return 3, off
    if area["indoor"] or area["look"] == "bridge":
        return (0, off) if off <= AT_THE_DOOR else (2, off)
    return (2, off) if off else (1, 0)
