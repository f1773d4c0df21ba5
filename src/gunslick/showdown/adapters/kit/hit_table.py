"""The hit table and the wound table."""

from gunslick.core.wording import counted
from gunslick.printing.box import Box
from gunslick.printing.inks import CREAM, INK, PAPER, RULE, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, STRONG
from gunslick.printing.pen import TOP, Pen, Stroke
from gunslick.showdown.adapters.kit import figures
from gunslick.showdown.adapters.kit.billing import Billing, signed
from gunslick.showdown.inches import write_length
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL
from gunslick.showdown.rules.town import Town, Weapon, is_gun
from gunslick.showdown.scenario.numbering import weapon_of

ROW = 12.5
TALLEST, TALLEST_ON_ITS_OWN_PAGE = 290, 590
FIGURE, HEAD = PLAIN.sized(8.5).aligned(CENTRE), STRONG.sized(8.5).aligned(CENTRE)


def draw_tables(pen: Pen, billing: Billing, room: Box) -> float:
    """Returns the y at which they end."""
    town = billing.scenario.town
    weapons = [weapon_of(billing.scenario.document, key) for key in billing.weapons]
    if not weapons:
        return room.y
    y = _hits(pen, billing, weapons, room)
    words = room.below(y + 4).band(0, 36 if billing.classic else 56)
    y = pen.write(_modifiers(billing, weapons), words, PLAIN.sized(8.8), TOP)
    return _wounds(pen, town, weapons, room.below(y + 6).band(0, 30))


def _hits(pen: Pen, billing: Billing, weapons: list[Weapon], room: Box) -> float:
    town = billing.scenario.town
    ranges, volleys = figures.ranges(town, weapons), figures.volleys(weapons)
    noted = 0 if billing.classic else 1  # a row for what is particular to each weapon
    tallest = TALLEST if billing.classic else TALLEST_ON_ITS_OWN_PAGE
    step = min(ROW, tallest / sum(len(counts) + noted for counts in volleys))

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
    notes = []
    for name, weapon, counts in zip(billing.weapons.values(), weapons, volleys, strict=True):
        block = Box(room.x, y, room.width, step * (len(counts) + noted))
        pen.write(name, cells(block)[0].inset(2, 0), HEAD.sized(10))
        rows = block.cells(1, len(counts) + noted)
        for place, (rounds, row) in enumerate(zip(counts, rows, strict=False)):
            _, count, *chances = cells(row)
            if place % 2:
                pen.rect(Box(count.x, row.y, row.right - count.x, step), None, CREAM)
            pen.write(str(rounds) if is_gun(weapon) else "blow", count, HEAD)
            shots = figures.shots(town, weapon, ranges, rounds)
            for inches, cell in zip(ranges, chances, strict=True):
                percent = figures.chance(town, weapon, inches, rounds)
                figure = str(percent).replace("-", "−") if inches in shots else "–"
                pen.write(figure, cell.inset(0.5, 0), FIGURE)
        if noted:
            notes.append((_note(town, weapon), rows[-1].columns(62, room.width - 62)[1]))
        pen.lines([[(room.x, y), (room.right, y)]], Stroke(INK, 0.6))
        y = block.bottom
    pen.lines([[(cell.x, top), (cell.x, y)] for cell in heads[::5]], Stroke(RULE, 0.4))
    for note, box in notes:
        pen.rect(box.inset(0, 0.4), None, PAPER)
        pen.write(note, box.inset(6, 0), ASIDE)
    pen.lines([[(room.x, y), (room.right, y)]], Stroke(INK, 0.6))
    return y


def _note(town: Town, weapon: Weapon) -> str:
    base, loss = figures.chance(town, weapon, 0, 0), figures.loss_an_inch(town, weapon)
    facts = [f"{base}, less {loss:g} an inch"]
    if weapon.range != NONE:
        facts.append(f"reaches {write_length(weapon.range)}")
    if is_gun(weapon):
        at_a_time = f", fires {weapon.volley} at a time" if weapon.volley < weapon.chambers else ""
        facts.append(f"holds {weapon.chambers}{at_a_time}")
    if added := figures.added_to_the_wound(town, weapon):
        facts.append(f"{signed(added)} to the wound die")
    return " · ".join(facts)


def _modifiers(billing: Billing, weapons: list[Weapon]) -> str:
    town = billing.scenario.town
    prone, cover = figures.penalty(town, prone=True), figures.penalty(town, cover=True)
    between = "Each inch past a column takes off 1, and each round more adds"
    if any(figures.loss_an_inch(town, weapon) != 1 for weapon in weapons):
        between = (
            "Between columns, go by the line under the weapon, round the loss up, and for each "
            "round add"
        )
    bonuses = ["Add the firer's skill. "] if any(he.skill for he in town.profiles) else []
    if aim := figures.aim_bonus(town):
        bonuses.append(f"Add {aim} if he has aimed. ")
    return (
        f"Round the range up. {between} {town.gunfire.per_round}. {''.join(bonuses)}"
        f"Take off {prone} if the target is prone, or {cover} if the "
        f"shot crosses cover within {write_length(town.gunfire.cover_within)} of him (only the "
        f"larger), and {figures.penalty(town, wounds=1)} for each of the firer's wounds. One roll "
        f"of 1 to {HIGHEST_ROLL} settles the volley: the chance or less hits. At 0 or less there "
        f"is no shot."
    )


def _wounds(pen: Pen, town: Town, weapons: list[Weapon], box: Box) -> float:
    table = figures.wound_table(town)
    added = [figures.added_to_the_wound(town, weapon) for weapon in weapons]
    heading, rest = box.columns(1.3 if any(added) else 1, 3.4)
    pen.rect(box, Stroke(INK, 0.6))
    words = f"A hit: roll one die, and add {town.wounds.per_earlier_wound} for each earlier wound"
    words += " and what the weapon adds" if any(added) else ""
    pen.write(words, heading.inset(4, 2), HEAD.inked(RUST))
    for (totals, cards), cell in zip(table, rest.cells(len(table), 1), strict=True):
        pen.lines([[(cell.x, cell.y), (cell.x, cell.bottom)]], Stroke(RULE, 0.5))
        span = f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0])
        if cards is None:
            span += " or more"
        elif totals[0] == 1 and min(added) < 0:
            span = f"{totals[-1]} or less"
        pen.write(span, cell.band(2, 13).inset(1, 0), HEAD)
        result = "dead" if cards is None else f"down for {counted(cards, 'card')}"
        pen.write(result, cell.band(14, 14).inset(1, 0), FIGURE)
    return box.bottom
