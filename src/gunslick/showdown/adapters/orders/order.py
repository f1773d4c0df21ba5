"""An order as it is given, stored and told."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from gunslick.core.checking import Checked, KeyFault
from gunslick.core.errors import IllegalMove
from gunslick.core.game import Json
from gunslick.core.timeline import LONGEST_MOVE
from gunslick.core.wording import opening, quoted, within
from gunslick.showdown.adapters.aids.cautions import threats
from gunslick.showdown.inches import to_spot
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import State, Status, in_play
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario.cast import Cast, Roster
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import read_move, read_point, write_move

Spot = Annotated[list[Annotated[float, Field(ge=-1e6, le=1e6)]], Field(min_length=2, max_length=2)]
Thing = Annotated[str, StringConstraints(max_length=110, pattern="^(man|horse|loot|zone):.")]
Sentences = Annotated[str, StringConstraints(max_length=10_000)]

CARDS_A_BOUND = 100_000  # more than any decks hold
IDLING = {"hold": "holding", "aim": "keeping his aim", "stay": "staying put", "arrived": "arrived"}


class OrderWish(Checked):
    kind: Literal["go", "hold", "aim", "stay"]
    to: Spot | None = Field(None, description="For `go`")
    thing: Thing | None = Field(
        None,
        description="What is there: he follows a `man:ID`, `horse:ID` or `loot:ID` and stops in "
        "reach of it, and any part of a `zone:ID` will do",
    )
    onto: bool = Field(False, description="He goes right up to the thing")
    drag: bool = False
    move: str | None = Field(None, max_length=LONGEST_MOVE, description="For `aim`")
    caution: Sentences | None = Field(None, description="One that the player has accepted")
    stopped: bool = Field(False, description="It waits to be resumed")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.kind == "go") != (self.to is not None):
            raise KeyFault("to", "An order to go needs a spot, and no other takes one")
        if self.kind != "go" and (self.thing or self.drag):
            raise KeyFault("kind", "Only an order to go takes `thing` or `drag`")
        if (self.kind == "aim") != (self.move is not None):
            raise KeyFault("move", "An order to aim needs the move, and no other takes one")
        return self


class Order(BaseModel):
    """A rider who has `arrived` is not asked on Horse Cards, until his own card comes."""

    kind: Literal["go", "hold", "aim", "stay", "arrived"]
    to: list[float] | None = None
    thing: str | None = None
    onto: bool = False
    drag: bool = False
    move: str | None = None
    threats: list[str]  # those that the player knows of
    cautions: list[str]  # those that he has accepted
    ply: int  # when it was given
    stopped: bool = False
    why: str | None = None
    stopped_on: int = 0  # the card, as the reason is told only while that lasts

    def stop(self, known: State, why: str) -> None:
        self.stopped, self.why, self.stopped_on = True, why, _card_number(known)


def given(scenario: Scenario, known: State, man: int, wish: OrderWish, ply: int) -> Order:
    """Raises IllegalMove if it makes no sense."""
    cast, name = scenario.cast, opening(within(scenario.cast.men.names[man]))
    order = Order(
        **wish.model_dump(exclude={"caution"}),
        threats=threats(scenario, known, man),
        cautions=[wish.caution] if wish.caution else [],
        ply=ply,
    )
    if order.to:
        order.to = to_spot(read_point(scenario.town.ground, *order.to))
    if order.move is not None:
        aim = read_move(scenario, order.move.lower().split() or ["?"])
        if aim.action != Action.AIM:
            raise IllegalMove(f"{quoted(order.move)} is no aim")
        order.move = write_move(cast, aim)
    if known.men[man].at == NOWHERE:
        raise IllegalMove(f"{name} is not on the table, for all that you know")
    if is_spent(scenario, known, man, order):
        raise IllegalMove(f"{name} has no use for that order")
    return order


def goal_of(scenario: Scenario, known: State, order: Order) -> Point:
    """Where it is by now; NOWHERE if it has left the table."""
    kind, number = _thing(scenario, order)
    if kind == "man":
        there = in_play(known.men[number]) or known.men[number].status == Status.CAPTIVE
        return known.men[number].at if there else NOWHERE
    if kind == "loot":
        return known.loot[number].at if known.loot[number].gone_with == NONE else NOWHERE
    if kind == "horse":
        return known.horses[number].at
    return read_point(scenario.town.ground, *order.to) if order.to else NOWHERE


def stops_short(order: Order) -> bool:
    return order.thing is not None and not order.thing.startswith("zone:") and not order.onto


def is_spent(scenario: Scenario, known: State, man: int, order: Order) -> bool:
    me, (kind, zone) = known.men[man], _thing(scenario, order)
    if not in_play(me):
        return True
    if order.kind == "go":
        there = kind == "zone" and inside(scenario.town.ground, zone, me.at)
        return there or goal_of(scenario, known, order) == NOWHERE
    if order.kind == "arrived":
        return known.active == man
    return order.kind == "stay" and me.horse == NONE


def told(scenario: Scenario, known: State, man: int, order: Order) -> Json:
    fresh = order.stopped and order.stopped_on == _card_number(known)
    return {
        "kind": order.kind,
        "doing": IDLING.get(order.kind) or _going(scenario, known, man, order),
        "to": to_spot(goal_of(scenario, known, order)),
        "drag": order.drag,
        "stopped": order.stopped,
        "why": order.why if fresh else None,
    }


def _going(scenario: Scenario, known: State, man: int, order: Order) -> str:
    cast, (kind, number) = scenario.cast, _thing(scenario, order)
    place = within(_roster(cast, kind).names[number]) if kind else "his flag"
    if has_gold(scenario.town) and kind == "loot":
        place = "the gold"
    elif has_gold(scenario.town) and (kind, number) == ("zone", scenario.town.exit):
        place = "the way out"
    dragging = f"dragging {cast.sack if has_gold(scenario.town) else 'the loot'}"
    how = "riding" if known.men[man].horse != NONE else dragging if order.drag else "walking"
    return f"{how} to {place}"


def _thing(scenario: Scenario, order: Order) -> tuple[str, int]:
    if order.thing is None:
        return "", NONE
    kind, _, key = order.thing.partition(":")
    return kind, _roster(scenario.cast, kind).find(key)


def _roster(cast: Cast, kind: str) -> Roster:
    return {"man": cast.men, "horse": cast.horses, "loot": cast.loot, "zone": cast.zones}[kind]


def _card_number(known: State) -> int:
    return known.bound * CARDS_A_BOUND - sum(deck.size for deck in known.decks)
