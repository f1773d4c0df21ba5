"""The spinner, its arrow, and counters for those who have no marbles."""

import math

from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box, Spot
from gunslick.printing.inks import CREAM, FADED, GOLD, INK, MARBLES, PAPER, RUST, tint
from gunslick.printing.lettering import POSTER
from gunslick.printing.pen import Pen, Stroke
from gunslick.slade.rules.moves import entering_spins
from gunslick.slade.rules.state import SIX, Rules

RADIUS, COUNTER = 2.75 * INCH, 0.33 * INCH
REMARK = (
    "Paste the page on card. Fix the arrow loosely with a paper fastener, or flick a paper clip "
    "round a pencil's point. Spin again if it stops on a line."
)
ARROW = (
    "M138 0L98-22L104-8H22A23 23 0 0 0-22-8H-84L-100-24H-134L-116 0L-134 24H-100L-84 8H-22"
    "A23 23 0 0 0 22 8H104L98 22Z"
)


def print_spinner(booklet: Booklet, rules: Rules) -> None:
    room = booklet.headed_page("Spinner and counters", REMARK)
    with booklet.placed((room.middle[0], room.y + RADIUS + 4)):
        _face(booklet, entering_spins(rules))
    rest = room.below(room.y + 2 * RADIUS + 20)
    with booklet.placed(rest.band(0, 60).middle):
        booklet.shape(ARROW, Stroke(INK, 1.6), GOLD)
        _pivot(booklet)
    rows = Box.around(rest.below(rest.y + 70).middle, 8 * 2.5 * COUNTER, 2 * 2.5 * COUNTER)
    for colours, group in zip(MARBLES.values(), rows.cells(2, 2), strict=True):
        for cell in group.cells(rules.marbles, 1):
            booklet.disc(cell.middle, COUNTER - 1, Stroke(colours.hue, 2), tint(colours.hue, 0.25))
            art.emblem(booklet, colours, cell.middle, COUNTER * 0.55)


def _face(pen: Pen, entering: list[int]) -> None:
    """A revolver's cylinder, with a number in each chamber."""
    pen.disc((0, 0), RADIUS, Stroke(INK, 3))
    pen.disc((0, 0), RADIUS - 6, Stroke(INK, 0.6))
    for spin in range(1, SIX + 1):
        with pen.placed((0, 0), turn=(spin - 1) * 360 / SIX):
            edge = _towards(0.5 / SIX, RADIUS - 6)
            pen.lines([[(0, 0), edge]], Stroke(INK, 1.2))
            chamber = 0, -0.62 * RADIUS
            pen.disc(chamber, 0.25 * RADIUS, Stroke(INK, 2), CREAM)
            pen.disc(chamber, 0.22 * RADIUS, Stroke(FADED, 0.5))
            figure = POSTER.sized(60)._replace(narrow=0.9, ink=RUST if spin in entering else INK)
            pen.write(str(spin), Box.around(chamber, 80, 80), figure)
            if spin in entering:
                pen.write("★ START ★", Box.around((0, -0.918 * RADIUS), 80, 14), POSTER.sized(11))
    pen.disc((0, 0), 30, Stroke(INK, 1.2), PAPER)
    art.sunburst(pen, (0, 0), 10, 26)
    _pivot(pen)


def _towards(turns: float, distance: float) -> Spot:
    return distance * math.sin(turns * math.tau), -distance * math.cos(turns * math.tau)


def _pivot(pen: Pen) -> None:
    pen.disc((0, 0), 5, Stroke(INK, 0.6), PAPER)
    pen.lines([[(-5, 0), (5, 0)], [(0, -5), (0, 5)]], Stroke(INK, 0.4))
