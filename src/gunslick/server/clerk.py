"""Keeps each table's summary, apart from its moves, so that no move waits for one.

A summary may be a few seconds old. One that a crash or an earlier release left behind shows by its
count of moves or a mark, and is made again from the table.
"""

import asyncio
import time
from contextlib import suppress
from functools import partial

from gunslick.server import summary
from gunslick.server.jobs import tables as jobs
from gunslick.server.lobby import Lobby
from gunslick.server.refused import Refused
from gunslick.server.store import summaries
from gunslick.server.table import Table
from gunslick.server.work.job import CHORES, UNWATCHED, Job

UNHURRIED_SECONDS = 10  # for a table whose players are all there
MOST_UNNOTED_SECONDS = 60
AT_A_TIME = 200


class Clerk:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._services = lobby, lobby.services
        self._damaged: set[str] = set()
        self._noted = 0.0
        self._writing = asyncio.Lock()

    async def catch_up(self, *, with_all: bool = False) -> None:
        """It also waits for those that another caller has taken, and is still writing."""
        async with self._writing:
            await self._write_those_due(with_all=with_all)

    async def _write_those_due(self, *, with_all: bool) -> None:
        changed, now = self._services.changed, time.monotonic()
        due = [
            table
            for table, since in changed.items()
            if with_all or now - since > UNHURRIED_SECONDS or _is_pressing(table)
        ]
        for start in range(0, len(due), AT_A_TIME):
            tables = [table for table in due[start : start + AT_A_TIME] if table in changed]
            batch = [self._summarise(table) for table in tables]
            try:
                await self._write(batch)
            except Refused:  # a full disk
                for table, unwritten in zip(tables, batch, strict=True):
                    table.visits = unwritten.visits | table.visits
                    changed.setdefault(table, now)
                raise

    def _summarise(self, table: Table) -> summaries.Summary:
        del self._services.changed[table]
        made = summary.summarise(table.id, table.adapter, table.timeline, table.seating)
        visits, table.visits = table.visits | dict.fromkeys(table.present, table.plies), {}
        restless = made.restless or table.driver.has_an_errand
        awaited = [] if restless else summary.holders(table.seating, made.bill["awaited"])
        absent = [digest for digest in awaited if digest not in table.present]
        return made._replace(
            restless=restless,
            deadline=table.deadline,
            visits=visits,
            awaited=absent,
            settled=not table.changing,
        )

    async def _write(self, batch: list[summaries.Summary]) -> None:
        uptime = self._noted = self._services.uptime.now()
        await self._services.store.run(partial(summaries.write, summaries=batch, uptime=uptime))

    async def note_the_uptime(self, *, at_once: bool = False) -> None:
        """A crash gives players the time since the last note, so notes come faster near the end."""
        if (deadline := summaries.next_deadline(self._services.store.reader)) is None:
            return
        now = self._services.uptime.now()
        if at_once or now - self._noted >= min(MOST_UNNOTED_SECONDS, (deadline - now) / 100):
            await self._write([])

    async def resume(self) -> None:
        """After a start."""
        for table_id in summaries.to_resume(self._services.store.reader):
            with suppress(Refused):
                await self._lobby.find(table_id, address="")
        await self.survey(None)

    async def survey(self, person: int | None) -> None:
        """Summarise those that need it, all or a person's, without waking their bots."""
        store, lane = self._services.store, UNWATCHED if person is None else CHORES
        for table_id in summaries.to_survey(store.reader, person):
            if table_id in self._lobby.in_memory or table_id in self._damaged:
                continue
            made = None
            with suppress(Refused):
                if stored := await store.load(table_id):
                    job = Job(jobs.survey, (table_id, stored), "", lane, table_id, always=True)
                    made = await self._services.pool.submit(job)
                    self._damaged |= set() if made else {table_id}
                if made and table_id not in self._lobby.in_memory:
                    await self._write([made])


def _is_pressing(table: Table) -> bool:
    """Whether somebody may be due a notice, a result or a running clock."""
    if table.to_act is None or table.gone or table.seating.turn_seconds:
        return True
    seats = (seat for seat in table.seating.seats.values() if seat.people)
    present = table.present
    return not all(seat.is_held_by(present) for seat in seats)
