"""The cover of a Showdown: the cast in a row of portraits for each side."""

import math
from collections.abc import Callable

from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.cover import begin_cover
from gunslick.printing.lettering import CENTRE, POSTER, STRONG
from gunslick.printing.pen import TOP, Pen
from gunslick.printing.prose import Section
from gunslick.showdown.adapters.kit.billing import Billing, Player
from gunslick.showdown.adapters.kit.pack import verdict

DICE = "Two ten-sided dice for rolls of 1 to 100, and a six-sided one for wounds"
BRING = [
    "A tape in inches, pencils, scissors and sticky tape. Figures, if you have them.",
    "Print on one side. The cards want stiff paper, or sleeves with old cards behind them.",
]
LARGEST, SMALLEST_NAMED = 84, 26


def print_cover(booklet: Booklet, billing: Billing, notes: list[str]) -> Callable[[], None]:
    nerve = " and nerve" if any(player.man.nerve for player in billing.men) else ""
    bring = [f"{DICE}{nerve}.", *BRING, verdict(billing.scenario.town)]
    sections = [Section("Take note", notes), Section("Bring along", bring)]
    room, finish = begin_cover(booklet, billing.story, sections)
    for side, row in zip(billing.sides, room.cells(1, len(billing.sides)), strict=True):
        head = min(20, row.height / 4)
        booklet.write(side.name, row.band(0, head), POSTER.sized(15).inked(side.colours.hue))
        men = [player for player in billing.men if player.side is side]
        line_up(booklet, men, row.below(row.y + head).inset(0, 2))
    return finish


def line_up(pen: Pen, men: list[Player], room: Box) -> None:
    def size_in(rows: int) -> float:
        return min(LARGEST, room.height / rows / 1.25, room.width / math.ceil(len(men) / rows))

    rows = max(range(1, 5), key=size_in)
    size, columns = size_in(rows), math.ceil(len(men) / rows)
    block = Box.around(room.middle, min(room.width, columns * size * 1.5), rows * size * 1.25)
    for player, cell in zip(men, block.cells(columns, rows), strict=False):
        at = cell.middle[0], cell.y + size / 2
        art.gunman(pen, at, size * 0.96, player.number - 1, player.side.colours)
        caption = cell.below(cell.y + size).inset(1, 0)
        if size >= SMALLEST_NAMED:
            pen.write(player.name, caption, STRONG.aligned(CENTRE), TOP)
