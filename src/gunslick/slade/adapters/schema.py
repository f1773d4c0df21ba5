"""The JSON that a table is sent about a race, for OpenAPI and the client's types."""

from typing import Annotated, NotRequired, Required

from pydantic import Field
from typing_extensions import TypedDict

from gunslick.core.schema import FormField
from gunslick.slade.rules.state import Phase

Hole = int | str  # as its colour counts: 0 is Start, and "j1" the first of the jail


class SladeRules(TypedDict):
    track: int
    entrance: int
    marbles: int
    enter_on: list[int]
    must_enter: bool
    must_clear_start: bool
    jump_own: bool
    six_limit: int | None
    partner_safe: bool


class SladeOffer(TypedDict):
    bots: list[str]
    presets: dict[str, SladeRules]
    fields: dict[str, FormField]


class SladeBoard(SladeRules):
    colours: list[str]
    partners: bool
    opposite: dict[str, str]
    money: bool


class SladeView(TypedDict):
    """It is `turn`'s turn, and he moves the marbles of `moving`. Money is in dollars."""

    phase: Annotated[str, Field(json_schema_extra={"enum": [p.name.lower() for p in Phase]})]
    turn: str | None
    moving: str | None
    spin: int | None
    sixes: int
    marbles: dict[str, list[Hole]]
    waiting: dict[str, int]
    owes_turn: list[str]
    winners: list[str]
    purses: NotRequired[dict[str, int]]
    pot: NotRequired[int]
    aside: NotRequired[int]


_From = TypedDict("_From", {"from": NotRequired[Hole | None]})  # a keyword in Python


class SladeEvent(_From, total=False):
    """Beside `kind` and `text`, each kind has only some of the facts."""

    kind: Required[str]
    text: Required[str]
    seat: str
    seats: list[str]
    spin: int
    sixes: int
    owner: str
    path: list[Hole]
    victim: str
    hole: int
    dollars: int


class SladePrompt(TypedDict):
    """By move: what it would bring about, or why it cannot be made."""

    outcomes: dict[str, list[SladeEvent]]
    refusals: dict[str, str]
