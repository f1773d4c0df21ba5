"""The menu of moves and the coach's hint, as lines of text for the terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from gunslick.core.game import Json

GAP = 3
FIGURE = 8  # columns for a winning chance


def menu(labels: list[str]) -> list[str]:
    """Numbered, and filled into lines without breaking a move in two."""
    width = _width()
    lines: list[str] = []
    for number, label in enumerate(labels, start=1):
        item = f"[{number}] {label}"
        if lines and len(lines[-1]) + GAP + len(item) <= width:
            lines[-1] += " " * GAP + item
        else:
            lines.append(item)
    return lines


def advice(hint: Json, legal: list[str]) -> Iterator[str]:
    """The coach's hint. A move has its number in the menu, if it is there."""
    digits = 0 if hint["source"] == "playouts" else 1
    for rated in hint["moves"]:
        move, chance = rated["move"], _percent(rated["chance"], digits, exact=rated["exact"])
        number = f"[{legal.index(move) + 1}] " if move in legal else ""
        close = " (may be just as good)" if rated["as_good"] else ""
        remark = " (the coach's pick)" if rated["pick"] else close
        yield f"{chance:<{FIGURE}}{number}{move}{remark}"
        for line in textwrap.wrap(rated["text"], max(_width() - FIGURE, FIGURE)):
            yield " " * FIGURE + line
    yield f"Your chance to win. {hint['trust']}"


def _percent(chance: float, digits: int, *, exact: bool) -> str:
    """Only a certainty shows as one."""
    if exact and chance in (0, 1):
        return f"{chance:.0%}"
    least = 10**-digits
    if 100 * chance < least:
        return f"<{least}%"
    if 100 * chance > 100 - least:
        return f">{100 - least}%"
    return f"{chance:.{digits}%}"


def _width() -> int:
    return shutil.get_terminal_size().columns - 2
