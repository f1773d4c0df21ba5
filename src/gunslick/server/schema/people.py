"""What is sent about people, their games and the club. Times are seconds since 1970."""

from typing_extensions import TypedDict

from gunslick.server.schema.tables import Billing, Seat


class Device(TypedDict):
    number: int
    label: str
    added: float
    this: bool
    pushed: bool


class Member(TypedDict):
    """`channel` is whether he wants notices on the operator's channel; null if he has none."""

    number: int
    name: str | None
    channel: bool | None
    devices: list[Device]


class Me(TypedDict):
    person: Member | None


class Adopted(TypedDict):
    foreign: list[str]


class DeviceLink(TypedDict):
    link: str
    seconds: float


class Prospects(TypedDict):
    """`games_brought` are this device's own, which would become that person's."""

    name: str | None
    games_brought: int
    yours: bool


class PushKey(TypedDict):
    key: str


class Mine(TypedDict):
    """`seen_ply` is how far the game had come when he was last at the table."""

    seats: list[str]
    host: bool
    seen_ply: int | None


class MyGame(TypedDict):
    """`title` is null for a table that cannot be read."""

    id: str
    game: str | None
    title: str | None
    seats: dict[str, Seat]
    mine: list[str]
    my_turn: bool
    winners: list[str]
    campaign: Billing | None
    rematch: str | None
    moved: float
    seconds_left: float | None


class MyGames(TypedDict):
    """`older` is the `before` that gives the next page of finished games."""

    unfinished: list[MyGame]
    finished: list[MyGame]
    older: float | None


class Ranked(TypedDict):
    person: int
    name: str | None
    rating: int
    games: int
    wins: int
    purse: int


class Meeting(TypedDict):
    game: str
    rival: int
    name: str | None
    games: int
    wins: int
    losses: int


class Standings(TypedDict):
    me: int
    standings: dict[str, list[Ranked]]


class HeadToHead(TypedDict):
    meetings: list[Meeting]


class Played(TypedDict):
    title: str
    names: list[str]
    bot: str | None
    won: bool
    winnings: int


class PastGame(TypedDict):
    """The `table` is told only to those who played at it."""

    number: int
    game: str
    title: str
    finished: float
    marks: list[str]
    rated: bool
    seats: list[Played]
    kept: bool
    table: str | None


class PastGames(TypedDict):
    games: list[PastGame]
    older: int | None
