"""The town, drawn at any scale: its ground or its picture, then all that the rules heed."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain

import numpy as np
import shapely
from reportlab.lib.utils import ImageReader

from gunslick.printing.box import Box
from gunslick.printing.inks import CREAM, FADED, GRASS, INK, PAPER, RULE, RUST, WATER, tint
from gunslick.printing.lettering import POSTER, fitted
from gunslick.printing.pen import Pen, Points, Stroke
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.ground import NONE, WALL
from gunslick.showdown.scenario.document import Building

# In inches on the table. Each kind of line is one or two strokes, which differ without colour too.
LINES = {
    "wall": [Stroke(INK, 0.13)],
    "door": [Stroke(FADED, 0.035, (0.08, 0.1))],
    "window": [Stroke(INK, 0.17, blunt=True), Stroke(PAPER, 0.1, blunt=True)],
    "fence": [Stroke(FADED, 0.045), Stroke(FADED, 0.19, (0.001, 0.6))],
    "trough": [Stroke(FADED, 0.36), Stroke(tint(WATER, 0.3), 0.26)],
    "cover": [Stroke(FADED, 0.2, (0.05, 0.08), blunt=True)],
    "bank": [Stroke(WATER, 0.07)],
}
WASHES = {"street": CREAM, "water": tint(WATER, 0.1), "grass": tint(GRASS, 0.08), "bridge": PAPER}
WASHES["brush"] = tint(GRASS, 0.16)
SHRUB = [(0.2 + 0.11 * abs(math.sin(n * math.pi / 5)), n * math.pi / 20) for n in range(21)]
MARKS: dict[str, tuple[str, Points]] = {
    "bare": (RULE, [(-0.1, -0.08), (0, 0.06), (0.01, -0.13), (0, 0.06), (0.11, -0.07)]),
    "street": (RULE, [(-0.12, 0), (0.12, 0)]),
    "water": (WATER, [(n / 20, 0.05 * math.sin(n * math.pi / 4)) for n in range(-8, 9)]),
    "grass": (GRASS, [(-0.16, -0.12), (0, 0.1), (0.02, -0.2), (0, 0.1), (0.18, -0.1)]),
    "brush": (GRASS, [(r * math.cos(turn), 0.12 - r * math.sin(turn)) for r, turn in SHRUB]),
}
# How a zone is outlined for each of its uses, in inches.
RULED, START, BRUSH = "a zone that counts", "a starting zone", "brush to hide in"
OUTLINES = {
    BRUSH: Stroke(GRASS, 0.11, (0.001, 0.2)),
    START: Stroke(INK, 0.035, (0.4, 0.12, 0.001, 0.12)),
    RULED: Stroke(RUST, 0.05, (0.3, 0.22)),
}
MOST_MARKS = 5_000
PLANK = 0.5
THINNEST = 6.0  # points to an inch; on a smaller map the lines no longer shrink with it
SMALLEST_TYPE = 3.5


class TownDrawing:
    """The table's top left corner is at the origin, and an inch of it takes `scale` points."""

    def __init__(self, pen: Pen, billing: Billing, scale: float) -> None:
        self.pen, self.billing, self.scale = pen, billing, scale
        self.document = billing.scenario.document
        self.weight = max(scale, THINNEST)
        self.uses = self._uses()

    def draw(self, picture: ImageReader | None, window: Box) -> None:
        """`window` is the part that will be seen, in inches."""
        table = self.document.table
        whole = Box(0, 0, table.width * self.scale, table.height * self.scale)
        if picture:
            self.pen.picture(picture, whole)
        else:
            self._paint()
            self._scatter(window)
        self._zones()
        for kind, lines in self.lines().items():
            scaled = [self._scaled(line) for line in lines]
            if picture:  # so that they stand out from a dark floor
                self.pen.lines(scaled, Stroke(PAPER, (LINES[kind][0].width + 0.07) * self.weight))
            draw_lines(self.pen, kind, scaled, self.weight)
        self._names(on_a_picture=picture is not None)

    def lines(self) -> dict[str, list[Points]]:
        """By kind, in inches."""
        lines: dict[str, list[Points]] = {kind: [] for kind in reversed(LINES)}
        for building in self.document.buildings:
            lines["door"] += ([span[:2], span[2:]] for span in building.doors)
            lines["window"] += ([span[:2], span[2:]] for span in building.windows)
        for line in self.document.walls:
            if line.kind != "wall":
                lines[line.kind].append(line.points)
        lines["wall"] = [
            [(to_inches(wall.x1), to_inches(wall.y1)), (to_inches(wall.x2), to_inches(wall.y2))]
            for wall in self.billing.scenario.town.ground.segments
            if wall.kind == WALL
        ]
        return {kind: found for kind, found in lines.items() if found}

    def _scaled(self, points: Points) -> Points:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def _grounds(self) -> Iterator[tuple[str, Points]]:
        """From the lowest layer up."""
        zones = self.document.zones
        yield from ((zone.look, zone.corners) for zone in zones if zone.look != "none")
        yield from (("brush", zone.corners) for zone in zones if zone.conceals and not zone.indoor)
        yield from (("floor", building.corners) for building in self.document.buildings)

    def _paint(self) -> None:
        for look, corners in self._grounds():
            outline = self._scaled(corners)
            edge = Stroke(FADED, 0.03 * self.weight) if look == "bridge" else None
            self.pen.polygon(outline, edge, WASHES.get(look, PAPER))
            if look in ("bridge", "floor"):
                # One dashed line, as wide as the floor, draws all its planks.
                box, seam = bounds_of(outline), 0.4 if self.scale > THINNEST else 0.1
                dash = (seam, PLANK * self.weight - seam)
                planks = Stroke(FADED if edge else tint(RULE, 0.6), box.width, dash, blunt=True)
                with self.pen.clipped(outline):
                    self.pen.lines([[(box.middle[0], box.y), (box.middle[0], box.bottom)]], planks)

    def _scatter(self, window: Box) -> None:
        """Ruts, waves and tufts, in staggered rows."""
        size = self.weight / self.scale
        gap = max(1.3 * size, math.sqrt(window.width * window.height / MOST_MARKS))
        x, y = np.meshgrid(
            np.arange(window.x, window.right, gap), np.arange(window.y, window.bottom, gap)
        )
        x[::2] += gap / 2
        x, y = x + gap / 6 * np.sin(7 * y + x), y + gap / 5 * np.sin(5 * x + y)
        looks = np.where(np.sin(13 * x + 17 * y) > 0.6, "bare", "").astype(object)
        for look, corners in self._grounds():
            polygon = shapely.Polygon(corners)
            covered = shapely.contains_xy(polygon, x, y)
            edge = polygon.exterior
            shapely.prepare(edge)
            at_the_edge = shapely.dwithin(edge, shapely.points(x[covered], y[covered]), 0.42 * size)
            looks[covered] = np.where(at_the_edge, "", look)
        for look, (ink, mark) in MARKS.items():
            spots = zip(x[looks == look].tolist(), y[looks == look].tolist(), strict=True)
            marks = [
                [(a + across * size, b + down * size) for across, down in mark] for a, b in spots
            ]
            self.pen.lines(map(self._scaled, marks), Stroke(ink, max(0.3, 0.014 * self.weight)))

    def _uses(self) -> dict[str, list[int]]:
        """The zones that the rules speak of."""
        town, areas = self.billing.scenario.town, list(enumerate(self.document.areas))
        zones = [(number, area) for number, area in areas if not isinstance(area, Building)]
        named = {goal.zone for goal in town.goals} | {law.zone for law in town.ordinances}
        named |= {number for number, zone in zones if zone.indoor}
        return {
            BRUSH: [number for number, zone in zones if zone.conceals and not zone.indoor],
            START: sorted({he.zone for he in town.profiles} - {NONE}),
            RULED: sorted(named - {NONE}),
        }

    def _zones(self) -> None:
        """Where a zone has several uses, each outline lies inside the one before."""
        drawn: Counter[int] = Counter()
        for use in reversed(OUTLINES):
            for number in self.uses[use]:
                outline = self._scaled(self.document.areas[number].corners)
                for ring in _within(outline, 0.16 * self.weight * drawn[number]):
                    draw_zone(self.pen, use, ring, self.weight)
                drawn[number] += 1

    def _names(self, *, on_a_picture: bool) -> None:
        heeded, exit_zone = set(chain(*self.uses.values())), self.billing.scenario.town.exit
        for number, area in enumerate(self.document.areas):
            if number not in heeded and not isinstance(area, Building):
                continue
            name = self.billing.areas[number]
            if number == exit_zone and "exit" not in name.lower().split():
                name += " (exit)"
            box = self._place_for_a_name(bounds_of(self._scaled(area.corners)))
            ink = RUST if number in self.uses[RULED] else FADED
            style = POSTER.sized(min(20, 0.7 * self.weight)).inked(ink)
            lines, style = fitted(name, style, box.width, box.height)
            if style.size >= SMALLEST_TYPE:
                if on_a_picture or number in heeded:
                    width = max(map(style.width, lines)) + style.size / 2
                    self.pen.rect(
                        Box.around(box.middle, width, 1.2 * style.size * len(lines)), None, PAPER
                    )
                self.pen.write(name, box, style)

    def _place_for_a_name(self, area: Box) -> Box:
        """Along its top, its foot, or just above it: where the fewest figures start."""
        height = min(1.1 * self.weight, area.height / 2)
        gap = min(0.3 * self.scale, area.height / 8)
        downs = (gap, area.height - gap - height, *([-height] if area.y > height else []))
        starts = [piece.at for piece in self.billing.scenario.cast.pieces if piece.at]
        starts += [p.man.spot for p in self.billing.men if p.man.spot]
        spots = self._scaled(starts)

        def crowd(box: Box) -> int:
            near = box.inset(0, -0.45 * self.weight)
            return sum(near.x < x < near.right and near.y < y < near.bottom for x, y in spots)

        return min(
            (area.band(down, height).inset(area.width * 0.08, 0) for down in downs), key=crowd
        )


def draw_lines(pen: Pen, kind: str, lines: list[Points], weight: float) -> None:
    for stroke in LINES[kind]:
        dash = tuple(length * weight for length in stroke.dash)
        pen.lines(lines, stroke._replace(width=stroke.width * weight, dash=dash))


def draw_zone(pen: Pen, use: str, outline: Points, weight: float) -> None:
    stroke = OUTLINES[use]
    dash = tuple(length * weight for length in stroke.dash)
    pen.polygon(outline, stroke._replace(width=stroke.width * weight, dash=dash))


def _within(outline: Points, by: float) -> list[Points]:
    if not by:
        return [outline]
    parts = shapely.get_parts(shapely.Polygon(outline).buffer(-by, join_style="mitre"))
    return [list(part.exterior.coords) for part in parts if not part.is_empty]


def bounds_of(points: Points) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
