"""What a table, in a browser or a terminal, must know of a game beyond its rules."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from gunslick.core.events import Event
from gunslick.core.game import Json

S = TypeVar("S", contravariant=True)


class TableAdapter(Protocol[S]):
    # The move by which a person asks the server to throw; None if chance follows by itself.
    throw: ClassVar[str | None]
    # The move of a seat that does nothing.
    passing: ClassVar[str]
    # Whether listing the legal moves is too slow for the event loop.
    measures: ClassVar[bool]
    # Whether one seat may ever see what another may not.
    has_secrets: ClassVar[bool]

    game: Any

    def thrower(self, state: S, /) -> str | None:
        """When chance is to act: the seat whose throw it is, or None if it is anybody's."""

    def secret_keepers(self, state: S, /) -> set[str]:
        """The seats that know something which the others must not."""

    def is_secret(self, state: S, /) -> bool:
        """Whether the seat to act is to choose something that the others may not see."""

    def without_secrets(self, state: S, /) -> Any:
        """The state as a spectator knows it."""

    def gave_away(self, before: S, events: Sequence[Event], /) -> bool:
        """Whether a move may have told its maker anything hidden, for all that others can see."""

    def refuse_if_too_costly(self) -> None:
        """For a new table: raises GunslickError if its game would hold a worker for too long."""

    def prepare(self) -> None:
        """Do now what every bot and prompt would need, so that it travels with the game."""

    def whole_view(self, state: S, /) -> Json:
        """With nothing hidden, for those who hold the record."""

    def prompt(self, state: S, /) -> Json:
        """What a table needs in order to offer the moves of the seat to act."""

    def title(self) -> str:
        """What a list of tables calls this one."""

    def has_a_head_start(self) -> bool:
        """Whether its options set the game up part of the way through."""

    def winnings(self, state: S, /) -> dict[str, int]:
        """Once it is over: the dollars that each seat has won or lost, if it was for money."""

    def only_move(self, state: S, /) -> str | None:
        """If the seat to act has no other."""

    def follow_orders(
        self, state: S, orders: Mapping[str, Json], /, *, heedless: bool
    ) -> tuple[str | None, dict[str, Json]]:
        """The move, if any, that its standing orders make, and the orders as they are then.

        Each order is the game's own business, but for the `ply` at which it was given.
        """

    def tell_orders(self, state: S, seat: str | None, orders: Mapping[str, Json], /) -> Json:
        """Those that would show no secret to somebody who knows what this seat does."""

    def is_like(self, move: str, model: str, /) -> bool:
        """Whether a learner who makes the one has understood the other. Both are as spelt."""

    def rematch_options(self, state: S, /) -> Json: ...


class TerminalAdapter(Protocol):
    def briefing(self, seat: str) -> list[str]:
        """What the seat's player is told before he begins."""

    def position(self, view: Json) -> list[str]:
        """As lines of text."""

    def label(self, move: str) -> str:
        """The move as a menu offers it."""
