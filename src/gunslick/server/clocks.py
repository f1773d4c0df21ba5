"""The time for a turn. When it has run out, a deputy moves once for the player."""

from contextlib import suppress

from gunslick.core.errors import IllegalMove
from gunslick.core.incidents import Incident
from gunslick.server.jobs import tables as jobs
from gunslick.server.lobby import Lobby
from gunslick.server.refused import Refused
from gunslick.server.store import summaries
from gunslick.server.table import Table


def overdue(lobby: Lobby) -> list[str]:
    return summaries.out_of_time(lobby.services.store.reader, lobby.services.uptime.now())


async def move_for_the_late(lobby: Lobby, table_id: str) -> None:
    with suppress(Refused, IllegalMove):  # it is tried again while it is overdue
        table = await lobby.find(table_id, address="")
        async with table.locked():
            if table.seconds_left == 0:
                await _move(table, str(table.to_act))
        table.driver.carry_on()


async def _move(table: Table, seat: str) -> None:
    job = table.job(jobs.move_for, table.adapter, table.seating, table.timeline.state, seat)
    made = await table.services.pool.submit(job)
    if (incident := Incident(table.plies, "timed-out", seat)) not in table.seating.incidents:
        seating = table.seating.model_copy(deep=True)
        seating.incidents.append(incident)
        await table.reseat(seating)
    await table.append(made)
