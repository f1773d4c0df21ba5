"""The JSON that a table is sent about a showdown, for OpenAPI and the client's types.

Lengths are in inches.
"""

from typing import Annotated, Literal, NotRequired, Required

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from gunslick.core.game import Json
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.scenario.document import Ordinance
from gunslick.showdown.scenario.tuning import Gunfire, Rules, Weapon, Wounds

Point = TypeAliasType("Point", Annotated[list[float], Field(min_length=2, max_length=2)])
Segment = TypeAliasType("Segment", Annotated[list[float], Field(min_length=4, max_length=4)])
Decks = TypeAliasType("Decks", dict[str, dict[str, int]])  # for each gang, the count of each card


class Side(TypedDict):
    id: str
    name: str
    law: bool
    briefing: NotRequired[str]


class Summary(TypedDict):
    name: str
    story: str
    sides: list[Side]
    minutes: int
    board: "ShowdownBoard"
    view: "ShowdownView"
    scenes: NotRequired[int]  # of a campaign: the most that are played


class ShowdownOffer(TypedDict):
    bots: list[str]
    scenarios: dict[str, Summary]
    campaigns: dict[str, Summary]


class ShowdownScenario(Summary):
    document: Json
    notes: list[str]


class ShowdownCampaign(ShowdownScenario):
    pass


class Chapter(TypedDict):
    """A scene of a campaign that is over. Sides and men are given by name."""

    name: str
    table: str
    winner: str | None
    dead: list[str]
    arrested: list[str]


class Mustered(TypedDict):
    id: str
    name: str
    side: str
    new: bool
    wounds: int
    out: str | None


class Coming(TypedDict):
    name: str
    story: str
    sides: list[Side]
    men: list[Mustered]


class Epilogue(TypedDict):
    name: str
    epilogue: str


class ShowdownOutlook(TypedDict):
    name: str
    story: str
    chapters: list[Chapter]
    next: Coming | None
    ending: Epilogue | None


class Profile(TypedDict):
    name: str
    side: str
    lawman: bool
    cards: int
    weapon: str | None
    chambers: int
    weapons: list[str]
    skill: int
    nerve: int | None
    arrives: int
    zone: str | None
    hides: bool
    captive: bool


class Steed(TypedDict):
    pace: float
    cover: bool
    look: str


class Loot(TypedDict):
    name: str
    value: int
    heavy: bool


class Goal(TypedDict):
    """Of one side, with `what` and `who` spelt out. `text` speaks to it, and `task` of it."""

    side: str
    kind: str
    points: int
    zone: str | None
    wins: bool
    what: list[str]
    who: list[str]
    text: str
    task: str
    reward: str


class Area(TypedDict):
    id: str
    name: str
    outline: list[Point]
    look: str
    indoor: bool
    conceals: bool
    doors: list[Segment]
    windows: list[Segment]


class Polyline(TypedDict):
    kind: str
    points: list[Point]


class CastList(TypedDict):
    name: str
    rules: Rules
    sides: list[Side]
    men: dict[str, Profile]
    horses: dict[str, str]
    decks: Decks


class ShowdownBoard(CastList):
    format: int
    story: str
    table: Point
    gunfire: Gunfire
    wounds: Wounds
    weapons: dict[str, Weapon]
    ordinances: list[Ordinance]
    exit: str | None
    steeds: dict[str, Steed]
    loot: dict[str, Loot]
    goals: list[Goal]
    areas: list[Area]
    walls: list[Segment]
    lines: list[Polyline]
    picture: NotRequired[str]


class Condition(TypedDict):
    """He is `down` for so many of his cards."""

    side: str
    rounds: int
    wounds: int
    down: int
    dead: bool
    prone: bool | None
    deaf: bool


class Stowed(TypedDict):
    weapon: str
    rounds: int


class HeldAim(TypedDict):
    rounds: int
    target: str | None


class Man(Condition):
    """What this seat may not know is null."""

    at: Point | None
    horse: str | None
    drawn: bool | None
    hidden: bool
    warned: bool
    wanted: bool
    dander: bool
    out: str | None
    captive: bool
    awaited: bool
    enters_at: Point | None
    weapon: str | None
    stowed: list[Stowed]
    aim: HeldAim | None
    carries: str | None


class Horse(TypedDict):
    at: Point | None
    rider: str | None
    moved: bool


