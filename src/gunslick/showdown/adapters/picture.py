"""A showdown: the kit's map with numbered figures on it, beside a roster."""

import numpy as np
from numpy.typing import NDArray

from gunslick.core.game import Json
from gunslick.core.wording import counted, wins
from gunslick.printing import art
from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import FADED, GOLD, INK, PAPER, RUST, tint
from gunslick.printing.lettering import CENTRE, PLAIN, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.printing.raster import Raster
from gunslick.showdown.adapters.kit.billing import Billing, Player
from gunslick.showdown.adapters.kit.maps import picture_of
from gunslick.showdown.adapters.kit.town import TownDrawing
from gunslick.showdown.adapters.terminal import condition
from gunslick.showdown.board import board
from gunslick.showdown.scenario.prepared import Scenario

WHOLE = Box(0, 0, 896, 640)  # multiples of 16, as video encoders like them
MAP, ROSTER = Box(0, 0, 640, 640).inset(8), Box(640, 8, 248, 624)
FIGURE = 9  # its radius
HEADING, TALLEST_ROW, SCORE_ROW = 44, 40, 18
AIMING = Stroke(RUST, 1.2, (4, 3))


class ShowdownPainter:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._billing = scenario, Billing(scenario)
        self._board, table = board(scenario), scenario.document.table
        self._scale = min(MAP.width / table.width, MAP.height / table.height)
        self._table = Box.around(MAP.middle, table.width * self._scale, table.height * self._scale)
        self._raster = Raster(WHOLE, self._draw_town)

    def picture(self, view: Json) -> NDArray[np.uint8]:
        return self._raster.frame(lambda pen: self._draw(pen, view))

    def _draw_town(self, pen: Pen) -> None:
        table, town = self._scenario.document.table, TownDrawing(pen, self._billing, self._scale)
        with pen.clipped(self._table), pen.placed((self._table.x, self._table.y)):
            town.draw(picture_of(self._scenario, []), Box(0, 0, table.width, table.height))
        pen.rect(self._table, Stroke(INK, 1.5))

    def _draw(self, pen: Pen, view: Json) -> None:
        for horse in (horse for horse in view["horses"].values() if horse["at"]):
            art.horseshoe(pen, self._spot(horse["at"]), (3.6 if horse["rider"] else 2.2) * FIGURE)
        self._aims(pen, view["men"])
        men = [
            (player, man, key == view["active"])
            for player, (key, man) in zip(self._billing.men, view["men"].items(), strict=True)
        ]
        # The living lie over the dead, and the man in turn over all.
        for player, man, active in sorted(men, key=lambda each: (not each[1]["out"], each[2])):
            if man["at"]:
                _figure(pen, player, man, active, self._spot(man["at"]), FIGURE)
        self._loot(pen, view)

        pen.write(self._heading(view), ROSTER.band(0, HEADING - 8), POSTER.sized(20))
        top = HEADING if view["sack"] else self._score(pen, view["points"])
        height = min(TALLEST_ROW, (ROSTER.height - top) / len(men))
        states = [condition(self._board, key, man) for key, man in view["men"].items()]
        for row, (player, man, active) in enumerate(men):
            badge, words = ROSTER.band(top + row * height, height).columns(1, 6)
            _figure(pen, player, man, active, badge.middle, min(FIGURE, height / 2.4))
            name, state = words.cells(1, 2) if height > 2.5 * FIGURE else words.columns(1, 2)
            pen.write(player.name, name, STRONG.sized(14).inked(player.side.colours.hue))
            pen.write(states[row], state, PLAIN.sized(12))

    def _aims(self, pen: Pen, men: Json) -> None:
        """A ring round a man who aims, and a line to the one whom he covers."""
        for man in (man for man in men.values() if man["aim"]):
            pen.disc(at := self._spot(man["at"]), 1.8 * FIGURE, AIMING)
            if (target := man["aim"]["target"]) and men[target]["at"]:
                pen.lines([[at, self._spot(men[target]["at"])]], AIMING)

    def _loot(self, pen: Pen, view: Json) -> None:
        """Beside whoever stands on it. The gold is still drawn once it is out of town."""
        lying = [view["sack"]] if view["sack"] else view["loot"].values()
        taken = [man["at"] for man in view["men"].values()]
        for piece, written in zip(lying, self._scenario.cast.pieces, strict=True):
            if piece["at"]:
                x, y = self._spot(piece["at"])
                at = x + (piece["at"] in taken) * 1.5 * FIGURE, y
                art.sack(pen, at, (2.2 if written.heavy else 1.6) * FIGURE)

    def _score(self, pen: Pen, points: Json) -> float:
        """Returns how far down the roster it ends."""
        for row, (side, score) in enumerate(zip(self._billing.sides, points.values(), strict=True)):
            name, figure = ROSTER.band(HEADING + row * SCORE_ROW, SCORE_ROW).columns(2, 1)
            pen.write(side.name, name, STRONG.sized(14).inked(side.colours.hue))
            pen.write(counted(score, "point"), figure, PLAIN.sized(14))
        return HEADING + (len(points) + 0.5) * SCORE_ROW

    def _heading(self, view: Json) -> str:
        if view["winners"]:
            return wins(self._billing.sides[self._scenario.cast.sides.find(*view["winners"])].name)
        if view["ending"]:
            return "Nobody wins"
        card = ": a Horse Card" if view["phase"] == "ride" else ""
        return f"Bound {view['bound']} of {view['bounds']}{card}"

    def _spot(self, at: list[float]) -> Spot:
        return self._table.x + at[0] * self._scale, self._table.y + at[1] * self._scale


def _figure(pen: Pen, player: Player, man: Json, active: bool, at: Spot, radius: float) -> None:
    """Solid on his feet, pale when prone, and blank once out of play. A captive is barred."""
    hue = player.side.colours.hue
    fill = PAPER if man["out"] else tint(hue, 0.3) if man["prone"] else hue
    if active:
        pen.disc(at, 1.45 * radius, Stroke(INK, 1), GOLD)
    pen.disc(at, radius, Stroke(FADED, 1, (2, 2)) if man["out"] else Stroke(hue, 1.5), fill)
    style = STRONG.sized(1.3 * radius).aligned(CENTRE).inked(PAPER if fill == hue else INK)
    pen.write(str(player.number), Box.around(at, 1.7 * radius, 1.7 * radius), style)
    if man["captive"]:
        pen.rect(cell := Box.around(at, 2.6 * radius, 2.6 * radius), Stroke(INK, 1.2))
        pen.rect(cell.inset(0.6 * radius, 0), Stroke(INK, 1.2))
