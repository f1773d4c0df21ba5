"""The hit table and the wound table."""

from gunslick.core.wording import counted
from gunslick.printing.box import Box
from gunslick.printing.inks import CREAM, INK, RULE, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, STRONG
from gunslick.printing.pen import TOP, Pen, Stroke
from gunslick.showdown.adapters.kit import figures
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.inches import write_length
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.numbering import weapon_of

ROW, TALLEST = 12.5, 290
FIGURE, HEAD = PLAIN.sized(8.5).aligned(CENTRE), STRONG.sized(8.5).aligned(CENTRE)


def draw_tables(pen: Pen, billing: Billing, room: Box) -> float:
    """Returns the y at which they end."""
    town = billing.scenario.town
    y = _hits(pen, billing, room)
    y = pen.write(_modifiers(town), room.below(y + 4).band(0, 36), PLAIN.sized(8.8), TOP)
    return _wounds(pen, town, room.below(y + 6).band(0, 30))


def _hits(pen: Pen, billing: Billing, room: Box) -> float:
    town = billing.scenario.town
    weapons = [weapon_of(billing.scenario.document, key) for key in billing.weapons]
    ranges, volleys = figures.ranges(town, weapons), figures.volleys(weapons)
    step = min(ROW, TALLEST / sum(map(len, volleys)))

    def cells(row: Box) -> list[Box]:
        name, rounds, rest = row.columns(62, 34, row.width - 96)
        return [name, rounds, *rest.cells(len(ranges), 1)]

    weapon_head, rounds_head, *heads = cells(room.band(11, ROW))
    caption = Box(heads[0].x, room.y, room.right - heads[0].x, 11)
    pen.write("The chance to hit, at a range in inches of", caption, ASIDE.aligned(CENTRE))
    for text, cell in zip(
        ("Weapon", "Rounds", *ranges), (weapon_head, rounds_head, *heads), strict=True
    ):
        pen.write(str(text), cell.inset(1, 0), HEAD.inked(RUST))
    y = top = weapon_head.bottom
    for name, weapon, counts in zip(billing.weapons.values(), weapons, volleys, strict=True):
        block = Box(room.x, y, room.width, step * len(counts))
        pen.write(name, cells(block)[0].inset(2, 0), HEAD.sized(10))
        for place, (rounds, row) in enumerate(
            zip(counts, block.cells(1, len(counts)), strict=True)
        ):
            _, count, *chances = cells(row)
            if place % 2:
                pen.rect(Box(count.x, row.y, row.right - count.x, step), None, CREAM)
            pen.write(str(rounds), count, HEAD)
            for inches, cell in zip(ranges, chances, strict=True):
                percent = figures.chance(town, weapon, inches, rounds)
                pen.write(str(percent) if percent > 0 else "–", cell.inset(0.5, 0), FIGURE)
        pen.lines([[(room.x, y), (room.right, y)]], Stroke(INK, 0.6))
        y = block.bottom
    pen.lines([[(cell.x, top), (cell.x, y)] for cell in heads[::5]], Stroke(RULE, 0.4))
    pen.lines([[(room.x, y), (room.right, y)]], Stroke(INK, 0.6))
    return y


def _modifiers(town: Town) -> str:
    prone, cover = figures.penalty(town, prone=True), figures.penalty(town, cover=True)
    return (
        f"Round the range up. Each inch past a column takes off 1, and each round more adds "
        f"{town.gunfire.per_round}. Take off {prone} if the target is prone, or {cover} if the "
        f"shot crosses cover within {write_length(town.gunfire.cover_within)} of him (only the "
        f"larger), and {figures.penalty(town, wounds=1)} for each of the firer's wounds. One roll "
        f"of 1 to {HIGHEST_ROLL} settles the volley: the chance or less hits. At 0 or less there "
        f"is no shot."
    )


def _wounds(pen: Pen, town: Town, box: Box) -> float:
    table = figures.wound_table(town)
    heading, rest = box.columns(1, 3.4)
    pen.rect(box, Stroke(INK, 0.6))
    words = f"A hit: roll one die, and add {town.wounds.per_earlier_wound} for each earlier wound"
    pen.write(words, heading.inset(4, 2), HEAD.inked(RUST))
    for (totals, cards), cell in zip(table, rest.cells(len(table), 1), strict=True):
        pen.lines([[(cell.x, cell.y), (cell.x, cell.bottom)]], Stroke(RULE, 0.5))
        span = f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0])
        pen.write(f"{span} or more" if cards is None else span, cell.band(2, 13).inset(1, 0), HEAD)
        result = "dead" if cards is None else f"down for {counted(cards, 'card')}"
        pen.write(result, cell.band(14, 14).inset(1, 0), FIGURE)
    return box.bottom
