"""What people do at a table besides moving: sit down, hand over, talk, give up.

docs/http.md says who may come to hold a seat, and which of its secrets he is told.
"""

import json
from http import HTTPStatus

from gunslick.core.bot_names import read_name
from gunslick.core.records import MAX_INCIDENTS
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Said
from gunslick.server.seating import (
    MOST_PLAYOUTS,
    SHARED_BY,
    Caller,
    Invitation,
    Person,
    Seat,
    Seating,
    digest_of,
    new_token,
)
from gunslick.server.table import GAME_OVER, Table

PLAYS_ON_FOR_THE_RESIGNED = "deputy"
MOST_HAND_OVERS = MAX_INCIDENTS // 2 - 100  # each may be undone, and the record must still open


def present(table: Table) -> set[str]:
    """The digests of those who have the table open."""
    return {digest for watcher in table.watchers for digest in watcher.digests}


def require(allowed: bool, caller: Caller, who: str) -> None:
    if not allowed:
        status = HTTPStatus.FORBIDDEN if caller.digest else HTTPStatus.UNAUTHORIZED
        raise Refused(status, f"Only {who} can do that")


async def arrive(table: Table, callers: list[Caller], address: str) -> None:
    """Somebody shows these tokens. A seat that was reopened is its player's again."""
    if any(caller.digest for caller in callers):
        table.address = address
    table.driver.visit()
    if any(caller.seat and table.seating.seats[caller.seat].reopened for caller in callers):
        async with table.reseating() as seating:
            for caller in callers:
                if caller.seat and caller.digest and seating.holder_of(caller.digest):
                    seat = seating.seats[caller.seat]
                    seat.open, seat.reopened = seat.awaits_a_guest, False


async def claim(table: Table, key: str, name: str | None, invitation: str | None) -> str:
    """Sit down in an open seat, or by invitation in a taken one. Returns the new token."""
    token, digest = new_token()
    async with table.reseating() as seating:
        seat, newcomer = seating.seat(key), Person(digest=digest, name=name)
        if invitation is not None:
            _accept(seat, newcomer, invitation)
        elif seat.open:
            seat.people, seat.bot, seat.invitation = [newcomer], None, None
            seat.orders, seat.automatic = {}, None
            seat.blind = key in table.adapter.secret_keepers(table.timeline.state)
        else:
            raise Refused(HTTPStatus.CONFLICT, "Somebody has this seat already")
        seat.open = seat.reopened = False
    return token


def _accept(seat: Seat, newcomer: Person, code: str) -> None:
    if not seat.invitation or seat.invitation.digest != digest_of(code):
        raise Refused(HTTPStatus.FORBIDDEN, "This invitation has been used or replaced")
    for person in seat.people:
        if person.digest == seat.invitation.replaces:
            newcomer.name = newcomer.name or person.name
    stay = [person for person in seat.people if person.digest != seat.invitation.replaces]
    seat.people, seat.invitation = [*stay, newcomer], None


async def invite(table: Table, caller: Caller, key: str, *, share: bool) -> str:
    """A code, good for once, that moves the caller's place to another device or shares it."""
    code, digest = new_token()
    async with table.reseating() as seating:
        seat = _own_seat(seating, caller, key)
        if share and len(seat.people) >= SHARED_BY:
            raise Refused(HTTPStatus.CONFLICT, f"A seat is shared by {SHARED_BY} people at most")
        seat.invitation = Invitation(digest=digest, replaces=None if share else caller.digest)
    return code


async def stand_in(table: Table, caller: Caller, key: str, bot: str | None) -> None:
    """Hand a person's seat to a bot or, with None, back to the person."""
    if bot is not None:
        bot = read_name(bot, table.timeline.game.bots, most=MOST_PLAYOUTS)
    async with table.reseating() as seating:
        seat = seating.seat(key)
        require(caller.host or caller.seat == key, caller, "the host or the seat's own player")
        _require_in_play(seat)
        if caller.host and bot:
            _require_absent(table, seat)
        if bot and sum(each.kind == "stand-in" for each in seating.incidents) >= MOST_HAND_OVERS:
            message = f"Seats have been handed to bots {MOST_HAND_OVERS} times, which is the limit"
            raise Refused(HTTPStatus.CONFLICT, message)
        seat.bot = bot
        if bot:  # he would come back to orders that were given in another game
            seat.orders = {}


async def reopen(table: Table, caller: Caller, key: str) -> None:
    """For a player who has lost his token: the next to claim the seat has it."""
    async with table.reseating() as seating:
        seat = seating.seat(key)
        require(caller.host, caller, "the host")
        _require_in_play(seat)
        _require_absent(table, seat)
        if key in table.adapter.secret_keepers(table.timeline.state):
            raise Refused(HTTPStatus.CONFLICT, "This seat has a man in hiding; give it to a bot")
        seat.open, seat.reopened = True, not seat.awaits_a_guest


async def resign(table: Table, caller: Caller, key: str) -> None:
    """The last side left wins. Until then a bot moves for those who gave up, but cannot win."""
    async with table.reseating() as seating:
        seat = _own_seat(seating, caller, key)
        _require_playing(table)
        seat.resigned, seat.bot = True, PLAYS_ON_FOR_THE_RESIGNED
        seat.open = seat.reopened = False


async def abandon(table: Table, caller: Caller) -> None:
    async with table.reseating() as seating:
        require(caller.host, caller, "the host")
        _require_playing(table)
        seating.closed = "abandoned"


async def say(table: Table, caller: Caller, text: str) -> None:
    require(caller.digest is not None, caller, "the host and the players")
    async with table.locked():
        limit = table.services.limits.remarks_per_table
        if len(table.remarks) >= limit:
            raise Refused(HTTPStatus.CONFLICT, f"The talk has reached its limit of {limit:,} lines")
        people = table.seating.seats[caller.seat].people if caller.seat else []
        name = next((person.name for person in people if person.digest == caller.digest), None)
        remark = Said(seat=caller.seat, name=name, text=text)
        await table.services.store.add_remark(table.number, len(table.remarks), json.dumps(remark))
        table.remarks.append(remark)
        table.wake_watchers()


def _own_seat(seating: Seating, caller: Caller, key: str) -> Seat:
    seat = seating.seat(key)
    require(seat.is_held_by([str(caller.digest)]), caller, "the seat's own player")
    return seat


def _require_playing(table: Table) -> None:
    if table.to_act is None:
        raise Refused(HTTPStatus.CONFLICT, GAME_OVER)


def _require_in_play(seat: Seat) -> None:
    if seat.resigned or not seat.people:
        why = "has resigned" if seat.resigned else "belongs to a bot"
        raise Refused(HTTPStatus.CONFLICT, f"This seat {why}")


def _require_absent(table: Table, seat: Seat) -> None:
    if seat.is_held_by(present(table)):
        raise Refused(HTTPStatus.CONFLICT, "This seat's player is at the table")
