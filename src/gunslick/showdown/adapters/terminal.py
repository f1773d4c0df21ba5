"""A showdown as lines of text."""

from gunslick.core.game import Json
from gunslick.core.table_adapter import TerminalAdapter
from gunslick.core.wording import counted
from gunslick.showdown.game import Showdown
from gunslick.showdown.text.landmarks import Landmarks

SHOWN_WHEN_TRUE = ("hidden", "down", "prone", "drawn", "deaf", "warned", "wanted")


class ShowdownTerminalAdapter(TerminalAdapter):
    """There is no map here, so each spot is given with its landmark."""

    def __init__(self, game: Showdown) -> None:
        self._where = Landmarks(game.board()).where

    def position(self, view: Json) -> list[str]:
        sack = view["sack"]
        rows = [(name, self._spot(man["at"]), condition(man)) for name, man in view["men"].items()]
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


def condition(man: Json) -> str:
    notes = [
        counted(man["rounds"], "round"),
        *([counted(man["wounds"], "wound")] if man["wounds"] else []),
        *(["mounted"] if man["horse"] else []),
        *(state for state in SHOWN_WHEN_TRUE if man[state]),
    ]
    return "dead" if man["dead"] else ", ".join(notes)
