"""A position and its moves as lines of text, for the terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from gunslick.core.game import Json
from gunslick.core.wording import counted

SHOWN_WHEN_TRUE = ("hidden", "down", "prone", "drawn", "deaf", "warned", "wanted")
GAP = 3
FIGURE = 8  # columns for a winning chance


class Race:
    def position(self, view: Json) -> list[str]:
        return [
            f"{colour:<7}{' '.join(map(str, holes)) or '-':<13}{view['waiting'][colour]} waiting"
            + (f"  ${view['purses'][colour]:,}" if "purses" in view else "")
            for colour, holes in view["marbles"].items()
        ]

    def label(self, move: str) -> str:
        return move


class Skirmish:
    """There is no map here, so each spot is given with its landmark."""

    def __init__(self, board: Json) -> None:
        from gunslick.showdown.landmarks import Landmarks

        self._where = Landmarks(board).where

    def position(self, view: Json) -> list[str]:
        sack = view["sack"]
        rows = [(name, self._spot(man["at"]), _state(man)) for name, man in view["men"].items()]
        rows.append(("the sack", self._spot(sack["at"]), f"on {sack['on']}" if sack["on"] else ""))
        rows.append(("the exit", self._spot(view["exit"]), ""))
        names, spots = (max(len(row[column]) for row in rows) + 2 for column in (0, 1))
        card = ": a Horse Card" if view["phase"] == "ride" else ""
        return [
            f"Bound {view['bound']} of {view['bounds']}{card}.",
            *(f"{name:<{names}}{spot:<{spots}}{state}".rstrip() for name, spot, state in rows),
        ]

    def label(self, move: str) -> str:
        x, comma, y = move.split()[-1].partition(",")
        return f"{move} ({self._where((float(x), float(y)))})" if comma else move

    def _spot(self, at: list[float] | None) -> str:
        return f"{at[0]},{at[1]} {self._where((at[0], at[1]))}" if at else "?"


def _state(man: Json) -> str:
    notes = [
        counted(man["rounds"], "round"),
        *([counted(man["wounds"], "wound")] if man["wounds"] else []),
        *(["mounted"] if man["horse"] else []),
        *(state for state in SHOWN_WHEN_TRUE if man[state]),
    ]
    return "dead" if man["dead"] else ", ".join(notes)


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
