"""The map: on one page with the set-up, and at true scale to play on."""

import io
from itertools import chain

from PIL import Image
from reportlab.lib.utils import ImageReader

from gunslick.core.errors import GunslickError
from gunslick.core.wording import counted
from gunslick.printing import tiles
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import INK, PAPER, RULE
from gunslick.printing.lettering import ASIDE, CENTRE
from gunslick.printing.pen import Pen, Stroke
from gunslick.printing.prose import Section, write_sections
from gunslick.printing.tiles import Tiling
from gunslick.showdown.adapters.kit import set_up, starts
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.town import TownDrawing
from gunslick.showdown.scenario import picture as pictures
from gunslick.showdown.scenario.prepared import Scenario

MOST_TILES = 120  # enough for a table of 6 by 8 feet
AXES, KEY = 16, 130
NOTE, MOST_NOTES_BY_THE_MAP = 13, 14  # the room for one, in two columns
PART = "Map and set-up"


def tiling_of(
    scenario: Scenario, booklet: Booklet, area: list[float] | None, notes: list[str]
) -> Tiling | None:
    table = scenario.document.table
    x1, y1, x2, y2 = area or (0, 0, table.width, table.height)
    if not (0 <= x1 <= x2 - 1 <= table.width - 1 and 0 <= y1 <= y2 - 1 <= table.height - 1):
        raise GunslickError(
            f"area: Should run from a top left corner to a bottom right one, at least an inch "
            f"each way, within the table of {table.width:g} by {table.height:g} inches"
        )
    tiling = Tiling.of(Box(x1 * INCH, y1 * INCH, (x2 - x1) * INCH, (y2 - y1) * INCH), booklet)
    if tiling.sheets <= MOST_TILES:
        return tiling
    problem = f"would take {tiling.sheets:,} sheets at true scale, and the limit is {MOST_TILES}"
    if area:
        raise GunslickError(f"area: It {problem}")
    notes.append(
        f"The map {problem}, so it is on one page only. Print a part at a time with "
        "gunslick scenario print --area X1,Y1,X2,Y2, or lay the town out from that page."
    )
    return None


def picture_of(scenario: Scenario, notes: list[str]) -> ImageReader | None:
    """As a JPEG, which a PDF holds as it is. What is transparent becomes bare paper."""
    if not scenario.document.picture:
        return None
    try:
        given = pictures.opened(pictures.to_bytes(scenario.document.picture)).convert("RGBA")
    except pictures.DAMAGE:
        notes.append("The map's picture is damaged, so the town is drawn without it.")
        return None
    flat, file = Image.new("RGB", given.size, PAPER), io.BytesIO()
    flat.paste(given, mask=given)
    flat.save(file, "JPEG", quality=90)
    file.seek(0)
    return ImageReader(file)


def print_true_scale(
    booklet: Booklet, billing: Billing, picture: ImageReader | None, tiling: Tiling
) -> None:
    window = Box(*(points / INCH for points in tiling.whole))
    town = TownDrawing(booklet, billing, INCH)

    def draw() -> None:
        town.draw(picture, window)
        if not billing.classic:
            set_up.draw_set_up(booklet, billing, INCH)

    tiles.print_tiles(booklet, "Map at true scale", tiling, draw)


def print_overview(
    booklet: Booklet, billing: Billing, picture: ImageReader | None, tiling: Tiling | None
) -> None:
    table = billing.scenario.document.table
    remark = f"The table is {table.width:g} by {table.height:g} inches."
    room = booklet.headed_page(PART, remark)
    entries, notes = set_up.legend_of(billing, TownDrawing(booklet, billing, INCH)), _notes(billing)
    legend, lines = set_up.legend_height(entries), sum(len(each.paragraphs) for each in notes)
    beside = NOTE * (lines + 3) if 0 < lines <= MOST_NOTES_BY_THE_MAP else 0
    below = legend + beside + (KEY if tiling else 0)
    space = room.band(0, room.height - below).inset(AXES + 4, AXES)
    scale = min(space.width / table.width, space.height / table.height, INCH)
    whole = Box(0, 0, table.width * scale, table.height * scale)
    with booklet.placed((space.middle[0] - whole.width / 2, space.y)):
        draw_plan(booklet, billing, picture, scale)
    rest = room.below(space.y + whole.height + 4)
    set_up.draw_legend(booklet, entries, rest.band(0, legend))
    if beside:
        write_sections(booklet, notes, rest.band(legend, beside - 6).inset(AXES + 4, 0), 2, 9)
    if tiling:
        _key(booklet, billing, tiling, rest.below(rest.y + legend + beside + 4).inset(AXES + 4, 0))
    if lines and not beside:
        write_sections(booklet, notes, booklet.headed_page(PART), 2, 10.5)


def draw_plan(pen: Pen, billing: Billing, picture: ImageReader | None, scale: float) -> None:
    """The whole table with the set-up. Its axes reach AXES beyond the origin."""
    table = billing.scenario.document.table
    whole = Box(0, 0, table.width * scale, table.height * scale)
    with pen.clipped(whole):
        TownDrawing(pen, billing, scale).draw(picture, Box(0, 0, table.width, table.height))
    pen.rect(whole, Stroke(INK, 1.2))
    _axes(pen, table.width, table.height, scale)
    set_up.draw_set_up(pen, billing, scale)


def _notes(billing: Billing) -> list[Section]:
    if billing.classic:
        return []
    loot = [starts.of_a_prize(billing, prize) for prize in billing.loot if prize.letter]
    loose = range(len(billing.cast.riders), len(billing.mounts))
    return [
        Section("Loot", loot),
        Section("Horses", [starts.of_a_mount(billing, horse) for horse in loose]),
        Section("Zones", starts.of_the_zones(billing)),
    ]


def _key(pen: Pen, billing: Billing, tiling: Tiling, room: Box) -> None:
    """The tiles over the bare walls of what they show."""
    space, words = room.band(0, min(room.height - 6, 2 * KEY)).columns(1, 1)
    shrunk = min((space.width - 12) / tiling.whole.width, space.height / tiling.whole.height)
    seen = Box(*(points * shrunk for points in tiling.whole))
    lines = TownDrawing(pen, billing, shrunk * INCH).lines()
    with pen.placed((space.middle[0] - seen.middle[0], space.y - seen.y)):
        with pen.clipped(seen), pen.placed((0, 0), shrunk * INCH):
            pen.lines(chain(*lines.values()), Stroke(RULE, 0.7 / (shrunk * INCH)))
        tiles.assembly_key(pen, tiling, seen)
    heading = f"The {counted(tiling.sheets, 'sheet')} at true scale"
    write_sections(pen, [Section(heading, [tiles.HOW_TO_JOIN])], words, 1, 10)


def _axes(pen: Pen, width: float, height: float, scale: float) -> None:
    step = next(step for step in (1, 2, 3, 6, 12, 24) if step * scale >= 24)
    style = ASIDE.sized(7).aligned(CENTRE)
    for inches in range(0, int(width) + 1, step):
        pen.lines([[(inches * scale, 0), (inches * scale, -3)]])
        pen.write(str(inches), Box.around((inches * scale, -9), 20, 10), style)
    for inches in range(0, int(height) + 1, step):
        pen.lines([[(0, inches * scale), (-3, inches * scale)]])
        pen.write(str(inches), Box.around((-11, inches * scale), 14, 10), style)
