"""Lets chance and the bots play at a table, for as long as it is their turn."""

import asyncio
import logging
import math
import time
from http import HTTPStatus
from typing import Any

from gunslick.core.errors import IllegalMove
from gunslick.server import autoplay, own_bots
from gunslick.server.jobs import tables as jobs
from gunslick.server.orderly import Orderly
from gunslick.server.refused import Refused
from gunslick.server.table import Table
from gunslick.server.work.job import PLAY, PREPARING, UNWATCHED, Job

RETRY_SECONDS, RETRY_COSTLY_SECONDS = 1, 120
# A program that asks after a table this often is waiting for it, as one with a socket is.
ATTENDED_SECONDS = 10
# While only stand-ins play, they move slowly and only for somebody who looks, so that their people
# can come back in time. A program that keeps asking gets a move each time, after the first few.
STAND_IN_SECONDS = 1.0
SLOW_MOVES_FOR_A_PROGRAM = 10

log = logging.getLogger("gunslick")


class Driver:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        self._pause: asyncio.TimerHandle | None = None
        self._job: Job[Any] | None = None
        self._preparing: asyncio.Future[None] | None = None
        self._visited = self._moved = -math.inf
        self._stand_in_moves = 0
        self._orderly = Orderly(table)

    @property
    def is_awaited(self) -> bool:
        """Whether it has a move to make that somebody is waiting for."""
        return bool(self._task or self._pause) and self._is_attended

    @property
    def has_an_errand(self) -> bool:
        """Whether the person who is awaited may yet be moved for, by his own orders."""
        return self._orderly.is_pending

    @property
    def _is_attended(self) -> bool:
        return bool(self._table.watchers) or time.monotonic() - self._visited < ATTENDED_SECONDS

    def visit(self) -> None:
        self._visited = time.monotonic()
        if self._job and self._job.lane is UNWATCHED:
            self._table.services.pool.move(self._job, PLAY)
        self.carry_on()

    def carry_on(self) -> None:
        if not self._task and self._has_work():
            self._task = asyncio.create_task(self._drive())
        if self._pause:
            self._orderly.stop()
        else:
            self._orderly.look()

    def carry_on_in(self, seconds: float) -> None:
        if self._pause:
            self._pause.cancel()
        self._pause = None
        if seconds:
            self._pause = asyncio.get_running_loop().call_later(seconds, self.carry_on_in, 0)
        self.carry_on()

    def stop(self) -> None:
        """For good. Not while the table is locked, or a move might be stored and not shown."""
        self._orderly.stop()
        for pending in (self._task, self._pause, self._preparing):
            if pending:
                pending.cancel()

    def _has_work(self) -> bool:
        table = self._table
        if not table.is_ours or self._pause or table.gone:
            return False
        looked_at = bool(table.watchers) or self._visited > self._moved
        return looked_at or not table.seating.only_stand_ins_play

    async def _drive(self) -> None:
        try:
            while self._has_work():
                try:
                    await self._play_a_run()
                except Refused as error:  # a full disk, or a budget
                    costly = error.status == HTTPStatus.UNPROCESSABLE_ENTITY
                    if costly:
                        log.error("A bot at table number %d: %s", self._table.number, error)
                    self.carry_on_in(RETRY_COSTLY_SECONDS if costly else RETRY_SECONDS)
                except IllegalMove:  # the last move allowed
                    self.carry_on_in(RETRY_SECONDS)
        except Exception:
            log.exception("The bots have stopped at table number %d", self._table.number)
        finally:
            self._task = self._job = None
        self._orderly.look()

    async def _play_a_run(self) -> None:
        table = self._table
        seating, state = table.seating, table.timeline.state
        self._stand_in_moves = self._stand_in_moves + 1 if seating.only_stand_ins_play else 0
        if 0 < self._stand_in_moves <= (math.inf if table.watchers else SLOW_MOVES_FOR_A_PROGRAM):
            await asyncio.sleep(STAND_IN_SECONDS)
        seat = str(table.timeline.to_act)
        if seat in seating.seats and seating.seats[seat].own:
            await own_bots.move_for(table, seat)
            self._moved = time.monotonic()
            return
        run = autoplay.next_run(table.adapter, seating, state, warming_up=table.warming_up)
        lane = PLAY if self._is_attended else UNWATCHED
        self._job = table.job(jobs.play_the_bots, table.adapter, seating, state, run, lane=lane)
        self._job.compiled = table.timeline.game.name if run.marshals == "play" else None
        made = await table.services.pool.submit(self._job)
        if made.unprepared and not self._preparing:
            self._prepare_the_marshal()
        async with table.locked():
            # A take-back or a returning player makes the run void.
            if table.seating is seating and table.timeline.state is state:
                await table.append(made)
                self._moved = time.monotonic()

    def _prepare_the_marshal(self) -> None:
        """Once while the table is in memory. If it fails, he plays on by his stopgap."""
        table, game = self._table, self._table.timeline.game
        job = table.job(jobs.prepare_the_marshal, game, lane=PREPARING)
        job.compiled = game.name
        self._preparing = table.services.pool.submit(job)
        self._preparing.add_done_callback(lambda done: done.cancelled() or done.exception())
