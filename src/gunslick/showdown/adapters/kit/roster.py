"""The roster: chambers, wounds and all else that is ticked off in pencil."""

import math

from gunslick.core.wording import counted
from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import FADED, INK, RULE, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, POSTER, STRONG
from gunslick.printing.pen import TOP, Pen, Stroke, corners
from gunslick.showdown.adapters.kit import figures, starts
from gunslick.showdown.adapters.kit.billing import Billing, Party, Player
from gunslick.showdown.adapters.kit.rules_of_play import allows
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.town import GoalKind, Town, Weapon, is_gun, is_lawman

ROW, HEAD, TRACK = 60, 30, 30
SHARES = (50, 125, 150, 100, 115)  # portrait, name, chambers, wounds, state
GUN, BLADE, TICK = 58, 14, 13  # the room for each, where there are several
LINE, LETTERS_IN_A_LINE = 10, 30  # of how he starts
LOADS = 3
MOST_IN_A_CYLINDER, MOST_IN_A_ROW = 8, 15
REMARK = (
    "Strike out a chamber for each round fired, and go on to the next load when he reloads. "
    "Under each wound stands what it takes off his shots."
)
SMALL = PLAIN.sized(7).inked(FADED)


def print_roster(booklet: Booklet, billing: Billing) -> None:
    town = billing.scenario.town
    room = booklet.headed_page("Roster", REMARK)
    _bounds(booklet, town, room.band(0, TRACK))
    y, side = room.y + TRACK, None
    for player in billing.men:
        height = _height(billing, player)
        if y + height + (0 if player.side is side else HEAD) > room.bottom:
            y, side = booklet.headed_page("Roster").y, None
        if player.side is not side:
            side = player.side
            _heading(booklet, side, Box(room.x, y, room.width, HEAD))
            y += HEAD
        _row(booklet, billing, player, Box(room.x, y, room.width, height))
        y += height


def _bounds(pen: Pen, town: Town, box: Box) -> None:
    track = Box.around(box.middle, 20 * town.bounds + 120, 20)
    before, discs, after = track.columns(60, 20 * town.bounds, 60)
    pen.write("Bound", before.inset(4, 0), STRONG.inked(RUST).aligned(1))
    pen.write("Sundown", after.inset(4, 0), STRONG.inked(RUST))
    for bound, cell in enumerate(discs.cells(town.bounds, 1), 1):
        pen.disc(cell.middle, 8.5)
        pen.write(str(bound), cell, PLAIN.aligned(CENTRE))


def _heading(pen: Pen, side: Party, box: Box) -> None:
    line = box.band(8, HEAD - 10)
    portrait, name, chambers, wounds, _ = line.columns(*SHARES)
    art.emblem(pen, side.colours, portrait.middle, 8)
    pen.write(side.name, name, POSTER.sized(14).inked(side.colours.hue).aligned(0))
    pen.write("Chambers", chambers, ASIDE.aligned(CENTRE))
    pen.write("Wounds", wounds, ASIDE.aligned(CENTRE))
    pen.lines([[(box.x, box.bottom), (box.right, box.bottom)]], Stroke(INK, 0.9))


def _height(billing: Billing, player: Player) -> float:
    if billing.classic:
        return ROW
    town = billing.scenario.town
    arms = sum(map(_room_for, town.profiles[player.number - 1].weapons))
    ticks = 12 + TICK * math.ceil(len(_states(billing, player)) / 2)
    start = 46 + LINE * math.ceil(len(starts.of_a_man(billing, player)) / LETTERS_IN_A_LINE)
    return max(ROW, arms + 6, ticks, start)


def _room_for(weapon: Weapon) -> float:
    return GUN if is_gun(weapon) else BLADE


def _row(pen: Pen, billing: Billing, player: Player, box: Box) -> None:
    town, start = billing.scenario.town, starts.of_a_man(billing, player)
    profile, cards = town.profiles[player.number - 1], counted(player.man.cards, "card")
    portrait, name, chambers, wounds, state = box.columns(*SHARES)
    art.gunman(pen, portrait.band(0, ROW).middle, 44, player.number - 1, player.side.colours)
    pen.write(f"{player.number}. {player.name}", name.band(4, 26), STRONG.sized(12))
    if billing.classic:
        pen.write(f"{cards} · {player.weapon}", name.band(30, 13), PLAIN.sized(8))
        pen.write(start, name.band(43, 12), ASIDE)
        _chambers(pen, profile.weapons[0].chambers, profile.rounds, chambers.inset(4, 5))
    else:
        pen.write(" · ".join([cards, *starts.qualities(player)]), name.band(30, 13), PLAIN.sized(9))
        pen.write(start, name.band(43, name.height - 45), ASIDE, TOP)
        _weapons(pen, billing, player, chambers.inset(4, 3))
    _wounds(pen, town, profile.wounds, wounds.band(0, ROW).inset(4, 5))
    states = _states(billing, player)
    ticks = state.band(0, max(ROW, 12 + TICK * math.ceil(len(states) / 2)))
    _ticks(pen, states, ticks.inset(4, 6))
    pen.lines([[(box.x, box.bottom), (box.right, box.bottom)]], Stroke(RULE, 0.4))


