"""The operator's own bots. The web knows each by a name; only the command line names its code."""

import asyncio
import logging

from gunslick.core.incidents import Incident
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.table import Table

log = logging.getLogger("gunslick")


async def move_for(table: Table, seat: str) -> None:
    """One move. A bot that fails to make it is replaced by a deputy for the rest of the game."""
    seating, state, name = table.seating, table.timeline.state, str(table.seating.seats[seat].own)
    made = await _ask(table, name)
    async with table.locked():
        if table.seating is not seating or table.timeline.state is not state:
            return
        if isinstance(made, jobs.Made):
            await table.append(made)
            return
        log.error("The bot %s is replaced at table number %d: %s", name, table.number, made)
        seating = seating.model_copy(deep=True)
        seating.seats[seat].own = None
        seating.incidents.append(Incident(table.plies, "bot-failed", seat))
        await table.reseat(seating)


async def _ask(table: Table, name: str) -> jobs.Made | str:
    """Its move, or why there is none. Its time begins once a worker has taken the job."""
    if name not in (offered := table.services.own_bots):
        return "the server no longer has it"
    services, loop = table.services, asyncio.get_running_loop()
    job = table.job(jobs.ask_an_own_bot, table.adapter, table.timeline.state, offered[name].code)
    job.proved_slow = True  # or the quick lane would begin it, and stop it
    allowed = services.limits.job_seconds, services.limits.bot_seconds  # to load, and to move
    stages: asyncio.Queue[int | None] = asyncio.Queue()

    def on_progress(stage: int) -> None:
        loop.call_soon_threadsafe(stages.put_nowait, stage)

    job.on_progress = on_progress
    answer = services.pool.submit(job)
    answer.add_done_callback(lambda _: stages.put_nowait(None))
    seconds = None
    try:
        while (stage := await asyncio.wait_for(stages.get(), seconds)) is not None:
            seconds = allowed[stage]
        return answer.result()
    except TimeoutError:
        return f"it took over {seconds:g} s"
    except Refused as error:  # it crashed its worker, or outgrew it
        if services.pool.closed:
            raise
        return str(error)
    finally:
        answer.cancel()
