"""A game at the terminal: the log as it grows, the position, and a prompt."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer
from traceback import extract_tb
from typing import Any

import typer

from gunslick import catalog
from gunslick.cli.prompting import advice, menu
from gunslick.core.bot_names import is_a_marshal
from gunslick.core.errors import GunslickError, IllegalMove
from gunslick.core.game import CHANCE
from gunslick.core.match import Bot, Match
from gunslick.core.timeline import Timeline
from gunslick.core.wording import quoted

YOU = "you"
HELP = (
    "Type a move or its number; Enter makes the only move, if there is just one.\n"
    "'hint' ranks your best moves, and 'quit' saves the game and leaves."
)
WARMING_UP = "The {} is warming up. The first time, that can take a minute."
LONG_PAUSE = 4  # seconds
LEAVES = ("quit", "exit", "q")
BYTE_ORDER_MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"


class Terminal:
    def __init__(self, timeline: Timeline[Any], players: dict[str, str | Bot]) -> None:
        self.timeline, self.match, self.players = timeline, Match(timeline), players
        self.people = [seat for seat, player in players.items() if player == YOU]
        self.person_moved = False
        self._marshals_seed: int | None = None
        self._explained: set[str] = set()
        game = timeline.game
        self._shown = catalog.terminal_adapter(game)

    def play(self, rng: random.Random, before_waiting: Callable[[], None]) -> None:
        """Until the game ends or the person leaves."""
        match, told = self.match, len(self.timeline.moves)
        reader = self.people[0] if len(self.people) == 1 else None
        if self.people and match.to_act:
            for line in (line for seat in self.people for line in self._shown.briefing(seat)):
                typer.echo(line)
            typer.echo(HELP)
        while True:
            for line in match.log(reader, told):
                typer.echo(line)
            told = len(self.timeline.moves) + 1
            if (seat := match.to_act) is None:
                return
            if seat == CHANCE:
                match.roll(rng)
            elif seat not in self.people:
                self._let_the_bot_move(seat, rng)
            elif (legal := match.legal()) == ["pass"]:
                match.play("pass")
            else:
                before_waiting()
                if not self._ask(seat, legal):
                    return
                self.person_moved = True

    def _let_the_bot_move(self, seat: str, rng: random.Random) -> None:
        try:
            move = self._choice_of(self.players[seat], rng)
        except (BrokenPipeError, MemoryError):
            raise
        except (Exception, SystemExit) as error:  # it may be a user's own
            place = extract_tb(error.__traceback__)[-1]
            cause = f"{Path(place.filename).name}, line {place.lineno}: {type(error).__name__}"
            raise GunslickError(f"The bot in seat {seat} failed ({cause}: {error})") from None
        if move is None:
            raise GunslickError(f"The bot in seat {seat} returned None, and no move")
        try:
            self.match.play(move)
        except IllegalMove as error:
            raise GunslickError(f"The bot in seat {seat} played {quoted(move)}: {error}") from None

    def _choice_of(self, bot: str | Bot, rng: random.Random) -> str:
        seed = rng.getrandbits(63)
        if not is_a_marshal(bot):
            return self.match.suggest(bot, seed)
        # One seed for the game, which he draws his plan with. Without any he waits for nothing.
        if self._marshals_seed is None and not isinstance(rng, random.SystemRandom):
            self._marshals_seed = seed
        with self._waiting_for("marshal"):
            return self.match.suggest(bot, self._marshals_seed)

    def _hint(self, legal: list[str]) -> None:
        from gunslick.coach.hints import hint

        game = self.timeline.game
        with self._waiting_for("coach"):
            ranked = hint(catalog.coach_adapter(game), game.judge(), self.timeline.state)
        for line in advice(ranked, legal):
            typer.echo(f"  {line}")

    @contextmanager
    def _waiting_for(self, who: str) -> Iterator[None]:
        pause = Timer(LONG_PAUSE, self._explain_the_pause, [who])
        pause.start()
        try:
            yield
        finally:
            pause.cancel()

    def _explain_the_pause(self, who: str) -> None:
        if who not in self._explained:
            self._explained.add(who)
            typer.echo(WARMING_UP.format(who), err=True)

    def _ask(self, seat: str, legal: list[str]) -> bool:
        view = self.match.view(seat)
        for line in (*self._shown.position(view), *menu([*map(self._shown.label, legal)])):
            typer.echo(f"  {line}")
        shortcuts = {str(number): move for number, move in enumerate(legal, start=1)}
        if len(legal) == 1:
            shortcuts[""] = legal[0]
        while (text := _read(f"{view.get('active') or seat}> ")) not in LEAVES:
            text = shortcuts.get(text, text)
            if text == "hint":
                self._hint(legal)
            elif text in ("help", "?", ""):
                typer.echo(HELP)
            elif text.isdecimal():
                typer.echo(f"The moves are numbered from 1 to {len(legal)}.", err=True)
            else:
                try:
                    self.match.play(text)
                except IllegalMove as error:
                    typer.echo(f"{error}.", err=True)
                else:
                    return True
        return False


def _read(prompt: str) -> str:
    """The end of input is as good as "quit"."""
    if sys.stdin is None:
        return "quit"
    at_a_keyboard = sys.stdin.isatty()
    if at_a_keyboard:
        with suppress(ImportError):  # Windows edits lines by itself
            import readline  # noqa: F401 (importing it gives `input` its arrow keys)
    try:
        line = input(prompt).removeprefix(BYTE_ORDER_MARK).strip()
    except EOFError:
        typer.echo()
        return "quit"
    except KeyboardInterrupt:
        typer.echo()
        raise
    if not at_a_keyboard:
        typer.echo(line)
    return line.lower()
