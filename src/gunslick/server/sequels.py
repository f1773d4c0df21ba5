"""The table that follows a finished one: a rematch, or a campaign's next scene."""

from collections.abc import Sequence
from http import HTTPStatus

from gunslick.server.jobs import campaigns
from gunslick.server.jobs import tables as jobs
from gunslick.server.lobby import Lobby
from gunslick.server.refused import Refused
from gunslick.server.seat_commands import require
from gunslick.server.seating import Billing, Caller, Seat, Seating
from gunslick.server.table import Table


async def rematch(lobby: Lobby, table: Table, caller: Caller) -> str:
    """The same people, with the same tokens, at a new table. Asking again finds the same one."""
    async with table.reseating() as seating:
        require(caller.digest is not None, caller, "the host and the players")
        if table.to_act is not None:
            raise Refused(HTTPStatus.CONFLICT, "This game is not over yet")
        if seating.rematch is None or not await lobby.holds(seating.rematch):
            opened, billing = await _open(table)
            parcel = lobby.unpack(opened)
            seated = _sit_again(table, parcel.game.seats, billing)
            seating.rematch = (await lobby.create(opened, parcel, seated, table.address)).id
        return seating.rematch


async def scene_of(table: Table) -> tuple[object, ...]:
    """What a campaign's jobs are told of a table. Its tale is large, so only the store has it."""
    if table.seating.campaign is None:
        raise Refused(HTTPStatus.NOT_FOUND, "This table is no part of a campaign")
    if (opening := await table.services.store.opening(table.id)) is None:
        raise Refused(HTTPStatus.NOT_FOUND, "This table has been deleted")
    return table.timeline.game, table.timeline.state, opening, table.id


async def _open(table: Table) -> tuple[jobs.Opened, Billing | None]:
    pool = table.services.pool
    if table.seating.campaign:
        return await pool.submit(table.job(campaigns.open_next, *await scene_of(table)))
    options = table.adapter.rematch_options(table.timeline.state)
    return await pool.submit(table.job(jobs.open_again, table.timeline.game.name, options)), None


def _sit_again(table: Table, playing: Sequence[str], billing: Billing | None) -> Seating:
    old, winners = table.seating, table.timeline.winners
    seats = old.bench | old.seats
    seating = Seating(
        seats={
            key: Seat(
                people=seat.people,
                open=seat.open,
                reopened=seat.reopened,
                automatic=seat.automatic,
                bot=None if seat.people and not seat.awaits_a_guest else seat.bot,
                own=seat.own,
            )
            for key, seat in seats.items()
        },
        host=old.host,
        real_dice=old.real_dice,
        coach=old.coach,
        turn_seconds=old.turn_seconds,
        score={key: old.score.get(key, 0) + (key in winners) for key in seats},
        campaign=billing,
    )
    if billing and billing.scene == 1:
        seating.score = {}
    seating.field(playing)
    return seating
