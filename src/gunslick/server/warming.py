"""Gets compiled code ready in the background, when a marshal or the coach is first wanted."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from gunslick.catalog import warm_up
from gunslick.server.refused import Refused
from gunslick.server.work.job import COMPILING, Job
from gunslick.server.work.pool import Pool

RETRY_SECONDS = 120

log = logging.getLogger("gunslick")


class Warming:
    def __init__(self, pool: Pool) -> None:
        self.on_ready: Callable[[], None] = lambda: None
        self._pool = pool
        self._jobs: dict[str, asyncio.Future[None]] = {}

    def ready(self, game: str) -> bool:
        """Whether the game's judge can be had without compiling. If not, it is sent for."""
        if game not in self._jobs:
            job = Job(warm_up, (game,), address="", lane=COMPILING, compiled=game, always=True)
            self._jobs[game] = self._pool.submit(job)
            job.result.add_done_callback(partial(self._done, game))
        return self._jobs[game].done() and not self._jobs[game].exception()

    def on_its_way(self, game: str) -> bool:
        """For those who would wait for the judge, and must not wait for ever."""
        if not self.ready(game) and self._jobs[game].done():
            message = "The coach could not be started; the server's log has the cause"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        return not self.ready(game)

    def _done(self, game: str, result: asyncio.Future[None]) -> None:
        if not (error := result.exception()):
            self.on_ready()
        elif not self._pool.closed:
            log.error("The marshal of %s could not be compiled; deputies play: %s", game, error)
            # The cause may pass, as a want of memory does.
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._jobs.pop, game)
