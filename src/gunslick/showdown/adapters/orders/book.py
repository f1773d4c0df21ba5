"""One side's orders, between the store and the game."""

from collections.abc import Mapping

from gunslick.core.errors import IllegalMove
from gunslick.core.game import Json
from gunslick.core.wording import opening, within
from gunslick.showdown.adapters.aids.cautions import threats
from gunslick.showdown.adapters.orders.following import Following
from gunslick.showdown.adapters.orders.order import Order, OrderWish, given, is_spent, told
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario.prepared import Scenario


class OrderBook:
    def __init__(
        self, scenario: Scenario, known: State, side: int, stored: Mapping[str, Json]
    ) -> None:
        self.scenario, self.known, self.side, self.men = scenario, known, side, scenario.cast.men
        self.orders = {self.men.ids.index(key): Order(**order) for key, order in stored.items()}

    def stored(self) -> dict[str, Json]:
        return {self.men.ids[man]: order.model_dump() for man, order in self.orders.items()}

    def told(self) -> Json:
        scenario, known = self.scenario, self.known
        return {
            self.men.ids[man]: told(scenario, known, man, order)
            for man, order in self.orders.items()
            if known.men[man].at != NOWHERE and not is_spent(scenario, known, man, order)
        }

    def give(self, name: str, wish: OrderWish, ply: int) -> None:
        man = self._own(name)
        self.orders[man] = given(self.scenario, self.known, man, wish, ply)

    def resume(self, name: str, ply: int) -> None:
        if not (order := self.orders.get(man := self._own(name))):
            raise IllegalMove(f"{opening(within(self.men.names[man]))} has no order")
        order.stopped, order.why, order.ply = False, None, ply
        order.threats = threats(self.scenario, self.known, man)

    def cancel(self, name: str) -> None:
        self.orders.pop(self._own(name), None)

    def follow(self, *, heedless: bool) -> str | None:
        following = Following(self.scenario, self.known, self.orders)
        move, self.orders = following.move(heedless=heedless), following.orders
        return move

    def _own(self, name: str) -> int:
        if self.scenario.town.profiles[man := self.men.find(name)].side != self.side:
            raise IllegalMove(f"{opening(within(self.men.names[man]))} is not one of your men")
        return man
