"""Hebrew and Arabic names. A PDF draws each letter as it is given, from left to right.

The order is our own: pip cannot install ReportLab's `bidi` extra, and python-bidi turns the
brackets of "name (nickname)" the wrong way.
"""

import re

from arabic_reshaper import ArabicReshaper

LETTERS = "\u05d0-\u05f2\u0620-\u065f\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc"
# From one such letter to another, with no letter of another script between them. A bracket that
# was opened there is closed there, and a number that follows belongs to it.
STRETCH = re.compile(
    rf"[{LETTERS}](?:[{LETTERS}\W\d]*[{LETTERS}])?[\u0591-\u05c7]*(?P<bracket>\))?(?: \d+\b)?"
)
# A number keeps its own order. A vowel point comes out before its letter, as the fonts expect.
PIECE = re.compile(r"\d+(?:[.,:]\d+)*|.")
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
JOINER = ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})


def as_drawn(line: str) -> str:
    return STRETCH.sub(_reversed, line)


def _reversed(found: re.Match[str]) -> str:
    stretch, rest = found[0], ""
    if found["bracket"] and "(" not in stretch:
        end = found.start("bracket") - found.start()
        stretch, rest = stretch[:end], stretch[end:]
    pieces: list[str] = PIECE.findall(JOINER.reshape(stretch.translate(MIRRORED)))
    return "".join(reversed(pieces)) + rest
