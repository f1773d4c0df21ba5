"""The JSON that the editor and the pad are sent, for OpenAPI and the client's types."""

from typing import Literal

from typing_extensions import TypedDict

from gunslick.core.game import Json
from gunslick.core.schema import FormField
from gunslick.showdown.adapters import schema as table
from gunslick.showdown.adapters.schema import Decks, Point
from gunslick.showdown.scenario.tuning import Gunfire, Rules, Weapon, Wounds


class Usual(TypedDict):
    rules: Rules
    gunfire: Gunfire
    wounds: Wounds


class ScenarioField(FormField, total=False):
    """With its default, the `most` items of a list, and the format that it came with."""

    usual: bool | float
    most: int
    since: int


class WorkshopOffer(TypedDict):
    """The `usual` numbers hold where a scenario gives none. `fields` go by table, then by key."""

    towns: dict[str, str]
    blank: Json
    usual: Usual
    most_gangs: int
    fields: dict[str, dict[str, ScenarioField]]
    goal_keys: dict[str, list[str]]


class OpenedDraft(TypedDict):
    document: Json
    commented: str | None
    notes: list[str]


class ImportedMap(TypedDict):
    document: Json
    notes: list[str]
    readings: dict[str, str]


class Finding(TypedDict):
    text: str
    path: list[str | int]
    at: Point | None


class Inspection(TypedDict):
    problems: list[Finding]
    warnings: list[Finding]
    unlisted: int
    decks: Decks | None


class Share(TypedDict):
    id: str
    name: str
    value: float
    low: float
    high: float


class Verdict(TypedDict):
    grade: str
    headline: str
    remarks: list[str]


class Heat(TypedDict):
    cell: float
    falls: list[list[int]]


class Measure(TypedDict):
    id: str
    name: str
    value: float | None
    text: str


class Balance(TypedDict):
    games: int
    wins: list[Share]
    endings: list[Share]
    verdict: Verdict
    heat: Heat
    liveliness: list[Measure]


class Way(TypedDict):
    """A style or a dull plan in one seat, among deputies. Its `gain` is over a deputy there."""

    side: str
    way: str
    wins: float
    gain: float
    margin: float


class CardChange(TypedDict):
    path: list[str | int]
    name: str
    before: int
    after: int


class CardOffer(TypedDict):
    between: Literal["deputies", "marshals"]
    text: str
    changes: list[CardChange]


class StudyNews(TypedDict, total=False):
    """One line of the answer. A `detail` says why the study has failed."""

    cautions: list[str]
    compiling: bool
    balance: Balance
    # Of a thorough study.
    stage: str
    ways: list[Way]
    marshals: Balance
    remarks: list[str]
    offers: list[CardOffer]
    finished: bool
    detail: str


class PadBoard(table.CastList):
    format: int
    weapons: dict[str, Weapon]
    steeds: dict[str, table.Steed]
    loot: dict[str, table.Loot]
    goals: list[table.Goal]
    zones: dict[str, str]


class PadMan(table.Condition):
    """`coach` is the horse that gives cover on which he was last known to be."""

    out: str | None
    captive: bool
    awaited: bool
    weapon: str | None
    stowed: list[table.Stowed]
    aim: table.HeldAim | None
    coach: str | None


class PadView(table.TurnState):
    men: dict[str, PadMan]
    loot: dict[str, table.Piece]
    gold_moved: bool


class PadDeed(TypedDict):
    action: str
    man: str | None
    holstered: bool


class PadDispute(TypedDict):
    zone: str
    sides: list[str]


class PadChoices(TypedDict):
    chance: list[str]
    deeds: list[str]
    labels: dict[str, str]
    targets: list[str]
    untapped: list[str]
    notes: list[str]
    named: dict[str, PadDeed]
    rounds: int
    aims: list[str | None]
    exits: list[str]
    luggage: list[str]
    snaps: dict[str, list[str]]
    brings: dict[str, dict[str, list[str]]]
    stage: Literal["free", "moved", "under fire"]
    witnesses: list[str]
    holding: PadDispute | None
    draws_on: bool


class PadOdds(TypedDict):
    rounds: int
    percent: int
    allowed: bool
    terms: dict[str, int]
    refusal: str | None


class Tally(TypedDict):
    """The `scenario` comes without its town."""

    scenario: Json
    entries: list[str]
    board: PadBoard
    view: PadView
    choices: PadChoices
    events: list[table.ShowdownEvent]
    odds: list[PadOdds]
