"""Things to cut out, laid edge to edge so that one cut serves two of them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.pen import Pen, Stroke, corners

T = TypeVar("T")
MARK = 6.0
HAIRLINE = Stroke("#777777", 0.3)


def laid_out(
    booklet: Booklet,
    part: str,
    pieces: Sequence[T],
    size: tuple[float, float],
    *,
    sideways: bool = False,
    remark: str = "",
) -> Iterator[tuple[T, Box]]:
    """Each piece with its place, on as many pages as they take. A remark brings a heading."""
    while pieces:
        page = (
            booklet.headed_page(part, remark) if remark else booklet.page(part, sideways=sideways)
        )
        room = page.inset(MARK)
        columns, rows = int(room.width // size[0]), int(room.height // size[1])
        block = Box.around(room.middle, columns * size[0], rows * size[1])
        cells = block.cells(columns, rows)[: len(pieces)]
        cut_marks(booklet, cells)
        yield from zip(pieces, cells, strict=False)
        pieces = pieces[len(cells) :]


def cut_marks(pen: Pen, cells: list[Box]) -> None:
    """A cross at each corner. No line runs along a cut, where it would show on a card's edge."""
    spots = sorted({(round(x, 2), round(y, 2)) for cell in cells for x, y in corners(cell)})
    pen.lines([[(x - MARK, y), (x + MARK, y)] for x, y in spots], HAIRLINE)
    pen.lines([[(x, y - MARK), (x, y + MARK)] for x, y in spots], HAIRLINE)
