"""What the server does by the clock, with nobody asking."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from gunslick.server import clocks
from gunslick.server.context import Context
from gunslick.server.refused import Refused

TICK_SECONDS = 0.5
TALLY_SECONDS = 5

log = logging.getLogger("gunslick")


class Rounds:
    """Each has a task of its own, so that one that is slow holds no other up."""

    def __init__(self, shared: Context) -> None:
        self._shared = shared
        self._late: dict[str, asyncio.Task[None]] = {}
        chores: list[Coroutine[Any, Any, None]] = [
            shared.lobby.sweep_for_ever(),
            shared.clerk.resume(),
            _every(TICK_SECONDS, shared.clerk.catch_up),
            _every(TICK_SECONDS, self._watch_the_clocks),
            _every(TICK_SECONDS, shared.lobby.delete_the_condemned),
            _every(TICK_SECONDS, shared.postman.deliver),
            _every(2 * TICK_SECONDS, shared.clerk.note_the_uptime),
            _every(TALLY_SECONDS, shared.club.catch_up),
        ]
        self._tasks = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        for task in (*self._tasks, *self._late.values()):
            task.cancel()
        self._shared.postman.stop()
        with suppress(Refused):
            await self._shared.clerk.catch_up(with_all=True)
            await self._shared.clerk.note_the_uptime(at_once=True)

    async def _watch_the_clocks(self) -> None:
        lobby = self._shared.lobby
        self._late = {key: task for key, task in self._late.items() if not task.done()}
        for table_id in set(clocks.overdue(lobby)) - self._late.keys():
            self._late[table_id] = asyncio.create_task(clocks.move_for_the_late(lobby, table_id))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Refused:  # a full disk, which the store has logged
            await asyncio.sleep(10 * seconds)
        except Exception:
            log.exception("A round of the server has failed, and is tried again")
            await asyncio.sleep(60)
