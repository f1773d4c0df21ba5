"""A drawing larger than the paper, at true scale on sheets that are taped together."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_uppercase

from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import FADED, INK, PAPER, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke

HEAD = 30  # for a sheet's label and its ruler
RULER_INCHES = 3
HOW_TO_JOIN = (
    "Cut each sheet along the top and the left of its frame, lay it on its neighbours' margins, "
    "and tape it down."
)


@dataclass(frozen=True)
class Tiling:
    whole: Box
    columns: int
    rows: int
    sideways: bool

    @classmethod
    def of(cls, whole: Box, booklet: Booklet) -> "Tiling":
        """On the fewest sheets. They share the drawing equally, so that none gets a sliver."""

        def turned(sideways: bool) -> "Tiling":
            room = booklet.room(sideways=sideways)
            columns = math.ceil(whole.width / room.width)
            return cls(whole, columns, math.ceil(whole.height / (room.height - HEAD)), sideways)

        return min(turned(False), turned(True), key=lambda tiling: tiling.sheets)

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    def label(self, place: int) -> str:
        """Columns are lettered as in a spreadsheet, and rows numbered."""
        row, column = divmod(place, self.columns)
        first, last = divmod(column, len(ascii_uppercase))
        return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"

    def neighbours(self, place: int) -> str:
        row, column = divmod(place, self.columns)
        sides = (
            ("←", column > 0, -1),
            ("↑", row > 0, -self.columns),
            ("→", column < self.columns - 1, 1),
            ("↓", row < self.rows - 1, self.columns),
        )
        return " · ".join(f"{way} {self.label(place + by)}" for way, there, by in sides if there)


def print_tiles(booklet: Booklet, part: str, tiling: Tiling, draw: Callable[[], None]) -> None:
    """`draw` is called once, and draws in the points of `tiling.whole`."""
    for place, tile in enumerate(tiling.whole.cells(tiling.columns, tiling.rows)):
        room = booklet.page(part, sideways=tiling.sideways)
        frame = Box(room.middle[0] - tile.width / 2, room.y + HEAD, tile.width, tile.height)
        with booklet.clipped(frame), booklet.placed((frame.x - tile.x, frame.y - tile.y)):
            booklet.stamp("tiled", tiling.whole, draw)
        booklet.rect(frame, Stroke(FADED, 0.3))
        label = POSTER.sized(20).inked(RUST).aligned(0)
        booklet.write(tiling.label(place), Box(room.x, room.y, 48, HEAD - 4), label)
        booklet.write(tiling.neighbours(place), Box(room.x + 52, room.y, 190, HEAD - 4), STRONG)
        ruler(booklet, room.right - RULER_INCHES * INCH - 1, room.y, RULER_INCHES)


def assembly_key(pen: Pen, tiling: Tiling, box: Box) -> None:
    """Over a small copy of the drawing, which fills `box`."""
    for place, cell in enumerate(box.cells(tiling.columns, tiling.rows)):
        pen.rect(cell, Stroke(RUST, 0.6))
        tag = Box(cell.x + 1, cell.y + 1, min(17, cell.width * 0.8), min(11, cell.height * 0.8))
        pen.rect(tag, None, PAPER)
        pen.write(tiling.label(place), tag, STRONG.sized(8).inked(RUST).aligned(CENTRE))


def ruler(pen: Pen, x: float, y: float, inches: int) -> None:
    """To lay a real one against: printers like to shrink a page to fit. It is 24 points high."""
    foot = y + 22
    ticks = [
        [(x + n * INCH / 4, foot), (x + n * INCH / 4, foot - (10 if n % 4 == 0 else 6 - n % 2 * 3))]
        for n in range(4 * inches + 1)
    ]
    pen.lines([[(x, foot), (x + inches * INCH, foot)], *ticks], Stroke(INK, 0.5, blunt=True))
    words = f"Print at 100%: this is {inches} inches, or {inches * 25.4:.1f} mm"
    pen.write(words, Box(x, y, inches * INCH, 10), ASIDE.sized(7.5).aligned(CENTRE))
