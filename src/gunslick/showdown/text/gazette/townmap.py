"""The plan of the town: what to draw and where, in inches. map.svg.jinja draws it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import cos, dist, sin, tau

import shapely

from gunslick.core.game import Json
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.story import Moment
from gunslick.showdown.text.landmarks import Spot, spot

# The sheet is this many units across. All other sizes are in such units, whatever the table's.
UNITS = 36
PIN = 1.0  # radius
MARGIN = 4
LARGEST_LETTER, SMALLEST_LETTER = 1.15, 0.7
LETTER_WIDTH = 0.58  # of its size
LABELLED = ("building", "water", "bridge", "grass")


@dataclass(frozen=True)
class Label:
    text: str
    at: Spot
    size: float

    @property
    def box(self) -> shapely.Polygon:
        (x, y), half = self.at, len(self.text) * self.size * LETTER_WIDTH / 2
        return shapely.box(x - half, y - self.size / 2, x + half, y + self.size / 2)


class TownMap:
    def __init__(self, notes: Notebook, moments: list[Moment]) -> None:
        self.board, self.moments = notes.board, moments
        roads = [road for road in notes.ledger.roads if road]
        if notes.for_gold:  # a sling's short hop is left out
            roads = [[roads[0][0], *(at for haul in notes.hauls for at in haul.path)]]
        self.loot, self.trails = [*dict.fromkeys(road[0] for road in roads)], roads
        self.played_for = {goal["zone"] for goal in self.board["goals"]}
        self.graves = [spot(notes.state.men[man].at) for man in notes.men(dead=True)]
        marks = [*self.loot, *self.graves, *(moment.at for moment in moments)]
        marks += (moment.fired_from for moment in moments if moment.fired_from)
        town = notes.scenario.town
        aims = [town.way_out] if notes.for_gold else [goal.spot for goal in town.goals]
        shown = [*marks, *chain(*roads), *(spot(at) for at in aims if at != NOWHERE)]
        self.sheet = _sheet(self.board["table"], shown or [(0, 0), self.board["table"]])
        left, top, right, bottom = self.sheet.bounds
        self.view_box = left, top, right - left, bottom - top
        self.unit = max(right - left, bottom - top) / UNITS
        lines = [[moment.fired_from, moment.at] for moment in moments if moment.fired_from]
        lines += [road for road in roads if len(road) > 1]
        sacks = [shapely.Point(at).buffer(self.unit) for at in self.loot]
        self._ink = shapely.GeometryCollection(
            [*sacks, *map(shapely.Point, marks), *map(shapely.LineString, lines)]
        )
        self.labels: list[Label] = []
        for area in sorted(self.board["areas"], key=lambda area: area["look"] == "water"):
            if label := self._label(area):
                self.labels.append(label)
        self.pins: list[Spot] = []
        for moment in moments:
            self.pins.append(self._pin(moment.at))

    def _label(self, area: Json) -> Label | None:
        """As large as fits, and where the story's own marks leave most room."""
        if area["look"] not in LABELLED and area["id"] not in self.played_for:
            return None
        shape = shapely.make_valid(shapely.Polygon(area["outline"])).intersection(self.sheet)
        if not shape.area:
            return None
        left, top, right, bottom = shape.bounds
        fitting = (right - left) * 0.88 / (len(area["name"]) * LETTER_WIDTH)
        size = min(LARGEST_LETTER * self.unit, fitting)
        if size < SMALLEST_LETTER * self.unit:
            return None
        shares = (0.5, 0.33, 0.67, 0.15, 0.85)
        spots = [
            (left + (right - left) * x, top + (bottom - top) * y) for x in shares for y in shares
        ]
        labels = (Label(area["name"], at, size) for at in spots)
        inside, taken = [it for it in labels if shape.contains(it.box)], self._taken()
        if area["look"] == "building" and all(it.box.intersects(taken) for it in inside):
            above = Label(area["name"], ((left + right) / 2, top - size * 0.8), size)
            inside += [above] if self.sheet.contains(above.box) else []
        room = 3 * self.unit if area["look"] == "water" else self.unit / 2
        return max(inside, key=lambda it: min(it.box.distance(taken), room), default=None)

    def _taken(self) -> shapely.GeometryCollection:
        return shapely.GeometryCollection([self._ink, *(label.box for label in self.labels)])

    def _pin(self, at: Spot) -> Spot:
        """Gunfights bunch, so a number stands off from its spot, clear of all else if it can."""
        radius, taken = PIN * self.unit, self._taken()
        placed = zip(self.moments, self.pins, strict=False)
        leaders = [shapely.LineString([moment.at, pin]) for moment, pin in placed]
        on_paper = self.sheet.buffer(-radius)

        def cost(pin: Spot) -> float:
            here = shapely.Point(pin)
            crowded = any(dist(pin, other) < 2.4 * radius for other in self.pins)
            leader = shapely.LineString([at, pin])
            crossed = sum(leader.distance(shapely.Point(other)) < radius for other in self.pins)
            crossed += sum(other.distance(here) < radius for other in leaders)
            covers = here.distance(taken) < 1.5 * radius
            lost = crowded or not on_paper.contains(here)
            return dist(pin, at) / radius + 6 * covers + 6 * crossed + 100 * lost

        return min(_rings(at, radius), key=cost)


def _rings(centre: Spot, radius: float) -> Iterator[Spot]:
    for ring in (2.2, 3, 3.8, 4.8, 6, 7.5):
        for step in range(16):
            angle = tau * (step - 2) / 16
            yield centre[0] + ring * radius * cos(angle), centre[1] + ring * radius * sin(angle)


def _sheet(table: list[float], marks: list[Spot]) -> shapely.Polygon:
    """The whole table, or of a large one the square in which things happened."""
    left, top, right, bottom = shapely.MultiPoint(marks).bounds
    side = max(UNITS + 3 * MARGIN, max(right - left, bottom - top) + 2 * MARGIN)
    width, height = min(side, table[0]), min(side, table[1])
    x = min(max((left + right - width) / 2, 0), table[0] - width)
    y = min(max((top + bottom - height) / 2, 0), table[1] - height)
    spare = max(width, height) / UNITS * 0.6
    # A long thin table is given paper enough for the numbers.
    beside, above = (max(spare, (b / 3 - a) / 2) for a, b in ((width, height), (height, width)))
    return shapely.box(x - beside, y - above, x + width + beside, y + height + above)
