"""Showdown at Gunslick at a table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gunslick.core import events
from gunslick.core.errors import IllegalMove
from gunslick.core.game import Json
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import step
from gunslick.showdown.adapters.aids import regions
from gunslick.showdown.adapters.aids.journey import journey
from gunslick.showdown.adapters.aids.prompt import Prompt
from gunslick.showdown.adapters.orders.book import OrderBook
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import NOWHERE, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.hiding import a_rival_hides, acts_in_secret, searches
from gunslick.showdown.rules.knowledge import SPECTATOR, known_to
from gunslick.showdown.rules.move import ROWS, Action, Move, path_end
from gunslick.showdown.rules.nerve import next_shaken
from gunslick.showdown.rules.state import Phase, State, Status
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.cost import refuse_if_too_costly
from gunslick.showdown.text.notation import read_move, read_point

PROVOKING = {Event[action.name] for action, row in ROWS.items() if row.provokes}
NEAR_ENOUGH = 20  # tenths of an inch from the spot that a lesson points at


class ShowdownTableAdapter(TableAdapter[State]):
    game: Showdown
    throw: ClassVar[str | None] = None
    passing: ClassVar[str] = "done"
    measures: ClassVar[bool] = True
    has_secrets: ClassVar[bool] = True

    def __init__(self, game: Showdown) -> None:
        self.game = game

    @property
    def town(self) -> Town:
        return self.game.town

    def thrower(self, state: State) -> str | None:
        """The firer rolls for his volley and its wound, and a man for his own nerve."""
        man = next_shaken(self.town, state) if state.phase == Phase.NERVE else state.firer
        return None if man == NONE else self.game.seats[self.town.profiles[man].side]

    def secret_keepers(self, state: State) -> set[str]:
        return {
            self.game.seats[profile.side]
            for man, profile in zip(state.men, self.town.profiles, strict=True)
            if (man.hidden or (man.status == Status.AWAITED and profile.zone != NONE))
            and man.at != NOWHERE
        }

    def is_secret(self, state: State) -> bool:
        return acts_in_secret(state) or state.phase == Phase.SETUP

    def without_secrets(self, state: State) -> State:
        return known_to(self.town, state, SPECTATOR)

    def gave_away(self, before: State, noted: Sequence[events.Event]) -> bool:
        """To find a house empty, or to draw no fire, is to learn something too.

        A hidden man may have searched his own, and nobody must learn whether he did.
        """
        town, kinds = self.town, {kind for kind, *_ in noted}
        if kinds & {Event.REVEALED, Event.ARRIVE}:
            return True
        if not a_rival_hides(town, before, before.side):
            return False
        if (town.gunfire.aim and kinds & PROVOKING) or (town.brush and Event.MOUNT in kinds):
            return True
        if before.phase == Phase.SETUP:  # whose end finds a man beside whom a rival was placed
            return not noted and bool(town.actions >> Action.PLACE & 1)
        return (before.phase == Phase.ACT and acts_in_secret(before)) or any(
            searches(self.town, zone, Move(Action.MOVE, waypoints=1, path=[end]), start)
            for kind, start, end, *_ in noted
            if kind == Event.LEG
            for zone in range(self.town.ground.zone_count)
        )

    def refuse_if_too_costly(self) -> None:
        refuse_if_too_costly(self.game.scenario)

    def prepare(self) -> None:
        _ = self.game.scenario.roads

    def whole_view(self, state: State) -> Json:
        view = self.game.view(state, None)
        awaiting = (man["side"] for man in view["men"].values() if man["awaited"])
        for seat in {*self.secret_keepers(state), *awaiting}:
            men = self.game.view(state, seat)["men"]
            view["men"] |= {key: man for key, man in men.items() if man["side"] == seat}
        return view

    def prompt(self, state: State) -> Json:
        return Prompt(self.game.scenario, known_to(self.town, state, state.side)).as_json()

    def title(self) -> str:
        return self.game.scenario.document.name

    def has_a_head_start(self) -> bool:
        return False

    def winnings(self, _state: State) -> dict[str, int]:
        return {}

    def only_move(self, state: State) -> str | None:
        prompt = Prompt(self.game.scenario, known_to(self.town, state, state.side))
        return self.passing if prompt.has_no_choice() else None

    def follow_orders(
        self, state: State, orders: Mapping[str, Json], *, heedless: bool
    ) -> tuple[str | None, dict[str, Json]]:
        book = self.order_book(state, self.game.seats[state.side], orders)
        return book.follow(heedless=heedless), book.stored()

    def tell_orders(self, state: State, seat: str | None, orders: Mapping[str, Json]) -> Json:
        return self.order_book(state, seat, orders).told()

    def order_book(self, state: State, seat: str | None, orders: Mapping[str, Json]) -> OrderBook:
        side = self.game.side_of(seat)
        return OrderBook(self.game.scenario, self._known(state, seat), side, orders)

    def is_like(self, move: str, model: str) -> bool:
        one, other = (read_move(self.game.scenario, text.split()) for text in (move, model))
        if (one.action, one.named, one.rounds) != (other.action, other.named, other.rounds):
            return False
        return not one.waypoints or (
            distance(path_end(one, NOWHERE), path_end(other, NOWHERE)) <= NEAR_ENOUGH
        )

    def refusal_of(self, state: State, move: str) -> str | None:
        """No refusal depends on a rival's secret, so trying a move tells nothing."""
        try:
            step(self.game, state, move)
        except IllegalMove as error:
            return str(error)
        return None

    def rematch_options(self, _state: State) -> Json:
        return self.game.options()

    def route(
        self,
        state: State,
        seat: str | None,
        man: str,
        to: Sequence[float],
        *,
        drag: bool,
        up_to: bool,
    ) -> Json:
        scenario, known = self.game.scenario, self._known(state, seat)
        goal = read_point(self.town.ground, *to)
        return journey(scenario, known, scenario.cast.men.find(man), goal, drag=drag, up_to=up_to)

    def sight(self, state: State, seat: str | None, man: str) -> regions.Outlines:
        at = self._known(state, seat).men[self.game.scenario.cast.men.find(man)].at
        return [] if at == NOWHERE else regions.sight(self.town.ground, at)

    def _known(self, state: State, seat: str | None) -> State:
        return known_to(self.town, state, self.game.side_of(seat))
