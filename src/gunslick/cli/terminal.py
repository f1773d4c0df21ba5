"""A game at the terminal: the log as it grows, the position, and a prompt."""

import random
import sys
from typing import Any

import typer

from gunslick.core.errors import GunslickError, IllegalMove
from gunslick.core.game import CHANCE, Json
from gunslick.core.match import Bot, Match
from gunslick.core.timeline import Timeline
from gunslick.core.wording import counted, quoted

YOU = "you"
HELP = "Type a move or its number, 'hint' for the deputy's choice, or 'quit'."
SHOWN_WHEN_TRUE = ("dead", "hidden", "down", "prone", "drawn", "deaf", "warned", "wanted")


class Terminal:
    def __init__(
        self, timeline: Timeline[Any], players: dict[str, str | Bot], *, err: bool
    ) -> None:
        self.timeline, self.match, self.players, self.err = timeline, Match(timeline), players, err
        people = [seat for seat, player in players.items() if player == YOU]
        self.seat = people[0] if len(people) == 1 else None  # whose log is shown
        self.told = len(timeline.moves)
        if people:
            self.say(HELP)

    def say(self, text: str, *, end_line: bool = True) -> None:
        typer.echo(text, err=self.err, nl=end_line)

    def play(self, rng: random.Random) -> None:
        """Until the game ends or the person leaves."""
        match = self.match
        while True:
            for line in match.log(self.seat, self.told):
                self.say(line)
            self.told = len(self.timeline.moves) + 1
            if (seat := match.to_act) is None:
                return
            if seat == CHANCE:
                match.roll(rng)
            elif self.players[seat] != YOU:
                self._let_the_bot_move(seat, rng)
            elif not self._ask(seat):
                return

    def _let_the_bot_move(self, seat: str, rng: random.Random) -> None:
        try:
            move = self.match.suggest(self.players[seat], rng.getrandbits(63))
        except Exception as error:  # it may be a user's own
            cause = f"{type(error).__name__}: {error}"
            raise GunslickError(f"The bot in seat {seat} failed ({cause})") from None
        try:
            self.match.play(move)
        except IllegalMove as error:
            raise GunslickError(f"The bot in seat {seat} played {quoted(move)}: {error}") from None

    def _ask(self, seat: str) -> bool:
        legal, view = self.match.legal(), self.match.view(seat)
        numbered = {str(number): move for number, move in enumerate(legal, start=1)}
        position = _race(view) if self.match.game == "slade" else _skirmish(view)
        self.say("\n".join(f"  {line}" for line in position))
        self.say("  " + "   ".join(f"[{number}] {move}" for number, move in numbered.items()))
        while True:
            self.say(f"{view.get('active') or seat}> ", end_line=False)
            line = sys.stdin.readline()
            text = line.strip().lower()
            if not line or text == "quit":
                return False
            if text in ("hint", "help", "?", ""):
                self.say(self.match.suggest() if text == "hint" else HELP)
                continue
            try:
                self.match.play(numbered.get(text, text))
            except IllegalMove as error:
                typer.echo(f"{error}.", err=True)
            else:
                return True


def _race(view: Json) -> list[str]:
    return [
        f"{colour:<7}{' '.join(map(str, holes)) or '-':<13}{view['waiting'][colour]} waiting"
        + (f"  ${view['purses'][colour]:,}" if "purses" in view else "")
        for colour, holes in view["marbles"].items()
    ]


def _skirmish(view: Json) -> list[str]:
    width = max(map(len, view["men"])) + 2
    lines = [
        f"Bound {view['bound']} of {view['bounds']}. The sack is at {_spot(view['sack']['at'])}."
    ]
    for name, man in view["men"].items():
        notes = [
            counted(man["rounds"], "round"),
            *([counted(man["wounds"], "wound")] if man["wounds"] else []),
            *(["mounted"] if man["horse"] else []),
            *(state for state in SHOWN_WHEN_TRUE if man[state]),
        ]
        lines.append(f"{name:<{width}}{_spot(man['at']):<11}{', '.join(notes)}")
    return lines


def _spot(at: list[float] | None) -> str:
    return ",".join(map(str, at)) if at else "?"
