"""Who sits where, and all else about a table that is not a move. It is stored as JSON."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Literal, Self

from pydantic import BaseModel

from gunslick.core.errors import BadOptions
from gunslick.core.game import Game
from gunslick.core.wording import unknown
from gunslick.server.refused import Refused

HUMAN = "human"  # the creator's own seat
GUEST = "guest"  # for the first who claims it
SHARED_BY = 2


def new_token() -> tuple[str, str]:
    """A token, and the digest that is all we keep of it."""
    token = secrets.token_urlsafe(24)
    return token, digest_of(token)


def digest_of(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Person(BaseModel):
    digest: str
    name: str | None = None


class Invitation(BaseModel):
    digest: str
    replaces: str | None  # the person who moves; None if the seat is to be shared


class Seat(BaseModel):
    people: list[Person] = []
    bot: str | None = None  # with people too, it stands in for them
    open: bool = False
    resigned: bool = False
    invitation: Invitation | None = None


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


class Seating(BaseModel):
    seats: dict[str, Seat]
    host: str
    real_dice: bool = False
    coach: Coaching = Coaching()
    take_backs: int = 0
    closed: Literal["resigned", "abandoned", "too-long"] | None = None
    score: dict[str, int] = {}  # games won before this one
    rematch: str | None = None

    @classmethod
    def arrange(
        cls, game: Game[Any], wishes: Mapping[str, str], names: Mapping[str, str | None]
    ) -> tuple[Self, str, dict[str, str]]:
        """The seating, the host's token, and a token for each seat that is not a bot's."""
        for seat in (*wishes, *names):
            if seat not in game.seats:
                raise BadOptions(f"seats: {unknown('seat', seat, game.seats)}")
        seats, tokens = {}, {}
        for seat in game.seats:
            wish = wishes.get(seat, HUMAN)
            if wish in game.bots:
                seats[seat] = Seat(bot=wish)
            elif wish in (HUMAN, GUEST):
                tokens[seat], digest = new_token()
                person = Person(digest=digest, name=names.get(seat))
                seats[seat] = Seat(people=[person], open=wish == GUEST)
            else:
                choices = (HUMAN, GUEST, *game.bots)
                raise BadOptions(f"seats.{seat}: {unknown('player', wish, choices)}")
        host_token, host = new_token()
        return cls(seats=seats, host=host), host_token, tokens

    @property
    def names(self) -> dict[str, str]:
        joined = {
            key: " & ".join(person.name for person in seat.people if person.name)
            for key, seat in self.seats.items()
        }
        return {key: name for key, name in joined.items() if name}

    def seat(self, key: str) -> Seat:
        if key not in self.seats:
            raise Refused(HTTPStatus.NOT_FOUND, unknown("seat", key, self.seats))
        return self.seats[key]

    def standing(self, game: Game[Any]) -> list[tuple[str, ...]]:
        """The teams in which somebody has not resigned."""
        return [team for team in game.teams if not all(self.seats[key].resigned for key in team)]

    def holder_of(self, digest: str) -> Caller | None:
        if digest == self.host:
            return Caller(None, True, digest)
        for key, seat in self.seats.items():
            for person in seat.people:
                if person.digest == digest:
                    return Caller(key, False, digest)
        return None

    def identify(self, token: str | None) -> Caller:
        caller = SPECTATOR if token is None else self.holder_of(digest_of(token))
        if caller is None:
            raise Refused(HTTPStatus.UNAUTHORIZED, "This token belongs to no seat at this table")
        return caller
