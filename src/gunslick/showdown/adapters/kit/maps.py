"""The map: on one page with the set-up, and at true scale to play on."""

import io
from itertools import chain

from PIL import Image
from reportlab.lib.utils import ImageReader

from gunslick.core.errors import GunslickError
from gunslick.core.wording import counted
from gunslick.printing import art, tiles
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import INK, PAPER, RULE
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.printing.prose import Section, write_sections
from gunslick.printing.tiles import Tiling
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.town import TownDrawing, draw_lines
from gunslick.showdown.scenario import picture as pictures
from gunslick.showdown.scenario.prepared import Scenario

MOST_TILES = 120  # enough for a table of 6 by 8 feet
LEGEND, AXES, KEY = 56, 16, 130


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
    tiles.print_tiles(booklet, "Map at true scale", tiling, lambda: town.draw(picture, window))


def print_overview(
    booklet: Booklet, billing: Billing, picture: ImageReader | None, tiling: Tiling | None
) -> None:
    table = billing.scenario.document.table
    remark = f"The table is {table.width:g} by {table.height:g} inches."
    room = booklet.headed_page("Map and set-up", remark)
    space = room.band(0, room.height - LEGEND - (KEY if tiling else 0)).inset(AXES + 4, AXES)
    scale = min(space.width / table.width, space.height / table.height, INCH)
    whole = Box(0, 0, table.width * scale, table.height * scale)
    town = TownDrawing(booklet, billing, scale)
    with booklet.placed((space.middle[0] - whole.width / 2, space.y)):
        with booklet.clipped(whole):
            town.draw(picture, Box(0, 0, table.width, table.height))
        booklet.rect(whole, Stroke(INK, 1.2))
        _axes(booklet, table.width, table.height, scale)
        _set_up(booklet, billing, scale)
    rest = room.below(space.y + whole.height + 4)
    _legend(booklet, list(town.lines()), bool(billing.horses), rest.band(0, LEGEND))
    if tiling:
        _key(booklet, billing, tiling, rest.below(rest.y + LEGEND + 4).inset(AXES + 4, 0))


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


def _set_up(pen: Pen, billing: Billing, scale: float) -> None:
    document, radius = billing.scenario.document, min(8, max(4, 0.5 * scale))
    for horse in document.horses:
        art.horseshoe(pen, (horse.at[0] * scale, horse.at[1] * scale), 2.2 * radius)
    for x, y in (piece.at for piece in billing.scenario.cast.pieces if piece.at):
        art.sack(pen, (x * scale, y * scale), 2.6 * radius)
    for player in billing.men:
        if player.man.spot:
            at = player.man.spot[0] * scale, player.man.spot[1] * scale
            _figure(pen, str(player.number), player.side.colours.hue, at, radius)


def _figure(pen: Pen, label: str, hue: str, at: tuple[float, float], radius: float) -> None:
    pen.disc(at, radius, Stroke(hue, radius / 5), PAPER)
    style = STRONG.sized(1.2 * radius).aligned(CENTRE)
    pen.write(label, Box.around(at, 1.6 * radius, 1.6 * radius), style)


def _legend(pen: Pen, kinds: list[str], horses: bool, box: Box) -> None:
    entries = [*reversed(kinds), "a man", "the gold", *(["a loose horse"] if horses else [])]
    for entry, cell in zip(entries, box.inset(AXES, 8).cells(5, 2), strict=False):
        sample, words = cell.columns(1, 2)
        y = sample.middle[1]
        if entry in kinds:
            draw_lines(pen, entry, [[(sample.x + 4, y), (sample.right - 4, y)]], 19)
        elif entry == "a man":
            _figure(pen, "1", INK, sample.middle, 7)
        else:
            (art.sack if entry == "the gold" else art.horseshoe)(pen, sample.middle, 17)
        pen.write(entry, words.inset(3, 0), PLAIN.sized(8.5))
