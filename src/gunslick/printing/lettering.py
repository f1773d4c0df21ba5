"""Styles of type, and fitting words into a box. No markup is read, so any text stays text."""

import math
from typing import NamedTuple

from gunslick.printing import fonts
from gunslick.printing.inks import FADED, INK

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.22
SHRINK = 0.94
HAIR = 1e-6
LONGEST_WORD = 20  # a longer one may be broken, as it is likely in a script without spaces


class Style(NamedTuple):
    face: str
    size: float
    ink: str = INK
    narrow: float = 0.9
    align: float = LEFT

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def inked(self, ink: str) -> "Style":
        return self._replace(ink=ink)

    def aligned(self, align: float) -> "Style":
        return self._replace(align=align)

    def width(self, line: str) -> float:
        return fonts.width(line, self.face) * self.size * self.narrow


# Bold serifs, squeezed, pass for the wood type of a handbill.
POSTER = Style(fonts.BOLD, 24, narrow=0.76, align=CENTRE)
STRONG = Style(fonts.BOLD, 9.5, narrow=0.86)
PLAIN = Style(fonts.BOOK, 9.5)
ASIDE = Style(fonts.ITALIC, 8, FADED)


def wrapped(text: str, style: Style, width: float) -> list[str]:
    lines, used = [""], 0.0
    for word in text.split():
        gap = " "
        for piece in word if len(word) > LONGEST_WORD else [word]:
            used += style.width(gap + piece)
            if lines[-1] and used <= width:
                lines[-1] += gap + piece
            else:
                lines[-1:] = [lines[-1], piece] if lines[-1] else [piece]
                used = style.width(piece)
            gap = ""
    return lines


def fitted(text: str, style: Style, width: float, height: float) -> tuple[list[str], Style]:
    """The lines, at the largest size up to the style's own at which they fit."""
    # No size can do at which the text would cover more than the box.
    covered = style.sized(1).width(text.replace(" ", "")) * LEADING
    largest = math.sqrt(width * height / covered) if covered else style.size
    style = style.sized(min(style.size, largest, height / LEADING))
    while True:
        lines = wrapped(text, style, width)
        tall, wide = len(lines) * style.size * LEADING, max(map(style.width, lines))
        if tall <= height + HAIR and wide <= width:
            return lines, style
        style = style.sized(style.size * SHRINK)
