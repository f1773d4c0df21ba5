"""The menu of moves and the coach's hint, as lines of text for the terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from gunslick.core.game import Json
from gunslick.core.wording import counted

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
    source, best = hint["source"], hint["moves"][0]
    for rated in hint["moves"]:
        move, chance = rated["move"], _percent(rated["chance"], 0 if source == "playouts" else 1)
        number = f"[{legal.index(move) + 1}] " if move in legal else ""
        close = " (too close to call)" if rated["as_good"] and rated is not best else ""
        yield f"{chance:<{FIGURE}}{number}{move}{close}"
        for line in textwrap.wrap(rated["text"], max(_width() - FIGURE, FIGURE)):
            yield " " * FIGURE + line
    if source == "exact":
        yield "Your chance to win: exact, for best play."
    else:
        how = "the marshal's estimate" if source == "network" else "estimated by playing on"
        points = counted(max(1, round(200 * best["error"])), "point")
        yield f"Your chance to win: {how}, good to about {points}."


def _percent(chance: float, digits: int) -> str:
    """Only a certainty shows as one."""
    least = 10**-digits
    if 0 < 100 * chance < least:
        return f"<{least}%"
    if 100 - least < 100 * chance < 100:
        return f">{100 - least}%"
    return f"{chance:.{digits}%}"


def _width() -> int:
    return shutil.get_terminal_size().columns - 2