def _weapons(pen: Pen, billing: Billing, player: Player, box: Box) -> None:
    profile, y = billing.scenario.town.profiles[player.number - 1], 0.0
    names = [billing.weapons[key] for key in player.man.arms] or [player.weapon]
    for slot, (name, weapon) in enumerate(zip(names, profile.weapons, strict=True)):
        held = ", in hand at first" if slot == 0 and len(names) > 1 else ""
        pen.write(name + held, box.band(y, 12), STRONG.sized(8.5).aligned(CENTRE))
        if is_gun(weapon):
            loaded = weapon.chambers if slot else profile.rounds
            _chambers(pen, weapon.chambers, loaded, box.band(y + 12, GUN - 13))
        y += _room_for(weapon)


def _chambers(pen: Pen, rounds: int, loaded: int, box: Box) -> None:
    """Those that are empty at the start are struck out of the first load."""
    if rounds <= MOST_IN_A_CYLINDER:
        for load, cylinder in enumerate(box.cells(LOADS, 1)):
            x, y = cylinder.middle
            pen.disc((x, y), 21, Stroke(FADED, 1))
            pen.disc((x, y), 1.8, None, FADED)
            for chamber in range(rounds):
                turn = chamber * math.tau / rounds
                at = x + 13 * math.sin(turn), y - 13 * math.cos(turn)
                _chamber(pen, at, min(5.3, 35 / rounds), not load and chamber >= loaded)
        return
    rows = math.ceil(rounds / MOST_IN_A_ROW)
    for load, magazine in enumerate(box.cells(1, LOADS if rows == 1 else 2)):
        pen.rect(magazine.inset(0, 1.2), Stroke(FADED, 0.8), radius=6)
        cells = magazine.inset(3, 2.4).cells(math.ceil(rounds / rows), rows)[:rounds]
        for chamber, cell in enumerate(cells):
            radius = min(cell.width, cell.height) * 0.42
            _chamber(pen, cell.middle, radius, not load and chamber >= loaded)


def _chamber(pen: Pen, at: Spot, radius: float, struck: bool) -> None:
    pen.disc(at, radius, Stroke(INK, 0.7))
    if struck:
        _cross(pen, Box.around(at, 1.4 * radius, 1.4 * radius))


def _cross(pen: Pen, box: Box) -> None:
    a, b, c, d = corners(box)
    pen.lines([[a, c], [b, d]], Stroke(INK, 1.1))


def _wounds(pen: Pen, town: Town, at_the_start: int, box: Box) -> None:
    counts = figures.wounds_survived(town, at_the_start)
    labels = [f"−{figures.penalty(town, wounds=wounds)}" for wounds in counts]
    count = len(counts)
    row = Box.around(box.middle, min(box.width, 23 * (count + 1)), 28)
    cells = row.cells(count + 1, 1)
    for label, cell in zip([*labels, "dead"], cells, strict=True):
        side = min(15, cell.width - 3)
        square = Box.around(cell.band(0, 16).middle, side, side)
        pen.rect(square, Stroke(RUST, 1.8 if label == "dead" else 0.8), radius=2)
        if at_the_start and cell is cells[0]:
            _cross(pen, square.inset(2))
        pen.write(label, cell.band(18, 10), SMALL.aligned(CENTRE))


def _states(billing: Billing, player: Player) -> dict[str, bool]:
    """Those that he can be in, and whether he starts so."""
    town = billing.scenario.town
    he, lawman = town.profiles[player.number - 1], is_lawman(town, player.number - 1)
    policed = town.sides > town.gangs and not lawman
    escapes = any(
        goal.kind == GoalKind.ESCAPE and goal.men >> player.number - 1 & 1 for goal in town.goals
    )
    states = {
        "drawn": (not lawman and he.weapon_count, he.drawn),
        "prone": (True, he.prone),
        "down for": (True, False),
        "deaf": (lawman, False),
        "dander": (lawman, False),
        "warned": (policed and (town.ordinances or billing.classic), False),
        "wanted": (policed, he.wanted),
        "hidden": (he.hides, False),
        "aims with": (allows(town, Action.AIM) and any(map(is_gun, he.weapons)), False),
        "freed": (he.captive, False),
        "arrested": (policed and allows(town, Action.ARREST), False),
        "broken": (he.nerve, False),
        "left": (escapes, False),
    }
    return {state: starts_so for state, (possible, starts_so) in states.items() if possible}


def _ticks(pen: Pen, states: dict[str, bool], box: Box) -> None:
    cells = box.cells(2, max(3, math.ceil(len(states) / 2)))
    for (state, ticked), cell in zip(states.items(), cells, strict=False):
        square = Box(cell.x + 2, cell.middle[1] - 5, 10, 10)
        pen.rect(square, Stroke(INK, 0.6))
        if ticked:
            _cross(pen, square.inset(2))
        pen.write(state, Box(cell.x + 15, cell.y, cell.width - 15, cell.height), SMALL.sized(8))