class Sack(TypedDict):
    at: Point
    on: str | None


class Piece(TypedDict):
    """Once it has left the table, it is `gone_with` a side."""

    at: Point | None
    on: str | None
    carrier: str | None
    gone_with: str | None
    brought: bool


class Shot(TypedDict):
    target: str
    percent: int


class TurnState(TypedDict):
    phase: Annotated[str, Field(json_schema_extra={"enum": [p.name.lower() for p in Phase]})]
    turn: str | None
    active: str | None
    bound: int
    bounds: int
    posse: bool
    deck: str | None
    card: str | None
    decks: Decks
    volley: Shot | None
    ending: str | None
    winners: list[str]
    points: dict[str, int]
    firer: str | None
    shaken: str | None


class ShowdownView(TurnState):
    """A `posse` ends the game after the last of the `bounds`. `deck` is the next to draw from."""

    men: dict[str, Man]
    horses: dict[str, Horse]
    sack: Sack | None
    exit: Point | None
    loot: dict[str, Piece]


class ShowdownEvent(TypedDict, total=False):
    """Beside `kind` and `text`, each kind has only some of the facts."""

    kind: Required[str]
    text: Required[str]
    man: str
    target: str | None
    named: str
    lawman: str
    horse: str
    deck: str
    card: str
    bound: int
    at: Point | None
    path: list[Point]
    gold: bool
    rounds: int
    percent: int
    roll: int
    die: int
    total: int
    cards: int
    heard: bool
    ordinance: str
    crime: str
    winner: str | None
    ending: str
    loot: str
    weapon: str
    zone: str
    side: str
    points: int
    goal: int
    nerve: int


class Deed(TypedDict):
    """Its `things` read `man:ID`, `horse:ID` or `loot:ID`. `cargo` is on a horse to be mounted."""

    move: str
    action: str
    named: str | None
    label: str
    caution: str | None
    things: list[str]
    cargo: list[str]


class Hindrance(TypedDict):
    """Why something cannot be done with a thing. `cure` is the action that would put it right."""

    thing: str
    text: str
    pressing: bool
    cure: str | None


class Gun(TypedDict):
    """A rival who could hit a man, and his best odds."""

    man: str
    percent: int


class Win(TypedDict):
    move: str
    label: str
    path: list[Point]


class ShowdownOrder(TypedDict):
    """`why` it has `stopped` is told while the card on which it did so lasts."""

    kind: Literal["go", "hold", "aim", "stay", "arrived"]
    doing: str
    to: Point | None
    drag: bool
    stopped: bool
    why: str | None


class Reach(TypedDict):
    man: str
    action: str
    reach: list[list[Point]]
    loot: str | None


class Volley(TypedDict):
    rounds: int
    terms: list[int]
    percent: int
    move: str | None


class Target(TypedDict):
    volleys: list[Volley]
    refusal: str | None
    caution: str | None


class Placing(TypedDict):
    """Any spot of the zone will do, and these are sure to."""

    man: str
    zone: str
    spots: list[Point]


class WayToAim(TypedDict):
    """At this man, or at anybody. There is a move for each number of rounds, from one up."""

    target: str | None
    moves: list[str]
    caution: str | None


class Destination(TypedDict):
    """`up_to` is for its route. With `dragging`, it is of use to a man who drags, too."""

    kind: Literal["loot", "horse", "man", "zone"]
    id: str
    label: str
    at: Point
    up_to: bool
    dragging: bool


class ShowdownPrompt(TypedDict):
    secret: bool
    hider: str | None
    hideouts: list[Point]
    actions: list[Deed]
    paths: list[Reach]
    targets: dict[str, Target]
    threats: dict[str, list[str]]
    placing: Placing | None
    aims: list[WayToAim]
    places: dict[str, list[Destination]]
    hindrances: dict[str, list[Hindrance]]
    guns: dict[str, list[Gun]]
    win: Win | None


class Journey(TypedDict):
    """Each card's move ends at one of the `stops`. `move` is the first, if it can be made now.

    Whether it `wins`, and the `guns` that would be on him, are said of the first.
    """

    action: str
    path: list[Point]
    stops: list[Point]
    inches: float
    cards: int
    move: str | None
    caution: str | None
    wins: bool
    guns: list[Gun]


class NoJourney(TypedDict):
    refusal: str


class Sight(TypedDict):
    outlines: list[list[Point]]
