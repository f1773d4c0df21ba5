"""What clients send."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Base64Bytes, Field, StringConstraints, model_validator

from gunslick.core.checking import Checked, Folded, KeyFault, Numeric, Whole, printable
from gunslick.core.names import is_visible, legible, without_turns
from gunslick.core.timeline import LONGEST_MOVE
from gunslick.server.limits import LONGEST_NAME, LONGEST_REMARK, LONGEST_TURN_SECONDS
from gunslick.server.seating import Coaching

Word = Annotated[str, StringConstraints(max_length=100), Folded]
Token = Annotated[str, StringConstraints(max_length=100)]
FileName = Annotated[str, StringConstraints(max_length=255), AfterValidator(printable)]
Count = Annotated[Whole, Field(ge=0, le=10**9)]
Ply = Annotated[int, Field(ge=0, le=10**9)]  # in a query
# A blank name is no name, and never a sign that a seat is free.
Nickname = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME),
    AfterValidator(lambda name: legible(printable(name)) or None),
]
# A file comes as it was saved, as the whole body.
TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class CoachingWish(Checked):
    hints: bool | None = Field(None, description="Whether players may ask for hints")
    chances: bool | None = Field(None, description="Whether anybody may see the winning chances")

    def applied_to(self, coaching: Coaching) -> Coaching:
        return coaching.model_copy(update=self.model_dump(exclude_none=True))


class NewTable(Checked):
    game: Word = Field(examples=["slade"])
    options: dict[str, Any] = Field({}, examples=[{"players": 2}])
    seats: dict[Word, Word] = Field(
        {},
        max_length=16,
        description='For each seat: "human" (the default), "guest", or the name of a bot',
        examples=[{"red": "human", "green": "deputy"}],
    )
    names: dict[Word, Nickname] = Field({}, max_length=16, examples=[{"red": "Ann"}])
    real_dice: bool = Field(False, description="People type in the spins, cards and rolls")
    coach: CoachingWish = Field(
        CoachingWish(hints=None, chances=None), description="All is allowed unless it is forbidden"
    )
    turn_seconds: Annotated[float, Numeric, Field(gt=0, le=LONGEST_TURN_SECONDS)] | None = Field(
        None, description="The time for each decision, after which a deputy makes it"
    )
    moves: list[Any] = Field([], description="Moves already made, to play on from a record")
    campaign: Any = Field(None, description="Showdown, instead of `options`: a campaign to begin")

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.campaign is not None and (self.game != "showdown" or self.options):
            raise KeyFault("campaign", 'It takes the game "showdown", and no `options`')
        if self.turn_seconds and self.real_dice:
            raise KeyFault("turn_seconds", "A deputy cannot throw real dice, so they take no clock")
        return self


class Files(Checked):
    files: dict[FileName, Base64Bytes] = Field(
        min_length=1, max_length=100, description="By name, each as it was saved, in base 64"
    )


class AtVersion(Checked):
    version: Count = Field(description="The version of the table that the sender has seen")


class Lingering(AtVersion):
    linger: float = Field(
        0, ge=0, le=5, description="Seconds for which chance and the bots wait for a take-back"
    )


class Trial(Checked):
    move: str = Field(max_length=LONGEST_MOVE, examples=["spin"])


class Move(Trial, Lingering):
    pass


class AutomaticWish(Checked):
    throws: bool = Field(False, description="Slade's spins")
    forced: bool = Field(False, description="Any move that is the only one")
    passes: bool = Field(False, description="`pass` or `done`, when it is the only move")


class Claim(Checked):
    name: Nickname | None = None
    invitation: Token | None = None


class Invite(Checked):
    share: bool = Field(False, description="Add a second person, rather than move the first")


class InvitationCode(Checked):
    invitation: Token


class NewDevice(Checked):
    label: Nickname | None = Field(None, description="What its person will know it by")


class Amendment(Checked):
    name: Nickname | None = None
    channel: bool | None = Field(None, description="Whether he wants notices on his channel")


class Tokens(Checked):
    tokens: list[Token] = Field(max_length=200)


class LinkCode(Checked):
    link: Token


class StandIn(Checked):
    bot: Word | None = Field(description="A bot's name, or null to give the seat back")


def _readable(text: str) -> str:
    if not is_visible(text):
        raise ValueError("This would show as nothing")
    return without_turns(printable(text))


class Remark(Checked):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_REMARK),
        AfterValidator(_readable),
    ]


class Route(Checked):
    man: Word
    to: Annotated[list[Annotated[float, Field(ge=-1e6, le=1e6)]], Field(min_length=2, max_length=2)]
    drag: bool = False
    up_to: bool = Field(False, description="Stop in reach of the spot, not on it")


class Link(Checked):
    text: Annotated[str, StringConstraints(max_length=500), AfterValidator(printable)]


class Hello(Checked):
    tokens: list[Token] = Field([], max_length=16)


class SocketMove(Move):
    type: Literal["move"]
    seat: Word | None = None
