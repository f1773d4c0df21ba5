"""Coming to hold a seat: an open one, or a taken one by invitation.

docs/http.md says who may, and which of its secrets he is told.
"""

from contextlib import suppress
from functools import partial
from http import HTTPStatus

from gunslick.server.lobby import Lobby
from gunslick.server.refused import Refused
from gunslick.server.seat_commands import own_seat
from gunslick.server.seating import (
    SHARED_BY,
    Caller,
    Invitation,
    Person,
    Seat,
    digest_of,
    new_token,
)
from gunslick.server.store import people, places
from gunslick.server.store.people import Device
from gunslick.server.table import Table

MOST_INVITATIONS = 8


async def claim(
    lobby: Lobby, table: Table, key: str, wish: tuple[str | None, str | None], me: Device | None
) -> str | None:
    """Takes a name and an invitation. Returns the new token; None if the seat is his already."""
    (name, invitation), (token, digest), store = wish, new_token(), table.services.store
    async with table.reseating() as seating:
        seat, newcomer = seating.seat(key), Person(digest=digest, name=name)
        his = places.of_a_person(store.reader, table.number, me.person) if me else []
        if not seat.awaits_a_guest and seat.is_held_by([place.digest for place in his]):
            return None  # as when the answer to his claim was lost
        before = list(seat.people)
        if invitation is not None:
            _accept(seat, newcomer, invitation_to(seat, invitation))
        elif seat.open:
            seat.people, seat.bot, seat.invitations = [newcomer], None, []
            seat.orders, seat.automatic = {}, None
            seat.blind = key in table.adapter.secret_keepers(table.timeline.state)
        else:
            raise Refused(HTTPStatus.CONFLICT, "Somebody has this seat already")
        seat.open = seat.reopened = False
        if me:
            await store.run(partial(people.hold, me=me, digests=[digest], name=newcomer.name))
    with suppress(Refused):  # the next table is deleted, or cannot be written to
        await _follow_into_the_rematch(lobby, table, key, before)
    return token


async def _follow_into_the_rematch(
    lobby: Lobby, table: Table, key: str, before: list[Person]
) -> None:
    """If its seat is still as this one was, and keeps no secret from a stranger."""
    if not table.seating.rematch or key not in table.seating.seats:
        return
    now, sequel = table.seating.seats[key], await lobby.find(table.seating.rematch, table.address)
    async with sequel.reseating() as seating:
        seat = (seating.seats | seating.bench).get(key)
        if not seat or seat.people != before:
            return
        stranger = seat.open and key in sequel.adapter.secret_keepers(sequel.timeline.state)
        seat.people, seat.invitations, seat.blind = now.people, [], seat.blind or stranger
        seat.bot, seat.open, seat.reopened = None if seat.open else seat.bot, False, False
    await _follow_into_the_rematch(lobby, sequel, key, before)


def invitation_to(seat: Seat, code: str) -> Invitation:
    for invitation in seat.invitations:
        if invitation.digest == digest_of(code):
            return invitation
    raise Refused(HTTPStatus.FORBIDDEN, "This invitation has been used or replaced")


def name_moving(seat: Seat, invitation: Invitation) -> str | None:
    return next((each.name for each in seat.people if each.digest == invitation.replaces), None)


def _accept(seat: Seat, newcomer: Person, used: Invitation) -> None:
    newcomer.name = newcomer.name or name_moving(seat, used)
    seat.people = [*(each for each in seat.people if each.digest != used.replaces), newcomer]
    # Those to the same place are of no more use, nor is one to share what is full or not his.
    seat.invitations = [
        other for other in seat.invitations if other.replaces not in (used.replaces, None)
    ]


async def invite(table: Table, caller: Caller, key: str, *, share: bool) -> str:
    """A code, good for once, that hands the caller's place over or shares it."""
    code, digest = new_token()
    async with table.reseating() as seating:
        seat = own_seat(seating, caller, key)
        if share and len(seat.people) >= SHARED_BY:
            raise Refused(HTTPStatus.CONFLICT, f"A seat is shared by {SHARED_BY} people at most")
        invitation = Invitation(digest=digest, replaces=None if share else caller.digest)
        seat.invitations = [*seat.invitations, invitation][-MOST_INVITATIONS:]
    return code
