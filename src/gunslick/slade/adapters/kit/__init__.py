"""The kit for Shotgun Slade."""

from functools import partial

from gunslick.printing import tiles
from gunslick.printing.booklet import Booklet, Kit, Paper
from gunslick.printing.box import INCH, Box
from gunslick.printing.cover import begin_cover
from gunslick.printing.prose import Section
from gunslick.slade.adapters.kit import bills, rules_page, spinner
from gunslick.slade.adapters.kit.board import SIDE, draw_board
from gunslick.slade.adapters.kit.cross import Cross
from gunslick.slade.rules.state import Rules

STORY = "A marble race for two to four. Bring your outlaws round the town and into jail."
PITCH = 0.75 * INCH  # the least from hole to hole: room for a 16 mm marble, or a pawn
SMALLEST = 14.4 * INCH  # what four sheets of either paper hold


def slade_kit(rules: Rules, paper: Paper) -> Kit:
    booklet, cross = Booklet("Shotgun Slade", paper), Cross(rules)
    side = max(SMALLEST, SIDE * PITCH / cross.pitch)
    tiling = tiles.Tiling.of(Box(0, 0, side, side), booklet)
    bring = [
        f"Marbles or pawns, {rules.marbles} of each colour; or cut out the counters.",
        "Scissors, sticky tape, and a paper fastener for the spinner. A die does as well.",
        "For marbles, paste the board on thick card and punch out the holes.",
    ]
    joining = [f"Its {tiling.sheets} sheets lie as shown above. {tiles.HOW_TO_JOIN}"]
    sections = [Section("Bring along", bring), Section("The board", joining)]
    room, finish_cover = begin_cover(booklet, STORY, sections)
    key = Box.around(room.middle, *[min(room.width, room.height)] * 2)
    draw_board(booklet, cross, key)
    tiles.assembly_key(booklet, tiling, key)

    rules_page.print_rules(booklet, rules)
    spinner.print_spinner(booklet, rules)
    tiles.print_tiles(booklet, "Board", tiling, partial(draw_board, booklet, cross, tiling.whole))
    bills.print_bills(booklet)
    finish_cover()
    return booklet.bound([])
