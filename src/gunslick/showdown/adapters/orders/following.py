"""The move that a side's orders make of a decision. It reads only what the side knows."""

from gunslick.core.game import Json
from gunslick.showdown.adapters.aids.cautions import caution, threats
from gunslick.showdown.adapters.aids.journey import journey
from gunslick.showdown.adapters.aids.wins import winning_move, wins
from gunslick.showdown.adapters.orders.order import Order, goal_of, is_spent, stops_short
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed, refusal
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import read_move
from gunslick.showdown.text.refusals import explain

A_WIN = "You can win now."


def riders_to_ask(scenario: Scenario, known: State) -> list[int]:
    """On a Horse Card, those of the side who have not ridden yet."""
    horses = range(scenario.town.horses)
    free = (horse for horse in horses if allowed(scenario.town, known, Move(Action.RIDE, horse)))
    return sorted(known.horses[horse].rider for horse in free)


class Following:
    """Brings `orders` up to date: they end, or stop when they meet something new."""

    def __init__(self, scenario: Scenario, known: State, orders: dict[int, Order]) -> None:
        self.scenario, self.known = scenario, known
        self.orders = {m: o for m, o in orders.items() if not is_spent(scenario, known, m, o)}

    def move(self, *, heedless: bool) -> str | None:
        """None if the player must be asked. A `heedless` man is stopped by no threat."""
        known = self.known
        if known.phase not in (Phase.ACT, Phase.RIDE):
            return None
        men = [known.active] if known.phase == Phase.ACT else riders_to_ask(self.scenario, known)
        for man in () if heedless else self._standing(men):
            self._look_round(man)
        if not (bound := self._standing(men)):
            return None
        before = {man: self.orders[man].model_copy(deep=True) for man in bound}
        move = self._on_his_card(known.active) if known.phase == Phase.ACT else self._riding(men)
        if move is None or not self._passes_over_a_win(move):
            return move
        self.orders |= before
        for order in before.values():
            order.stop(known, A_WIN)
        return None

    def _passes_over_a_win(self, move: str) -> bool:
        scenario, known = self.scenario, self.known
        made = read_move(scenario, move.split())
        return winning_move(scenario, known) is not None and not wins(scenario, known, made)

    def _standing(self, men: list[int]) -> list[int]:
        return [man for man in men if man in self.orders and not self.orders[man].stopped]

    def _look_round(self, man: int) -> None:
        order, present = self.orders[man], threats(self.scenario, self.known, man)
        fresh = [threat for threat in present if threat not in order.threats]
        order.threats = present
        # On his own card, a rider who stays is his player's to look after anyway.
        if not fresh or (order.kind == "stay" and self.known.phase == Phase.ACT):
            return
        if order.kind == "arrived":
            del self.orders[man]
        else:
            order.stop(self.known, f"{fresh[0]}.")

    def _riding(self, riders: list[int]) -> str | None:
        for man in self._standing(riders):
            if self.orders[man].kind == "go" and (move := self._step(man)):
                return move
        return "done" if self._standing(riders) == riders else None

    def _on_his_card(self, man: int) -> str | None:
        order = self.orders[man]
        if order.kind == "stay":
            return None
        if order.kind == "go" and self.known.men[man].horse == NONE:
            return self._step(man)
        text = order.move or "wait"
        move = read_move(self.scenario, text.split())
        if not allowed(self.scenario.town, self.known, move):
            del self.orders[man]
            return None
        return text if self._accepts(order, caution(self.scenario, self.known, man, move)) else None

    def _step(self, man: int) -> str | None:
        scenario, known, order = self.scenario, self.known, self.orders[man]
        goal = goal_of(scenario, known, order)
        way: Json = journey(scenario, known, man, goal, drag=order.drag, up_to=stops_short(order))
        if "refusal" in way or (way["cards"] and not way["move"]):
            order.stop(known, f"{way.get('refusal') or self._hindrance(order)}.")
            return None
        if not self._accepts(order, way["caution"]):
            return None
        if way["cards"] <= 1:
            del self.orders[man]
            if way["action"] == "ride":
                kept = {"threats": order.threats, "cautions": order.cautions, "ply": order.ply}
                self.orders[man] = Order.model_validate(kept | {"kind": "arrived"})
        move: str | None = way["move"]
        return move

    def _hindrance(self, order: Order) -> str:
        move = Move(Action.DRAG if order.drag else Action.MOVE)
        reason = refusal(self.scenario.town, self.known, move)
        return explain(self.scenario, self.known, move, reason) if reason else "His way is barred"

    def _accepts(self, order: Order, cost: str | None) -> bool:
        """A caution that is news stops the order, and to resume is to accept it."""
        if not cost or cost in order.cautions:
            return True
        order.cautions = [*order.cautions, cost]
        order.stop(self.known, cost)
        return False
