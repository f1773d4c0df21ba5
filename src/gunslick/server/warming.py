"""Gets compiled code ready in the background, when a marshal or the coach is first wanted."""

import asyncio
import logging
from asyncio.subprocess import DEVNULL
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from gunslick.coach import warm_up
from gunslick.server.children import child_running
from gunslick.server.refused import Refused
from gunslick.server.workers import Pool

log = logging.getLogger("gunslick")


class Warming:
    def __init__(self, pool: Pool) -> None:
        self.on_ready: Callable[[], None] = lambda: None
        self._pool = pool
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._ready: set[str] = set()

    def ready(self, game: str) -> bool:
        """Whether the game's judge can be had without a wait. If not, it is sent for."""
        if game not in self._tasks:
            self._tasks[game] = asyncio.create_task(self._warm(game))
        return game in self._ready

    def on_its_way(self, game: str) -> bool:
        """For those who would wait for the judge, and must not wait for ever."""
        if not self.ready(game) and self._tasks[game].done():
            message = "The coach could not be started; the server's log has the cause"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        return not self.ready(game)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _warm(self, game: str) -> None:
        with suppress(OSError):  # then it is compiled here, as it is if there is no cache
            await _fill_the_cache(game)
        try:
            await self._pool.run(lambda: warm_up.warm_up(game), always=True)
        except Exception:
            log.exception("The marshal of %s could not be compiled; deputies play for him", game)
        else:
            self._ready.add(game)
            self.on_ready()


async def _fill_the_cache(game: str) -> None:
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), DEVNULL)
    async with child_running(warm_up.__name__, game, **quiet) as compiler:
        await compiler.wait()
