"""The roster: chambers, wounds and all else that is ticked off in pencil."""

import math

from gunslick.core.wording import counted
from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.inks import FADED, INK, RULE, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit import figures
from gunslick.showdown.adapters.kit.billing import Billing, Party, Player
from gunslick.showdown.rules.town import Town, is_lawman

ROW, HEAD, TRACK = 60, 30, 30
SHARES = (50, 125, 150, 100, 115)  # portrait, name, chambers, wounds, state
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
        if y + ROW + (0 if player.side is side else HEAD) > room.bottom:
            y, side = booklet.headed_page("Roster").y, None
        if player.side is not side:
            side = player.side
            _heading(booklet, side, Box(room.x, y, room.width, HEAD))
            y += HEAD
        _row(booklet, town, player, Box(room.x, y, room.width, ROW))
        y += ROW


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


def _row(pen: Pen, town: Town, player: Player, box: Box) -> None:
    profile = town.profiles[player.number - 1]
    portrait, name, chambers, wounds, state = box.columns(*SHARES)
    art.gunman(pen, portrait.middle, 44, player.number - 1, player.side.colours)
    pen.write(f"{player.number}. {player.name}", name.band(4, 26), STRONG.sized(12))
    pen.write(
        f"{counted(player.man.cards, 'card')} · {player.weapon}", name.band(30, 13), PLAIN.sized(8)
    )
    spot = ", ".join(f"{inches:g}" for inches in player.man.at or ())
    start = f"{'Rides in' if player.man.mounted else 'Starts'} at {spot}"
    pen.write("Hides" if player.man.hides else start, name.band(43, 12), ASIDE)
    _chambers(pen, profile.weapons[0].chambers, chambers.inset(4, 5))
    _wounds(pen, town, wounds.inset(4, 5))
    _ticks(pen, _states(town, player), state.inset(4, 6))
    pen.lines([[(box.x, box.bottom), (box.right, box.bottom)]], Stroke(RULE, 0.4))


def _chambers(pen: Pen, rounds: int, box: Box) -> None:
    if rounds <= MOST_IN_A_CYLINDER:
        for cylinder in box.cells(LOADS, 1):
            x, y = cylinder.middle
            pen.disc((x, y), 21, Stroke(FADED, 1))
            pen.disc((x, y), 1.8, None, FADED)
            for turn in (chamber * math.tau / rounds for chamber in range(rounds)):
                at = x + 13 * math.sin(turn), y - 13 * math.cos(turn)
                pen.disc(at, min(5.3, 35 / rounds), Stroke(INK, 0.7))
        return
    rows = math.ceil(rounds / MOST_IN_A_ROW)
    for magazine in box.cells(1, LOADS if rows == 1 else 2):
        pen.rect(magazine.inset(0, 1.2), Stroke(FADED, 0.8), radius=6)
        for cell in magazine.inset(3, 2.4).cells(math.ceil(rounds / rows), rows)[:rounds]:
            pen.disc(cell.middle, min(cell.width, cell.height) * 0.42, Stroke(INK, 0.7))


def _wounds(pen: Pen, town: Town, box: Box) -> None:
    count = figures.wounds_survived(town)
    labels = [f"−{figures.penalty(town, wounds=wounds + 1)}" for wounds in range(count)]
    row = Box.around(box.middle, min(box.width, 23 * (count + 1)), 28)
    for label, cell in zip([*labels, "dead"], row.cells(count + 1, 1), strict=True):
        side = min(15, cell.width - 3)
        square = Box.around(cell.band(0, 16).middle, side, side)
        pen.rect(square, Stroke(RUST, 1.8 if label == "dead" else 0.8), radius=2)
        pen.write(label, cell.band(18, 10), SMALL.aligned(CENTRE))


def _states(town: Town, player: Player) -> list[str]:
    if is_lawman(town, player.number - 1):
        return ["prone", "down for", "deaf", "dander"]
    policed = ["warned", "wanted"] if town.sides > town.gangs else []
    return ["drawn", "prone", "down for", *policed, *(["hidden"] if player.man.hides else [])]


def _ticks(pen: Pen, states: list[str], box: Box) -> None:
    for state, cell in zip(states, box.cells(2, 3), strict=False):
        pen.rect(Box(cell.x + 2, cell.middle[1] - 5, 10, 10), Stroke(INK, 0.6))
        pen.write(state, Box(cell.x + 15, cell.y, cell.width - 15, cell.height), SMALL.sized(8))
