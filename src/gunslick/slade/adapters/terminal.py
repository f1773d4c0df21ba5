"""A race as lines of text."""

from gunslick.core.game import Json
from gunslick.core.table_adapter import TerminalAdapter
from gunslick.slade.game import Slade


class SladeTerminalAdapter(TerminalAdapter):
    def __init__(self, game: Slade) -> None:
        self.game = game

    def briefing(self, _seat: str) -> list[str]:
        return []

    def position(self, view: Json) -> list[str]:
        return [
            f"{colour:<7}{' '.join(map(str, holes)) or '-':<13}{view['waiting'][colour]} waiting"
            + (f"  ${view['purses'][colour]:,}" if "purses" in view else "")
            for colour, holes in view["marbles"].items()
        ]

    def label(self, move: str) -> str:
        return move
