"""What a study needs of a game, beyond what a table does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic

from gunslick.core.dice import Dice
from gunslick.core.game import Game, Json, Occasion, S
from gunslick.core.timeline import Timeline
from gunslick.jit.machine_code import machine_code
from gunslick.lab.statistics import Figures
from gunslick.lab.totals import Played, Totals

CUT_OFF = "cut-off"


class LabAdapter(ABC, Generic[S]):
    """One set-up of one game. Threads share it."""

    game_type: ClassVar[Any]  # the class of its game
    title: ClassVar[str]
    unit: ClassVar[str]  # of a game's length
    # The bots that `play` takes. Any other of the game's bots plays uncompiled, at a table.
    compiled_bots: ClassVar[tuple[str, ...]]
    # The compiled loop. The hash of its sources tells whether two machines play the same rules.
    loop: ClassVar[Callable[..., None]]
    inline: ClassVar[bool] = False
    first_chunk: ClassVar[int] = 1  # games of that loop, before their speed is known
    endings: ClassVar[Mapping[str, str]]  # key: label, CUT_OFF first
    ruled_out: Collection[str] = ()  # endings that these options do not have
    ties: bool = False  # whether they are part of the game, so that a report always has their row

    game: Game[S]
    seat_names: tuple[str, ...]
    starters: int  # the seats before this one may go first
    playouts: int | None = None  # the marshal's budget a decision, if the study sets one

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @cached_property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The game's, with its seats by number."""
        return tuple(tuple(map(self.game.seats.index, team)) for team in self.game.teams)

    @staticmethod
    @abstractmethod
    def changed(options: Json, changes: Mapping[str, Any], *, may_open_files: bool) -> Json:
        """The options, with the value under each key replaced."""

    @staticmethod
    @abstractmethod
    def setting(game: Any) -> str:
        """The set-up in a few words."""

    @staticmethod
    def for_seats(options: Json, _seats: int) -> Json:
        """The options, with what the number of bots named implies."""
        return options

    @abstractmethod
    def arguments(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Any:
        """For the compiled loop, packed."""

    @abstractmethod
    def play(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Played:
        """These games, compiled."""

    @abstractmethod
    def throw(self, state: S, dice: Dice) -> tuple[str, Dice]:
        """Chance's move as the compiled loop makes it, and the dice that it then gives a bot."""

    @abstractmethod
    def is_cut_off(self, timeline: Timeline[S], throws: int, cut_off: int) -> bool:
        """Whether the compiled loop would give the game up here."""

    @abstractmethod
    def count(self, timelines: Iterable[Timeline[S]]) -> Played:
        """What `play` would have made of games that were played at a table."""

    @abstractmethod
    def tables(self, totals: Totals) -> list[Figures]:
        """The figures that only this game has."""

    def heat(self, _totals: Totals) -> Json | None:
        """Where men fell: `cell`, a square's side in inches, and `falls`, row by row."""
        return None

    def plots(self, _totals: Totals, /) -> list[tuple[str, str, str]]:
        """Pictures that only this game has: a title, the SVG and a note for each."""
        return []

    def suggest(self, state: S, bot: str, dice: Dice, game_seed: int, /) -> str:
        """The move of one of the game's bots, as it plays in a study."""
        return self.game.suggest(state, bot, dice, Occasion(game_seed, self.playouts))

    def remarks(self, _bots: Sequence[str], /) -> list[str]:
        """What a report should say of how these bots played, in sentences."""
        return []

    def warm_up(self, _bots: Sequence[str], _on_compile: Callable[[], None], /) -> None:
        """Get these bots ready to play at a table, so that start-up is not playing time."""
        return

    def loop_for(self, _bots: Sequence[str], /) -> Callable[..., None]:
        """A slow bot may have a loop of its own, which studies without him never compile."""
        return type(self).loop

    def compiled(
        self, bots: Sequence[str] = (), on_compile: Callable[[], None] = lambda: None
    ) -> Callable[..., None]:
        """The loop for a seating as machine code, which serves every set-up of the game."""
        loop = self.loop_for(bots)
        seated = bots or self.compiled_bots[:1] * len(self.game.seats)
        return machine_code(
            loop,
            lambda: self.arguments(seated, 0, range(0), 0),
            inline=self.inline and loop is type(self).loop,
            on_compile=on_compile,
        )
