"""A position and its moves as lines of text, for the terminal and the agents' environments."""

from typing import Any

from gunslick.core.game import Game, Json
from gunslick.core.wording import counted

SHOWN_WHEN_TRUE = ("hidden", "down", "prone", "drawn", "deaf", "warned", "wanted")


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


def describer(game: Game[Any]) -> Race | Skirmish:
    return Race() if game.name == "slade" else Skirmish(game.board())


def condition(man: Json) -> str:
    notes = [
        counted(man["rounds"], "round"),
        *([counted(man["wounds"], "wound")] if man["wounds"] else []),
        *(["mounted"] if man["horse"] else []),
        *(state for state in SHOWN_WHEN_TRUE if man[state]),
    ]
    return "dead" if man["dead"] else ", ".join(notes)
