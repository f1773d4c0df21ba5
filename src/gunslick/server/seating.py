"""Who sits where, and all else about a table that is not a move. It is stored as JSON."""

import hashlib
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, Field

from gunslick.core.bot_names import read_name, split_name
from gunslick.core.errors import BadOptions, reported_as
from gunslick.core.game import Game, Json
from gunslick.core.incidents import BREAKS_OFF, Closure, Incident, resigned, stood_in_for
from gunslick.core.names import legible
from gunslick.core.wording import unknown
from gunslick.server.refused import Refused

HUMAN = "human"  # the creator's own seat
GUEST = "guest"  # for the first who claims it
UNDERSTUDY = "deputy"
SHARED_BY = 2
MOST_PLAYOUTS = 7_000  # of a marshal, who is also held to his usual number in a heavy town
TAKE_BACKS_TOLD = 50  # the log forgets earlier ones


def new_token() -> tuple[str, str]:
    """A token, and the digest that is all we keep of it."""
    token = secrets.token_urlsafe(24)
    return token, digest_of(token)


def digest_of(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Person(BaseModel):
    digest: str
    # Earlier releases stored names that cannot be seen.
    name: Annotated[str | None, AfterValidator(lambda name: legible(name or "") or None)] = None


class Invitation(BaseModel):
    digest: str
    replaces: str | None  # the person who moves; None if the seat is to be shared


class Automatic(BaseModel):
    """Which of a person's moves the server makes for him."""

    throws: bool = False
    forced: bool = False
    passes: bool = False


class Seat(BaseModel):
    people: list[Person] = []
    bot: str | None = None  # with people too, it stands in for them
    own: str | None = None  # the operator's bot that plays in its place: see own_bots.py
    open: bool = False
    reopened: bool = False  # it is open only until its player comes back
    # Its holder may be a rival, so he is told none of the secrets that it has so far.
    blind: bool = False
    resigned: bool = False
    invitation: Invitation | None = None  # as the first release kept its only one
    invitations: list[Invitation] = []
    orders: dict[str, Json] = {}  # standing ones, by man
    automatic: Automatic | None = None

    def is_held_by(self, digests: Collection[str]) -> bool:
        return any(person.digest in digests for person in self.people)

    @property
    def bot_name(self) -> str | None:
        return self.own or self.bot

    @property
    def asks_for_anything(self) -> bool:
        return bool(self.orders or self.automatic)

    @property
    def awaits_a_guest(self) -> bool:
        return self.open and not self.reopened

    @property
    def has_a_stand_in(self) -> bool:
        return bool(self.people and self.bot)


@dataclass(frozen=True)
class Caller:
    """Whose token came with a request."""

    seat: str | None = None
    host: bool = False
    digest: str | None = None


SPECTATOR = Caller()


class Coaching(BaseModel):
    """What the host lets the coach tell during the game."""

    hints: bool = True
    chances: bool = True


class Billing(BaseModel):
    """Of a campaign's table."""

    name: str
    scene: int  # how many have been played, with this one


class Seating(BaseModel):
    seats: dict[str, Seat]
    host: str
    real_dice: bool = False
    coach: Coaching = Coaching()
    take_backs: int = 0
    closed: Closure | None = None
    incidents: list[Incident] = []
    score: dict[str, int] = {}  # games won before this one
    rematch: str | None = None  # in a campaign, the next scene's table
    campaign: Billing | None = None
    bench: dict[str, Seat] = {}  # a campaign's sides that are not in this scene
    lesson: str | None = None
    turn_seconds: float | None = None
    hinted: bool = False  # the coach has told a player something during the game
    played_on: bool = False  # from a record or a position
    # Marshals draw their plans and hideouts with it, so nobody is ever told it.
    seed: int = Field(default_factory=lambda: secrets.randbits(63))

    @classmethod
    def arrange(
        cls,
        game: Game[Any],
        sides: Sequence[str],
        wishes: Mapping[str, str],
        names: Mapping[str, str | None],
        own_bots: Collection[str] = (),
    ) -> tuple[Self, str, dict[str, str]]:
        """The seating, the host's token, and a token for each seat that is not a bot's."""
        for seat in (*wishes, *names):
            if seat not in sides:
                raise BadOptions(f"seats: {unknown('seat', seat, sides)}")
        seats, tokens = {}, {}
        for seat in sides:
            wish = wishes.get(seat, HUMAN)
            with reported_as(BadOptions, f"seats.{seat}"):
                wish = read_name(
                    wish, (HUMAN, GUEST, *game.bots, *own_bots), "player", MOST_PLAYOUTS
                )
            if wish in (HUMAN, GUEST):
                tokens[seat], digest = new_token()
                person = Person(digest=digest, name=names.get(seat))
                seats[seat] = Seat(people=[person], open=wish == GUEST)
            elif wish in own_bots:
                seats[seat] = Seat(bot=UNDERSTUDY, own=wish)
            else:
                seats[seat] = Seat(bot=wish)
        host_token, host = new_token()
        seating = cls(seats=seats, host=host)
        seating.field(game.seats)
        return seating, host_token, tokens

    def field(self, playing: Sequence[str]) -> None:
        """These sides play, and any others wait on the bench."""
        self.bench = self.bench | self.seats
        self.seats = {key: self.bench.pop(key) for key in playing}

    @property
    def names(self) -> dict[str, str]:
        joined = {
            key: " & ".join(person.name for person in seat.people if person.name)
            for key, seat in self.seats.items()
        }
        return {key: name for key, name in joined.items() if name}

    @property
    def only_stand_ins_play(self) -> bool:
        seats = self.seats.values()
        # A guest who never came has left nothing that a bot could spoil.
        left = (seat.people and not seat.resigned and not seat.awaits_a_guest for seat in seats)
        return all(seat.bot for seat in seats) and any(left)

    def note_changes(self, ply: int, *, playing: bool) -> None:
        """Add an incident for all that the incidents so far do not account for."""
        gone, stood_in = resigned(self.incidents), stood_in_for(self.incidents, ply)
        for key, seat in self.seats.items():
            seat.blind |= seat.awaits_a_guest and bool(seat.bot)  # its token is the creator's
            if seat.resigned:
                self.incidents += [] if key in gone else [Incident(ply, "resigned", key)]
            elif playing and not self.closed and (key in stood_in) != seat.has_a_stand_in:
                self.incidents.append(Incident(ply, "stand-in" if seat.bot else "returned", key))
        if self.closed in BREAKS_OFF and all(each.kind != self.closed for each in self.incidents):
            self.incidents.append(Incident(ply, self.closed))

    def after_a_take_back(self, seat: str, ply: int) -> Self:
        earlier = [replace(each, ply=min(each.ply, ply)) for each in self.incidents]
        if len(told := [each for each in earlier if each.kind == "took-back"]) >= TAKE_BACKS_TOLD:
            earlier.remove(told[0])
        incidents = [*earlier, Incident(ply, "took-back", seat)]
        after = self.model_copy(update={"incidents": incidents}, deep=True)
        after.take_backs += 1
        orders = self.seats[seat].orders.items()
        after.seats[seat].orders = {man: order for man, order in orders if order["ply"] < ply}
        return after

    def took_back_to(self, seat: str, ply: int) -> bool:
        """If so he means to choose again, and nothing is done for him unasked."""
        return Incident(ply, "took-back", seat) in self.incidents

    def restore(self, game: Game[Any], ply: int, *, playing: bool) -> None:
        """Check one that was stored, and add what the first release did not keep."""
        if tuple(self.seats) != game.seats:
            raise ValueError("its seats are not those of its game")
        if any(s.bot and split_name(s.bot).kind not in game.bots for s in self.seats.values()):
            raise ValueError("it has a bot that we do not know")
        for seat in self.seats.values():
            if seat.invitation:
                seat.invitations, seat.invitation = [seat.invitation], None
            # It may have been a guest's, but a player must not be blinded to his own man.
            if "reopened" not in seat.model_fields_set:
                seat.reopened = seat.open and seat.has_a_stand_in
        self.note_changes(ply, playing=playing)

    def seat(self, key: str) -> Seat:
        if key not in self.seats:
            raise Refused(HTTPStatus.NOT_FOUND, unknown("seat", key, self.seats))
        return self.seats[key]

    def holder_of(self, digest: str) -> Caller | None:
        if digest == self.host:
            return Caller(None, True, digest)
        for key, seat in self.seats.items():
            for person in seat.people:
                if person.digest == digest:
                    return Caller(key, False, digest)
        return None
