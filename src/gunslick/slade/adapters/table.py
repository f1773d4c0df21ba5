"""Shotgun Slade at a table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gunslick.core.errors import IllegalMove
from gunslick.core.events import Event
from gunslick.core.game import Json
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import step
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, State


class SladeTableAdapter(TableAdapter[State]):
    game: Slade
    throw: ClassVar[str | None] = "spin"
    passing: ClassVar[str] = "pass"
    measures: ClassVar[bool] = False
    has_secrets: ClassVar[bool] = False

    def __init__(self, game: Slade) -> None:
        self.game = game

    def thrower(self, state: State) -> str:
        return COLOURS[state.turn]

    def secret_keepers(self, _state: State) -> set[str]:
        return set()

    def is_secret(self, _state: State) -> bool:
        return False

    def without_secrets(self, state: State) -> State:
        return state

    def gave_away(self, _before: State, _events: Sequence[Event]) -> bool:
        return False

    def refuse_if_too_costly(self) -> None:
        """Every race is cheap."""

    def prepare(self) -> None:
        """A race needs nothing built."""

    def whole_view(self, state: State) -> Json:
        return self.game.view(state, None)

    def prompt(self, state: State) -> Json:
        """For each marble: what its move would bring about, or why it cannot move."""
        view = self.game.view(state, None)
        moves = [f"move {hole}" for hole in view["marbles"][view["moving"]]]
        outcomes, refusals = {}, {}
        for move in ("enter", *moves, "pass"):
            try:
                outcomes[move] = self.game.tell(step(self.game, state, move).events, None, {})
            except IllegalMove as error:
                refusals[move] = str(error)
        return {"outcomes": outcomes, "refusals": refusals}

    def title(self) -> str:
        return "Shotgun Slade"

    def has_a_head_start(self) -> bool:
        return any((self.game.options().get("position") or {}).values())

    def winnings(self, state: State) -> dict[str, int]:
        last = self.game.view(state, None)
        if "purses" not in last or not last["winners"]:
            return {}
        first, brought = (
            self.game.view(self.game.start([]), None),
            self.game.options().get("purses", {}),
        )
        ante = first["pot"] // len(first["purses"])
        return {
            seat: purse - brought.get(seat, first["purses"][seat] + ante)
            for seat, purse in last["purses"].items()
        }

    def only_move(self, state: State) -> str | None:
        first, *others = self.game.legal(state)
        return None if others else first

    def follow_orders(
        self,
        _state: State,
        _orders: Mapping[str, Json],
        *,
        heedless: bool,  # noqa: ARG002
    ) -> tuple[None, dict[str, Json]]:
        """Marbles take none."""
        return None, {}

    def tell_orders(self, _state: State, _seat: str | None, _orders: Mapping[str, Json]) -> Json:
        return {}

    def is_like(self, move: str, model: str) -> bool:
        return move == model

    def rematch_options(self, state: State) -> Json:
        """The same rules on an empty board. Rule 17: purses carry over."""
        options = self.game.options()
        kept = {key: options[key] for key in options.keys() - {"first", "position"}}
        view = self.game.view(state, None)
        # A pot that nobody won belongs to no purse, so a game broken off counts for nothing.
        return kept | {"purses": view["purses"]} if "purses" in view and view["winners"] else kept
