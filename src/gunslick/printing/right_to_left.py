"""Hebrew and Arabic names. A PDF draws each letter as it is given, from left to right."""

import re
import unicodedata
from functools import cache

LETTERS = "\u05d0-\u05f2\u0620-\u065f\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc"
# From one such letter to another, with no letter of another script between them. A bracket that
# was opened there is closed there, and a number that follows belongs to it.
STRETCH = re.compile(
    rf"[{LETTERS}](?:[{LETTERS}\W\d]*[{LETTERS}])?[\u0591-\u05c7]*(?P<bracket>\))?(?: \d+\b)?"
)
# What keeps its own order in a stretch: a number, or a letter with its vowel points.
PIECE = re.compile(r"\d+(?:[.,:]\d+)*|.[\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]*")
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
FORMS = {
    (False, False): "<isolated>",
    (False, True): "<initial>",
    (True, True): "<medial>",
    (True, False): "<final>",
}


def as_drawn(line: str) -> str:
    return STRETCH.sub(_reversed, line)


def _reversed(found: re.Match[str]) -> str:
    stretch, rest = found[0], ""
    if found["bracket"] and "(" not in stretch:
        end = found.start("bracket") - found.start()
        stretch, rest = stretch[:end], stretch[end:]
    pieces: list[str] = PIECE.findall(stretch.translate(MIRRORED))
    return "".join(reversed(_joined(pieces))) + rest


def _joined(pieces: list[str]) -> list[str]:
    """An Arabic letter takes its form from its neighbours; lam and alef make one."""
    forms = _forms()
    merged: list[tuple[str, str]] = []
    for piece in pieces:
        if merged and merged[-1][0] == "ل" and piece[0] in "اأإآ":
            merged[-1] = ("ل" + piece[0], merged[-1][1] + piece[1:])
        else:
            merged.append((piece[0], piece[1:]))
    letters = [letter for letter, _ in merged]
    links = [
        (one, "<initial>") in forms and (other, "<final>") in forms
        for one, other in zip(["", *letters], [*letters, ""], strict=True)
    ]
    return [
        forms.get((letter, FORMS[links[place], links[place + 1]]), letter) + rest
        for place, (letter, rest) in enumerate(merged)
    ]


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Unicode's own list of them."""
    forms = {}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)):
        if parts := unicodedata.decomposition(chr(code)).split():
            forms["".join(chr(int(part, 16)) for part in parts[1:]), parts[0]] = chr(code)
    return forms
