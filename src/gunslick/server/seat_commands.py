"""What people do at a table besides moving: hand over, talk, give up."""

import json
from http import HTTPStatus

from gunslick.core.bot_names import read_name
from gunslick.core.records import MAX_INCIDENTS
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Said
from gunslick.server.seating import MOST_PLAYOUTS, Caller, Seat, Seating
from gunslick.server.table import GAME_OVER, Table

PLAYS_ON_FOR_THE_RESIGNED = "deputy"
MOST_HAND_OVERS = MAX_INCIDENTS // 2 - 100  # each may be undone, and the record must still open


def require(allowed: bool, caller: Caller, who: str) -> None:
    if not allowed:
        status = HTTPStatus.FORBIDDEN if caller.digest else HTTPStatus.UNAUTHORIZED
        raise Refused(status, f"Only {who} can do that")


def presides(table: Table, caller: Caller) -> bool:
    """The host does, and while he is away so does anybody who is still playing."""
    playing = caller.seat is not None and not table.seating.seats[caller.seat].resigned
    return caller.host or (playing and table.host_is_away)


async def arrive(table: Table, callers: list[Caller], address: str) -> None:
    """Somebody shows these tokens. A seat that was reopened is its player's again."""
    if any(caller.digest for caller in callers):
        table.address = address
        table.note_a_visit(callers)
    table.driver.visit()
    if any(caller.seat and table.seating.seats[caller.seat].reopened for caller in callers):
        async with table.reseating() as seating:
            for caller in callers:
                if caller.seat and caller.digest and seating.holder_of(caller.digest):
                    seat = seating.seats[caller.seat]
                    seat.open, seat.reopened = seat.awaits_a_guest, False


async def stand_in(table: Table, caller: Caller, key: str, bot: str | None) -> None:
    """Hand a person's seat to a bot or, with None, back to the person."""
    if bot is not None:
        bot = read_name(bot, table.timeline.game.bots, most=MOST_PLAYOUTS)
    async with table.reseating() as seating:
        seat = seating.seat(key)
        own = caller.seat == key
        require(own or presides(table, caller), caller, "the host or the seat's own player")
        _require_in_play(seat)
        if bot and not own:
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
        require(presides(table, caller), caller, "the host")
        _require_in_play(seat)
        _require_absent(table, seat)
        if key in table.adapter.secret_keepers(table.timeline.state):
            raise Refused(HTTPStatus.CONFLICT, "This seat has a man in hiding; give it to a bot")
        seat.open, seat.reopened = True, not seat.awaits_a_guest


async def resign(table: Table, caller: Caller, key: str) -> None:
    """The last side left wins. Until then a bot moves for those who gave up, but cannot win."""
    async with table.reseating() as seating:
        seat = own_seat(seating, caller, key)
        _require_playing(table)
        seat.resigned, seat.bot = True, PLAYS_ON_FOR_THE_RESIGNED
        seat.open = seat.reopened = False


async def abandon(table: Table, caller: Caller) -> None:
    async with table.reseating() as seating:
        require(presides(table, caller), caller, "the host")
        _require_playing(table)
        seating.closed = "abandoned"


async def say(table: Table, caller: Caller, text: str) -> None:
    require(caller.digest is not None, caller, "the host and the players")
    async with table.locked():
        limit = table.services.limits.remarks_per_table
        if len(table.remarks) >= limit:
            raise Refused(HTTPStatus.CONFLICT, f"The talk has reached its limit of {limit:,} lines")
        table.services.check_the_quota(table.services.store.maker_of(table.number))
        people = table.seating.seats[caller.seat].people if caller.seat else []
        name = next((person.name for person in people if person.digest == caller.digest), None)
        remark = Said(seat=caller.seat, name=name, text=text)
        await table.services.store.add_remark(table.number, len(table.remarks), json.dumps(remark))
        table.remarks.append(remark)
        table.wake_watchers()


def own_seat(seating: Seating, caller: Caller, key: str) -> Seat:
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
    if seat.is_held_by(table.present):
        raise Refused(HTTPStatus.CONFLICT, "This seat's player is at the table")
