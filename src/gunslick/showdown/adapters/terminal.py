"""A showdown as lines of text."""

from collections.abc import Iterator

from gunslick.core.game import Json
from gunslick.core.table_adapter import TerminalAdapter
from gunslick.core.wording import counted, within
from gunslick.showdown.game import Showdown
from gunslick.showdown.inches import to_spot
from gunslick.showdown.text.landmarks import Landmarks

SHOWN_WHEN_TRUE = ("captive", "hidden", "down", "prone", "drawn", "deaf", "warned", "wanted")


class ShowdownTerminalAdapter(TerminalAdapter):
    """There is no map here, so each spot is given with its landmark."""

    def __init__(self, game: Showdown) -> None:
        self._board = game.board()
        self._where = Landmarks(self._board).where
        goals = zip(self._board["goals"], game.town.goals, strict=True)
        self._zones = {told["zone"]: to_spot(goal.spot) for told, goal in goals if told["zone"]}

    def briefing(self, seat: str) -> list[str]:
        board = self._board
        if board["format"] == 1:
            return []
        [side] = (side for side in board["sides"] if side["id"] == seat)
        lines = [board["story"], f"You play {within(side['name'])}.", side["briefing"]]
        for other in sorted(board["sides"], key=lambda other: other is not side):
            ours = [goal for goal in board["goals"] if goal["side"] == other["id"]]
            if ours and not board["exit"]:
                lines.append("Your goals:" if other is side else f"{other['name']}:")
                lines += (
                    f"  {goal['text']}" if other is side else f"  {goal['task']}: {goal['reward']}."
                    for goal in ours
                )
        return [line for line in lines if line]

    def position(self, view: Json) -> list[str]:
        rows = [
            (
                key,
                self._spot(man["at"] or man["enters_at"], man["out"]),
                condition(self._board, key, man),
            )
            for key, man in view["men"].items()
        ]
        rows += self._the_gold(view) if view["sack"] else self._the_stakes(view)
        names, spots = (max(len(row[column]) for row in rows) + 2 for column in (0, 1))
        card = ": a Horse Card" if view["phase"] == "ride" else ""
        points = ", ".join(f"{side} {points}" for side, points in view["points"].items())
        score = "" if view["sack"] else f" Points: {points}."
        return [
            f"Bound {view['bound']} of {view['bounds']}{card}.{score}",
            *(f"{name:<{names}}{spot:<{spots}}{state}".rstrip() for name, spot, state in rows),
        ]

    def label(self, move: str) -> str:
        x, comma, y = move.split()[-1].partition(",")
        return f"{move} ({self._where((float(x), float(y)))})" if comma else move

    def _spot(self, at: list[float] | None, gone: object = None) -> str:
        return f"{at[0]},{at[1]} {self._where((at[0], at[1]))}" if at else "-" if gone else "?"

    def _the_gold(self, view: Json) -> Iterator[tuple[str, str, str]]:
        sack = view["sack"]
        yield "the sack", self._spot(sack["at"]), f"on {sack['on']}" if sack["on"] else ""
        yield "the exit", self._spot(view["exit"]), ""

    def _the_stakes(self, view: Json) -> Iterator[tuple[str, str, str]]:
        for key, horse in view["horses"].items():
            if horse["at"] and not horse["rider"]:
                yield key, self._spot(horse["at"]), "no rider"
        for key, piece in view["loot"].items():
            kind = self._board["loot"][key]
            notes = [f"worth {kind['value']}", "heavy" if kind["heavy"] else "light"]
            keepers = {"on": "on", "carrier": "carried by", "gone_with": "gone with"}
            notes += (f"{words} {piece[by]}" for by, words in keepers.items() if piece[by])
            yield key, self._spot(piece["at"], piece["gone_with"]), ", ".join(notes)
        for key, at in self._zones.items():
            yield key, self._spot(at), "a goal's zone"


def condition(board: Json, key: str, man: Json) -> str:
    if man["out"]:
        return str(man["out"])
    aim, arrives = man["aim"], board["men"][key]["arrives"]
    notes = [
        *([f"comes in bound {arrives}"] if man["awaited"] else []),
        _arm(board, man),
        *(f"also {_arm(board, stowed)}" for stowed in man["stowed"]),
        *([counted(man["wounds"], "wound")] if man["wounds"] else []),
        *(["mounted"] if man["horse"] else []),
        *(state for state in SHOWN_WHEN_TRUE if man[state]),
        *([f"aims {aim['rounds']} at {aim['target'] or 'whoever comes'}"] if aim else []),
        *([f"carries {man['carries']}"] if man["carries"] else []),
    ]
    return ", ".join(notes)


def _arm(board: Json, held: Json) -> str:
    """In format 1 a man has one gun, which needs no name."""
    weapon, rounds = held["weapon"], counted(held["rounds"], "round")
    if board["format"] == 1:
        return rounds
    if weapon is None:
        return "unarmed"
    return f"{weapon} ({rounds})" if board["weapons"][weapon].get("rounds") else weapon
