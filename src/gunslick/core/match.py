"""The public face of a game in progress."""

import operator
import random
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, TypeAlias

from gunslick.core.answer import Answer
from gunslick.core.bot_names import read_name
from gunslick.core.dice import seeded
from gunslick.core.errors import GunslickError, IllegalMove
from gunslick.core.game import CHANCE, Json, Occasion, pick
from gunslick.core.judge import HINT_PLAYOUTS, SEED, Rating, as_it_stands
from gunslick.core.timeline import Timeline
from gunslick.core.views import HandedOut, Origin
from gunslick.core.wording import unknown

Bot: TypeAlias = Callable[[Json, list[str], random.Random], str]


class Match:
    """One game, from `gunslick.new` or `gunslick.load`. Chance makes ordinary moves."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        self._timeline = timeline
        self._game = timeline.game
        self._seed: int | None = None  # for a marshal who is given none
        self._handed_out = HandedOut()

    def __repr__(self) -> str:
        status = f"{self.to_act} to act" if self.to_act else "over"
        return f"<Match of {self.game}, move {len(self._timeline.moves)}, {status}>"

    def _repr_html_(self) -> str:
        draw = resolve_name("gunslick.notebook:as_html")  # it needs each game's art
        return str(draw(self._game, self.view(), repr(self)[1:-1]))

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, _memo: object) -> "Match":
        return self.copy()

    @property
    def game(self) -> str:
        """The game's name, as given to `gunslick.new`."""
        return self._game.name

    @property
    def seats(self) -> tuple[str, ...]:
        """The seats in play, in their order."""
        return self._game.seats

    @property
    def to_act(self) -> str | None:
        """A seat, "chance", or None once the game is over."""
        return self._timeline.to_act

    @property
    def winners(self) -> tuple[str, ...]:
        """The seats that won; empty while playing and in a draw."""
        return self._timeline.winners

    @property
    def closed(self) -> str | None:
        """Why a loaded game ended early: "resigned", "abandoned" or "too-long". Otherwise None."""
        return self._timeline.closed

    def legal(self) -> list[str]:
        """Every move that takes no point, and a useful spread of those that do."""
        if self.to_act in (CHANCE, None):
            return list(self.chances())
        return self._game.legal(self._timeline.state)

    def chances(self) -> dict[str, float]:
        """The probability of each of chance's moves; empty when chance is not to act."""
        return self._game.chances(self._timeline.state) if self.to_act == CHANCE else {}

    def play(self, move: str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        self._timeline.play(move)

    def roll(self, rng: random.Random | None = None) -> str:
        """Let chance make its move, and return it."""
        chances = self.chances()
        if not chances:
            raise IllegalMove(self._waiting_for("chance"))
        return self._timeline.play(pick(chances, rng or random.SystemRandom()))

    def suggest(self, bot: str | Bot = "deputy", seed: int | None = None) -> str:
        """The move that a bot would make: one of ours by name, or `bot(view, legal, rng)`.

        Showdown's marshal draws his plan with the seed, so give one for a whole game, or none.
        """
        bot = bot if callable(bot) else read_name(bot, self._game.bots)
        if self.to_act in (CHANCE, None):
            raise GunslickError(self._waiting_for("a player"))
        if seed is None:
            seed = random.SystemRandom().getrandbits(63)
            self._seed = self._seed or seed
            occasion = Occasion(self._seed, unprepared="prepare meanwhile")
        else:
            occasion = Occasion(seed := operator.index(seed))
        if callable(bot):
            return bot(self.view(self.to_act), self.legal(), random.Random(seed))
        return self._game.suggest(self._timeline.state, bot, seeded(seed), occasion)

    def view(self, seat: str | None = None) -> Json:
        """What this seat may know, ready for JSON. None is a spectator."""
        view = self._game.view(state := self._timeline.state, self._checked(seat))
        if seat is not None and seat == self.to_act:
            self._handed_out.add(Origin(view, self._game, state))
        return view

    def evaluate(self, seat: str | None = None) -> Answer:
        """Every seat's winning `chances` by what this one knows, their `error` and `source`."""
        seat = self._checked(seat)
        if self.closed:  # the rules alone would have gone on
            won = {each: float(each in self.winners) for each in self.seats}
            return _figures(Rating(won, 0.0, "exact"))
        return _figures(as_it_stands(self._game.judge(), self._timeline.state, seat))

    def rank_moves(self) -> list[Answer]:
        """The best first: each `move`, its maker's `chance`, and what `evaluate` gives after it."""
        if (seat := self.to_act) is None or seat == CHANCE:
            raise GunslickError(self._waiting_for("a player"))
        return [
            Answer(
                move=rated.move,
                chance=float(rated.rating.chances[seat]),
                **_figures(rated.rating),
                gap_error=float(rated.gap_error),
            )
            for rated in self._game.judge().rank(self._timeline.state, HINT_PLAYOUTS, SEED)
        ]

    def determinise(self, seat: str | None, seed: int | None = None) -> "Match":
        """A match that looks the same to this seat, with a guess for all that it does not know.

        If there was anything to guess, it starts here: earlier moves would tell the truth.
        """
        state = self._timeline.state
        dice = seeded(random.SystemRandom().getrandbits(63) if seed is None else seed)
        if (known := self._game.known(state, self._checked(seat))) == state:
            return self.copy()
        return Match(Timeline(self._game, self._timeline.names, self._game.guess(known, dice)))

    def log(self, seat: str | None = None, since: int = 0) -> list[str]:
        """What this seat has seen happen, in words, from move number `since` on."""
        told = self._timeline.told(self._checked(seat), since)
        return [event["text"] for events in told for event in events if event["text"]]

    def copy(self) -> "Match":
        """A match that goes on from here by itself."""
        twin = Match(self._timeline.copy())
        twin._seed = self._seed
        return twin

    def undo(self) -> str:
        """Take the last move back, be it a player's or chance's, and return it."""
        return self._timeline.undo()

    def record(self) -> Json:
        """The whole game, secrets included, ready for JSON and for `gunslick.load`."""
        from gunslick.core import records  # pydantic stays out of `import gunslick`

        if self._timeline.is_supposed:
            raise GunslickError("This match starts from a guess, so it has no record")
        return records.write(self._timeline)

    def _checked(self, seat: str | None) -> str | None:
        if seat is not None and seat not in self.seats:
            raise GunslickError(unknown("seat", seat, self.seats))
        return seat

    def _waiting_for(self, asked: str) -> str:
        return f"It is for {self.to_act} to act, not {asked}" if self.to_act else "The game is over"


def _figures(rating: Rating) -> Answer:
    chances = {seat: float(chance) for seat, chance in rating.chances.items()}
    return Answer(chances=chances, error=float(rating.error), source=rating.source)
