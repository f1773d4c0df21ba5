"""Where everything starts, drawn on a map of any scale, and the legend to it."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import INK, PAPER
from gunslick.printing.lettering import CENTRE, PLAIN, STRONG
from gunslick.printing.pen import Pen, Stroke, corners
from gunslick.showdown.adapters.kit.billing import Billing, Prize
from gunslick.showdown.adapters.kit.town import TownDrawing, draw_lines, draw_zone
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.geometry import NOWHERE, Point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import has_gold

Drawing = Callable[[Pen, Spot], None]
LEGEND_ACROSS, LEGEND_ROW = 5, 20
LOOKS = {"horse": "a loose horse", "mule": "a mule", "coach": "a coach"}


def draw_set_up(pen: Pen, billing: Billing, scale: float) -> None:
    radius = min(8, max(4, 0.5 * scale))
    table = billing.scenario.document.table
    room = Box(0, 0, table.width * scale, table.height * scale).inset(radius)
    taken: list[Spot] = []
    placed = []
    for start, exact, draw in sorted(_pieces(billing, radius), key=lambda piece: not piece[1]):
        x, y = (to_inches(tenths) * scale for tenths in xy(start))
        at = (x, y) if billing.classic else _free_spot((x, y), taken, 2.3 * radius, room)
        if exact and math.dist(at, (x, y)) > radius:
            pen.lines([[(x, y), at]], Stroke(INK, 0.5))
            pen.disc((x, y), 1, None, INK)
        taken.append(at)
        placed.append((draw, at))
    for draw, at in placed:
        draw(pen, at)


def _pieces(billing: Billing, radius: float) -> Iterator[tuple[Point, bool, Drawing]]:
    """Each with its spot, and whether that is fixed. A man's own horse is not drawn."""
    town = billing.scenario.town
    spots = [he.spots[0] if he.zone != NONE else he.start for he in town.profiles]
    saddles = {he.horse: spot for he, spot in zip(town.profiles, spots, strict=True)}
    placed = {he.horse for he in town.profiles if he.zone != NONE}
    for number, mount in list(enumerate(billing.mounts))[len(billing.cast.riders) :]:
        size = (2.2 if mount.look == "horse" else 2.9) * radius
        start = saddles.get(number, mount.steed.start)
        yield start, number not in placed, partial(_picture, mount.picture, size)
    for prize in billing.loot:
        horse = prize.piece.horse
        start = saddles[horse] if prize.piece.start == NOWHERE else prize.piece.start
        yield start, horse not in placed - {NONE}, partial(_prize, prize, 2.6 * radius)
    for player, he, spot in zip(billing.men, town.profiles, spots, strict=True):
        if spot != NOWHERE:
            loose = he.zone != NONE or he.arrives > 1
            draw = partial(_figure, str(player.number), player.side.colours.hue, radius, loose)
            yield spot, he.zone == NONE, draw


def _free_spot(wanted: Spot, taken: list[Spot], gap: float, room: Box) -> Spot:
    """The nearest, in rings round the one that is wanted. A full table has none."""
    for ring in range(math.ceil(max(room.width, room.height) / gap) + 1):
        for turn in (n * math.tau / (6 * ring or 1) for n in range(6 * ring or 1)):
            x = min(max(wanted[0] + ring * gap * math.cos(turn), room.x), room.right)
            y = min(max(wanted[1] + ring * gap * math.sin(turn), room.y), room.bottom)
            if all(math.dist((x, y), other) > 0.9 * gap for other in taken):
                return x, y
    return wanted


def _picture(picture: Callable[[Pen, Spot, float], None], size: float, pen: Pen, at: Spot) -> None:
    picture(pen, at, size)


def _prize(prize: Prize, size: float, pen: Pen, at: Spot) -> None:
    prize.picture(pen, at, size)
    if prize.letter:
        tag = at[0] + 0.32 * size, at[1] + 0.3 * size
        _figure(prize.letter, INK, max(0.24 * size, 3), False, pen, tag)


def _figure(label: str, hue: str, radius: float, loose: bool, pen: Pen, at: Spot) -> None:
    dash = (radius / 4, radius / 2.5) if loose else ()
    pen.disc(at, radius, Stroke(hue, radius / 5, dash), PAPER)
    style = STRONG.sized(1.2 * radius).aligned(CENTRE)
    pen.write(label, Box.around(at, 1.6 * radius, 1.6 * radius), style)


def legend_of(billing: Billing, drawing: TownDrawing) -> dict[str, Drawing | None]:
    """By its words, all that the map shows. A kind of line has no drawing of its own."""
    town = billing.scenario.town
    entries: dict[str, Drawing | None] = dict.fromkeys(reversed(drawing.lines()))
    entries["a man"] = partial(_figure, "1", INK, 7, False)
    if any(he.zone != NONE or (he.arrives > 1 and not he.hides) for he in town.profiles):
        entries["placed, or late"] = partial(_figure, "1", INK, 7, True)
    for prize in billing.loot:
        weight = "heavy loot" if prize.piece.heavy else "light loot"
        entries["the gold" if has_gold(town) else weight] = partial(_picture, prize.picture, 17)
    for mount in billing.mounts[len(billing.cast.riders) :]:
        entries[LOOKS[mount.look]] = partial(_picture, mount.picture, 17)
    for use, zones in drawing.uses.items():
        if zones and not billing.classic:
            entries[use] = partial(_zone, use)
    return entries


def legend_height(entries: dict[str, Drawing | None]) -> float:
    return 16 + LEGEND_ROW * max(2, math.ceil(len(entries) / LEGEND_ACROSS))


def draw_legend(pen: Pen, entries: dict[str, Drawing | None], box: Box) -> None:
    rows = round((box.height - 16) / LEGEND_ROW)
    cells = box.inset(16, 8).cells(LEGEND_ACROSS, rows)
    for (words, draw), cell in zip(entries.items(), cells, strict=False):
        sample, caption = cell.columns(1, 2)
        if draw:
            draw(pen, sample.middle)
        else:
            y = sample.middle[1]
            draw_lines(pen, words, [[(sample.x + 4, y), (sample.right - 4, y)]], 19)
        pen.write(words, caption.inset(3, 0), PLAIN.sized(8.5))


def _zone(use: str, pen: Pen, at: Spot) -> None:
    draw_zone(pen, use, corners(Box.around(at, 24, 13)), 16)
