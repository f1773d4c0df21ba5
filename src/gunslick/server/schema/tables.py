"""What is sent about games and tables, by the routes and on the socket."""

from typing import Annotated, Any, Literal, NotRequired, Union

from pydantic import Field, GetPydanticSchema
from typing_extensions import TypedDict

from gunslick import catalog
from gunslick.core import incidents
from gunslick.core.game import Json
from gunslick.core.records import Record


def of_games(part: str, *games: str) -> GetPydanticSchema:
    """Describes a dict by each game's own type: for "View", SladeView or ShowdownView."""
    either: Any = Union[*(catalog.json_type(game, part) for game in games or catalog.GAMES)]
    return GetPydanticSchema(lambda _dict, handler: handler.generate_schema(either))


View = Annotated[Json, of_games("View")]
Event = Annotated[Json, of_games("Event")]
Outlook = Annotated[Json, of_games("Outlook", "showdown")]


class Problem(TypedDict):
    """The cause, in a player's words. `labelled` has a form's labels in place of keys."""

    detail: str
    labelled: NotRequired[str]


class Health(TypedDict):
    tables: int
    tables_in_memory: int
    sockets: int


class Games(TypedDict):
    slade: Annotated[Json, of_games("Offer", "slade")]
    showdown: Annotated[Json, of_games("Offer", "showdown")]
    address: str | None


class QrCode(TypedDict):
    rows: list[list[int]]


class Rematch(TypedDict):
    id: str


class Created(TypedDict):
    id: str
    tokens: Annotated[dict[str, str], Field(description="For each seat that is not a bot's")]
    host_token: str


class Claimed(TypedDict):
    token: str


class Invitation(TypedDict):
    invitation: str


class Invited(TypedDict):
    share: bool
    name: str | None


class Said(TypedDict):
    seat: str | None
    name: str | None
    text: str


class Talk(TypedDict):
    remarks: list[Said]


class Person(TypedDict):
    name: str | None
    present: bool


class Seat(TypedDict):
    """A `bot` stands in for any `people`. If it is `blind`, a deputy plays its hidden man."""

    people: list[Person]
    bot: str | None
    open: bool
    resigned: bool
    blind: bool


class Billing(TypedDict):
    """`scene` counts from 1."""

    name: str
    scene: int


class Company(TypedDict):
    """While the marshal is `warming_up`, a deputy moves for him. `score` counts earlier games."""

    seats: dict[str, Seat]
    spectators: int
    real_dice: bool
    coach: dict[Literal["hints", "chances"], bool]
    warming_up: bool
    score: dict[str, int]
    rematch: str | None
    campaign: NotRequired[Billing]
    lesson: NotRequired[str]
    host_away: NotRequired[bool]
    turn_seconds: NotRequired[float]


class Progress(TypedDict):
    version: int
    ply: int
    take_backs: int
    to_act: Annotated[str | None, Field(description='A seat, "chance", or null once it is over')]
    winners: list[str]
    closed: incidents.Closure | None
    may_take_back: str | None
    seconds_left: NotRequired[float]


class Status(Progress, Company):
    id: str
    game: str
    seat: str | None
    view: View
    legal: Annotated[list[str], Field(description="Empty unless the token's seat is to act")]


class Incident(TypedDict):
    kind: incidents.Kind
    seat: str | None
    text: str


class Frame(TypedDict):
    """What happened at a ply, and the view after it."""

    events: list[Event | Incident]
    view: View


class History(TypedDict):
    since: int
    take_backs: int
    frames: list[Frame]


class Setting(TypedDict):
    game: str
    seats: list[str]
    board: Annotated[Json, of_games("Board")]


class Replay(Setting):
    record: Record
    frames: list[Frame]
    winners: list[str]
    closed: incidents.Closure | None
    notes: list[str]


class Prompted(TypedDict):
    version: int
    view: View
    prompt: Annotated[Json, of_games("Prompt")] | None


class Tried(TypedDict):
    refusal: str | None


class Automatic(TypedDict):
    throws: bool
    forced: bool
    passes: bool


class Standing(TypedDict):
    """`orders` are by man. `automatic` is null until it has been chosen."""

    orders: dict[str, Annotated[Json, of_games("Order", "showdown")]]
    automatic: Automatic | None


class CarriedOn(Standing):
    moved: bool


class LessonBill(TypedDict):
    name: str
    game: str
    title: str
    about: str


class Course(TypedDict):
    lessons: list[LessonBill]


class Teaching(LessonBill):
    """The learner is to `tap` a thing, or `press` these buttons, and so bring about the `event`."""

    made: int | None
    steps: int
    say: str | None
    press: list[str]
    tap: str | None
    event: Event | None
    next: LessonBill | None


class NewRemarks(TypedDict):
    since: int
    said: list[Said]


class Changes(TypedDict, total=False):
    company: Company
    yours: list[str]
    host: bool
    remarks: NewRemarks
    standing: dict[str, Standing]
    stored: int
    since: int
    frames: list[Frame]


class Update(Changes, Progress):
    """The optional fields come when they have changed. `stored` is the version of your move."""

    type: Literal["update"]
    legal: list[str]


class SocketError(TypedDict):
    type: Literal["error"]
    status: int
    detail: str


class Pong(TypedDict):
    type: Literal["pong"]
