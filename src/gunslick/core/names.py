"""Names that can be seen, and that leave the sentence round them alone."""

import re
import unicodedata

NO_NAME = "(no name)"
# Embeddings, overrides and isolates: each acts on the text after it, past the end of a name.
TURNING = re.compile("[\u202a-\u202e\u2066-\u206f]")
# Direction marks, and the brackets of an annotation. Joiners are not among them.
MARKS = re.compile("[\u061c\u200e\u200f\ufff9-\ufffb]")
LINE_ENDS = re.compile("[\u2028\u2029]")
# Letters and symbols without ink: the Hangul fillers, the empty Braille cell and the like.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159")


def is_visible(text: str) -> bool:
    """Spaces, joiners, accents and variation selectors show nothing by themselves."""
    return any(_has_ink(letter) for letter in text)


def _has_ink(letter: str) -> bool:
    kind = unicodedata.category(letter)
    # An emoji may be newer than Python's tables, which then call it unassigned.
    is_new = kind == "Cn" and "\U00010000" <= letter < "\U000e0000"
    return (kind[0] in "LNPS" or kind == "Co" or is_new) and letter not in BLANKS


def without_turns(text: str) -> str:
    return LINE_ENDS.sub(" ", TURNING.sub("", text))


def legible(name: str) -> str:
    """Empty if it would show as nothing. It refuses no name, since stored ones must open."""
    plain = unicodedata.normalize("NFC", MARKS.sub("", without_turns(name))).strip()
    return plain if is_visible(plain) else ""
