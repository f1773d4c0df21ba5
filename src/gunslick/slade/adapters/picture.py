"""A race: the kit's board with marbles on it, over a line for the spin and the money."""

import numpy as np
from numpy.typing import NDArray

from gunslick.core.game import Json
from gunslick.core.wording import listed
from gunslick.printing import art
from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import INK, MARBLES, PAPER
from gunslick.printing.lettering import RIGHT, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.printing.raster import Raster
from gunslick.slade.adapters.kit.board import SIDE, draw_board, waiting_holes
from gunslick.slade.adapters.kit.cross import Cross
from gunslick.slade.rules.state import COLOURS, Rules
from gunslick.slade.text.notation import read_hole

WHOLE = Box(0, 0, 640, 672)  # multiples of 16, as video encoders like them
BOARD = WHOLE.band(0, WHOLE.width)
SCALE = BOARD.width / SIDE
CAPTION = STRONG.sized(17)


class SladePainter:
    def __init__(self, rules: Rules) -> None:
        self._cross = Cross(rules)
        self._raster = Raster(WHOLE, lambda pen: draw_board(pen, self._cross, BOARD))

    def picture(self, view: Json) -> NDArray[np.uint8]:
        return self._raster.frame(lambda pen: self._draw(pen, view))

    def _draw(self, pen: Pen, view: Json) -> None:
        cross = self._cross
        for seat, holes in view["marbles"].items():
            colour = COLOURS.index(seat)
            spots = [cross.at(colour, read_hole(cross.rules, hole)) for hole in holes]
            for spot in (*spots, *waiting_holes(cross, colour)[: view["waiting"][seat]]):
                self._marble(pen, seat, spot)
        news, money = WHOLE.below(BOARD.bottom).inset(8, 2).columns(2, 3)
        if view["winners"]:
            pen.write(f"Won by {listed(view['winners'])}", news, CAPTION)
        elif view["turn"]:
            deed = f"move {view['spin']}" if view["spin"] else "spin"
            pen.write(f"{view['turn'].title()} to {deed}", news, CAPTION)
        if "pot" in view:
            sums = {**view["purses"], "pot": view["pot"]}
            line = " · ".join(f"{holder} ${dollars:,}" for holder, dollars in sums.items())
            pen.write(line, money, CAPTION.sized(12).aligned(RIGHT))

    def _marble(self, pen: Pen, seat: str, spot: Spot) -> None:
        at = BOARD.middle[0] + spot[0] * SCALE, BOARD.middle[1] + spot[1] * SCALE
        colours, radius = MARBLES[seat], 0.95 * self._cross.radius * SCALE
        pen.disc(at, radius, Stroke(INK, 1.5), colours.hue)
        art.emblem(pen, colours._replace(hue=PAPER), at, radius / 2)
