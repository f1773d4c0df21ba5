"""Analyses of records, which run in the background for as long as somebody asks after them."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from gunslick.coach.analysis import analyse
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.server.refused import Refused
from gunslick.server.warming import Warming
from gunslick.server.workers import THREADS, Pool

AT_ONCE = 8
KEPT = 32
# A browser slows the timers of a tab in the background to one a minute.
GIVEN_UP_AFTER = 90  # seconds
WARMING_POLL_SECONDS = 0.2


class CalledOff(Exception):
    pass


@dataclass
class Job:
    plies: int
    done: int = 0
    warming_up: bool = False
    result: Json | None = None
    asked_after: float = field(default_factory=time.monotonic)
    task: asyncio.Task[None] = field(init=False)
    wanted: bool = True

    def note(self, done: int) -> None:
        if not self.wanted or time.monotonic() - self.asked_after > GIVEN_UP_AFTER:
            raise CalledOff
        self.done = done


class Analyses:
    def __init__(self, warming: Warming) -> None:
        self._warming, self._pool = warming, Pool("analyses", AT_ONCE)
        self._jobs: dict[str, Job] = {}

    def begin(self, timeline: Timeline[Any]) -> str:
        finished = [key for key, job in self._jobs.items() if job.task.done()]
        if len(self._jobs) - len(finished) >= AT_ONCE:
            message = f"The coach is busy with his limit of {AT_ONCE} games; try again shortly"
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message)
        for old in finished[:-KEPT]:
            del self._jobs[old]
        key, job = secrets.token_hex(16), Job(len(timeline.moves))
        self._jobs[key], job.task = job, asyncio.create_task(self._run(key, job, timeline))
        return key

    def report(self, key: str) -> Json:
        if (job := self._jobs.get(key)) is None:
            raise Refused(HTTPStatus.NOT_FOUND, "There is no such analysis; ask for it again")
        if job.task.done():
            job.task.result()
        job.asked_after = time.monotonic()
        progress = {"warming_up": job.warming_up, "done": job.done, "moves": job.plies}
        return progress | {"analysis": job.result}

    def call_off(self, key: str) -> None:
        if job := self._jobs.pop(key, None):
            job.wanted = False

    def close(self) -> None:
        for key, job in list(self._jobs.items()):
            self.call_off(key)
            job.task.cancel()  # or it would wake to find the warming stopped, and call that a fault
        self._pool.close()

    async def _run(self, key: str, job: Job, timeline: Timeline[Any]) -> None:
        def work() -> Json:
            return analyse(timeline, timeline.game.judge(), threads=THREADS, on_progress=job.note)

        try:
            while self._warming.on_its_way(timeline.game.name):
                job.warming_up = True
                job.note(0)
                await asyncio.sleep(WARMING_POLL_SECONDS)
            job.warming_up = False
            job.result = await self._pool.run(work, always=True)
        except CalledOff:
            self.call_off(key)
