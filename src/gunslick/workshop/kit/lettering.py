"""Styles of type, and fitting words into a box. No markup is read, so any text stays text."""

from typing import NamedTuple

from gunslick.workshop.kit import fonts
from gunslick.workshop.kit.inks import FADED, INK

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.22
SHRINK = 0.94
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
    lines = [""]
    for word in text.split():
        if lines[-1] and style.width(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
        if len(word) > LONGEST_WORD:
            lines[-1:] = _broken(lines[-1], style, width)
    return lines


def _broken(line: str, style: Style, width: float) -> list[str]:
    pieces, used = [""], 0.0
    for letter in line:
        step = style.width(letter)
        if pieces[-1] and used + step > width:
            pieces.append("")
            used = 0
        pieces[-1] += letter
        used += step
    return pieces


def fitted(text: str, style: Style, width: float, height: float) -> tuple[list[str], Style]:
    """The lines, at the largest size up to the style's own at which they fit."""
    while True:
        lines = wrapped(text, style, width)
        if len(lines) * style.size * LEADING <= height and max(map(style.width, lines)) <= width:
            return lines, style
        style = style.sized(style.size * SHRINK)
