"""The score sheet: a box to tick for all that each side can score for."""

import math

from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.inks import INK, RULE, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, POSTER, RIGHT, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit.billing import Billing, Party
from gunslick.showdown.rules.goals import worth
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.text.goals import reward, task

PART = "Score sheet"
REMARK = "Tick each box as it is scored. Beside it stands what it is worth."
HEAD, TITLE, LINE, SUM = 40, 22, 20, 56
MOST_BY_NAME = 12  # beyond which men go by their numbers, and loot by its letters
ACROSS_BY_NAME, ACROSS = 3, 8


def print_score_sheet(booklet: Booklet, billing: Billing) -> None:
    cast = billing.cast
    room = booklet.headed_page(PART, REMARK)
    y, side = room.y, NONE
    for number in sorted(range(len(cast.goals)), key=lambda each: cast.goals[each].side):
        goal, (boxes, across) = cast.goals[number], _boxes(billing, number)
        height = TITLE + LINE * math.ceil(len(boxes) / across) + 6
        carried_over = goal.side == side
        if y + height + (0 if carried_over else HEAD) > room.bottom:
            y, side = booklet.headed_page(PART).y, NONE
        if goal.side != side:
            side = goal.side
            _heading(booklet, billing.sides[side], Box(room.x, y, room.width, HEAD), carried_over)
            y += HEAD
        words, points = Box(room.x, y, room.width, height).columns(room.width - SUM, SUM)
        title = f"{task(cast, goal)}: {reward(cast, goal)}."
        booklet.write(title, words.band(2, TITLE - 2), STRONG.sized(10.5))
        cells = words.band(TITLE, height - TITLE - 6).cells(
            across, math.ceil(len(boxes) / across) or 1
        )
        for (label, value), cell in zip(boxes, cells, strict=False):
            _box(booklet, label, value, cell)
        booklet.rect(
            Box(points.x + 8, points.bottom - 28, SUM - 8, 22), Stroke(RULE, 0.8), radius=3
        )
        y += height
        booklet.lines([[(room.x, y), (room.right, y)]], Stroke(RULE, 0.4))


def _boxes(billing: Billing, number: int) -> tuple[list[tuple[str, int]], int]:
    """Each with its worth, and how many go in a line."""
    town, named = billing.scenario.town, billing.cast.goals[number]
    goal = town.goals[number]
    things = [(billing.loot[n].letter, billing.loot[n].name, n) for n in named.loot]
    things += [(str(n + 1), billing.men[n].name, n) for n in named.men]
    if named.written.kind == "hold":
        each = worth(town, goal, NONE)
        return [(f"Bound {bound + 1}", each) for bound in range(town.bounds)], 2 * ACROSS_BY_NAME
    if len(things) > MOST_BY_NAME:
        tag = "" if named.loot else "No. "
        return [(tag + mark, worth(town, goal, n)) for mark, _, n in things], ACROSS
    return [(name, worth(town, goal, n)) for _, name, n in things], ACROSS_BY_NAME


def _heading(pen: Pen, side: Party, box: Box, carried_over: bool) -> None:
    mark, name, words, total = box.band(10, HEAD - 14).columns(28, box.width - SUM - 88, 60, SUM)
    art.emblem(pen, side.colours, mark.middle, 9)
    pen.write(side.name, name, POSTER.sized(17).inked(side.colours.hue).aligned(0))
    if carried_over:
        pen.write("continued", words, ASIDE.aligned(RIGHT))
    else:
        pen.write("In all", words, STRONG.inked(RUST).aligned(RIGHT))
        pen.rect(Box(total.x + 8, total.y, SUM - 8, total.height), Stroke(INK, 1.4), radius=3)
    pen.lines([[(box.x, box.bottom), (box.right, box.bottom)]], Stroke(INK, 0.9))


def _box(pen: Pen, label: str, value: int, cell: Box) -> None:
    figure = f"+{value:,}"
    wide = min(STRONG.width(figure) + 5, cell.width / 3)
    tick, points, words = cell.columns(15, wide, cell.width - 15 - wide)
    pen.rect(Box.around(tick.middle, 12, 12), Stroke(INK, 0.7), radius=1.5)
    pen.write(figure, points, STRONG.inked(RUST).aligned(CENTRE))
    pen.write(label, words.inset(2, 0), PLAIN.sized(9))
