"""The ids by which moves name men, horses and sides."""

import unicodedata

APOSTROPHES = "'’\N{MODIFIER LETTER APOSTROPHE}"


def id_of(name: str) -> str:
    """Two Gun Brown becomes two-gun-brown, and so on in any script. An id is its own id."""
    letters = (
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", name.lower())
        if letter not in APOSTROPHES
    )
    return "-".join("".join(letters).split())


def loosely(name: str) -> str:
    """The same for STRAUSS as for Strauß: not every letter comes back from its capital."""
    dotted = "i\N{COMBINING DOT ABOVE}"  # a Turkish İ in lower case
    return id_of(unicodedata.normalize("NFKC", name).upper().casefold().replace(dotted, "i"))
