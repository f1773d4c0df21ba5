"""The board: track, Starts, jails and pens."""

import math

from gunslick.printing import art
from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import CREAM, FADED, INK, MARBLES, PAPER, RUST, Colours, tint
from gunslick.printing.lettering import POSTER
from gunslick.printing.pen import Pen, Stroke
from gunslick.slade.adapters.kit.cross import ARM, Cross, turned
from gunslick.slade.rules.board import deepest_hole
from gunslick.slade.rules.state import COLOURS, START

SIDE = 2 * (ARM + 1.25)  # in the cross's units
UNIT = 60  # it is drawn at so many points to a unit, and then scaled
PEN_BORDER = 16


def draw_board(pen: Pen, cross: Cross, box: Box) -> None:
    radius = cross.radius * UNIT
    holes = [_points(hole) for hole in cross.holes]
    with pen.placed(box.middle, box.width / SIDE / UNIT):
        art.frame(pen, Box.around((0, 0), SIDE * UNIT, SIDE * UNIT).inset(6), Stroke(INK, 4), 22)
        pen.polygon(holes, Stroke(FADED, 2.5 * radius + 3))
        pen.polygon(holes, Stroke(CREAM, 2.5 * radius))
        _centre(pen, min(cross.half_width - 1.3 * cross.radius, 1.7) * UNIT)
        for colour, name in enumerate(COLOURS):
            _pen(pen, cross, colour)
            with pen.placed((0, 0), turn=90 * colour):
                _jail(pen, cross, MARBLES[name])
                _start(pen, cross, MARBLES[name])
        for hole, following in zip(holes, [*holes[1:], holes[0]], strict=True):
            _hole(pen, hole, radius)
            _arrow(pen, hole, following, 0.36 * radius, FADED)


def waiting_holes(cross: Cross, colour: int) -> list[Spot]:
    """In the cross's units."""
    (x, y), side = cross.pen(colour)
    offsets = (turned(cell.middle, colour) for cell in _waiting_row(cross, side))
    return [(x + across / UNIT, y + down / UNIT) for across, down in offsets]


def _waiting_row(cross: Cross, side: float) -> list[Box]:
    """From the middle of a pen."""
    face, marbles = side * UNIT - 2 * PEN_BORDER, cross.rules.marbles
    gap = min(cross.pitch * UNIT, face / marbles)
    return Box.around((0, face * 0.17), gap * marbles, gap).cells(marbles, 1)


def _points(at: Spot) -> Spot:
    return at[0] * UNIT, at[1] * UNIT


def _hole(pen: Pen, at: Spot, radius: float, ink: str = INK) -> None:
    pen.disc(at, 0.85 * radius, Stroke(ink, 1.6), PAPER)
    pen.disc(at, 0.36 * radius, Stroke(FADED, 0.5, (1.5, 2.5)))  # where to punch


def _arrow(pen: Pen, start: Spot, end: Spot, size: float, ink: str) -> None:
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    with pen.placed(middle, size, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
        pen.shape("M-.4-.7L.5 0L-.4 .7Z", None, ink)


def _centre(pen: Pen, radius: float) -> None:
    with pen.placed((0, 0), radius / 100):
        art.sunburst(pen, (0, 0), 84, 112)
        art.gunman(pen, (0, -18), 104, 5, Colours(RUST, "star"))
        pen.write("SHOTGUN SLADE", Box(-62, 37, 124, 22), POSTER.sized(16).inked(RUST))


def _pen(pen: Pen, cross: Cross, colour: int) -> None:
    """It faces the player who sits by its arm."""
    colours, (middle, side) = MARBLES[COLOURS[colour]], cross.pen(colour)
    with pen.placed(_points(middle), turn=90 * colour):
        box = Box.around((0, 0), side * UNIT, side * UNIT)
        art.frame(pen, box, Stroke(colours.hue, 3), 16)
        face = box.inset(PEN_BORDER)
        art.gunman(pen, face.band(0, face.height / 2).middle, face.height * 0.46, colour, colours)
        for cell in _waiting_row(cross, side):
            _hole(pen, cell.middle, min(cross.radius * UNIT, cell.width / 2), colours.hue)
        left, words, right = face.below(face.bottom - face.height / 6).columns(1, 3, 1)
        pen.write(COLOURS[colour].upper(), words, POSTER.sized(26))
        for corner in (left, right):
            art.emblem(pen, colours, corner.middle, face.height / 16)


def _jail(pen: Pen, cross: Cross, colours: Colours) -> None:
    """As red's, whose arm points down."""
    rules, radius = cross.rules, cross.radius * UNIT
    cells = [_points(cross.at(0, n)) for n in range(rules.entrance, deepest_hole(rules) + 1)]
    door, back = cells[0][1] - 1.25 * radius - 1.5, cells[-1][1] - 1.3 * radius
    box = Box(-1.3 * radius, back, 2.6 * radius, door - back)
    pen.rect(box, Stroke(colours.hue, 2.5), tint(colours.hue), radius=4)
    bars = [[(bar.right, back), (bar.right, door)] for bar in box.cells(6, 1)[:-1]]
    pen.lines(bars, Stroke(colours.hue, 1))
    for cell in cells[1:]:
        _hole(pen, cell, radius, colours.hue)
        art.emblem(pen, colours._replace(hue=tint(colours.hue, 0.5)), cell, 0.28 * radius)
    _arrow(pen, cells[0], cells[1], 0.6 * radius, colours.hue)
    beside = (cross.half_width * UNIT - 1.25 * radius) - box.right - 6
    if beside > 10:
        with pen.placed((box.right + 3, box.middle[1]), turn=-90):
            pen.write("JAIL", Box(-box.height / 2, 0, box.height, min(beside, 28)), POSTER)


def _start(pen: Pen, cross: Cross, colours: Colours) -> None:
    """A ring, and a sign on the outer side of the track."""
    x, y = cross.at(0, START)
    radius = cross.radius * UNIT
    pen.disc(_points((x, y)), 1.14 * radius, None, colours.hue)
    on_a_tip, upright = max(abs(x), abs(y)) > ARM - 0.01, abs(y) > abs(x)
    across, down = (0, math.copysign(1, y)) if on_a_tip == upright else (math.copysign(1, x), 0)
    gap = 1.25 * radius + 12
    turn = math.degrees(math.atan2(down, across)) - 90
    with pen.placed((x * UNIT + across * gap, y * UNIT + down * gap), turn=turn):
        sign = Box.around((0, 0), 66, 19)
        pen.rect(sign, Stroke(colours.hue, 1.5), PAPER, radius=3)
        pen.write("START", sign, POSTER.sized(15))
