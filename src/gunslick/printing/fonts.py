"""Which font sets which letter."""

import threading
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from gunslick.printing.right_to_left import as_drawn

BOOK, BOLD, ITALIC = "DejaVuSerif", "DejaVuSerif-Bold", "DejaVuSerif-Italic"
SANS, SANS_BOLD = "DejaVuSans", "DejaVuSans-Bold"
EMBEDDED = {BOOK: (BOOK, SANS), BOLD: (BOLD, SANS_BOLD, SANS), ITALIC: (ITALIC, BOOK, SANS)}
# PDF readers bring these themselves. Each has the letters of a national encoding.
EAST_ASIAN = {"HeiseiMin-W3": "shift_jis", "STSong-Light": "gbk", "HYSMyeongJo-Medium": "cp949"}
LAST_LETTER = 0xFFFF  # ReportLab cannot map a later one back to text

# ReportLab's fonts are shared by all documents, and read through one file position each.
IN_USE = threading.RLock()


def load() -> None:
    with IN_USE:
        _letters()


@cache
def _letters() -> dict[str, frozenset[str]]:
    """matplotlib carries the DejaVu fonts. Importing it to ask where would take half a second."""
    package = find_spec("matplotlib")
    assert package and package.origin  # noqa: PT018
    folder = Path(package.origin).parent / "mpl-data" / "fonts" / "ttf"
    letters = {}
    for name in (BOOK, BOLD, ITALIC, SANS, SANS_BOLD):
        font = TTFont(name, str(folder / f"{name}.ttf"))
        pdfmetrics.registerFont(font)
        letters[name] = frozenset(chr(c) for c in font.face.charToGlyph if c <= LAST_LETTER)
    for name in EAST_ASIAN:
        pdfmetrics.registerFont(UnicodeCIDFont(name))
    return letters


def visible(text: str) -> str:
    """Without joiners, direction marks and variation selectors, and with plain spaces."""
    kept = (c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    return " ".join("".join(kept).split())


def can_set(text: str) -> bool:
    return all(font for face in EMBEDDED for font, _ in runs(text, face))


def is_embedded(text: str) -> bool:
    return all(font not in EAST_ASIAN for font, _ in runs(text, BOOK))


@lru_cache(maxsize=4096)
def runs(line: str, face: str) -> tuple[tuple[str, str], ...]:
    """The line from left to right, in pieces of one font each: "" where none will do."""
    if line.isascii():
        return ((face, line),)
    letters, line = _letters(), as_drawn(line)
    # One font for a whole name, if there is one: the three draw the same letter differently.
    asian = sorted(EAST_ASIAN, key=lambda font: -sum(_holds(font, letter) for letter in line))

    def font_of(letter: str) -> str:
        ours = next((font for font in EMBEDDED[face] if letter in letters[font]), "")
        return ours or next((font for font in asian if _holds(font, letter)), "")

    return tuple((font, "".join(piece)) for font, piece in groupby(line, font_of))


def _holds(font: str, letter: str) -> bool:
    return not letter.isascii() and bool(letter.encode(EAST_ASIAN[font], errors="ignore"))


@lru_cache(maxsize=4096)
def width(line: str, face: str) -> float:
    """At a size of one point."""
    return sum(pdfmetrics.stringWidth(piece, font, 1) for font, piece in runs(line, face))
