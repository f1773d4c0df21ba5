"""Analyses of records, which run in the background for as long as somebody asks after them."""

import asyncio
import secrets
from dataclasses import dataclass, field
from http import HTTPStatus

from gunslick.core.game import Json
from gunslick.server.jobs import files
from gunslick.server.refused import Refused
from gunslick.server.services import Services
from gunslick.server.work.job import ANALYSES, Job

AN_ADDRESS = 8  # waiting or running
AT_ONCE = 64
KEPT_AN_ADDRESS = 32  # finished ones
# A browser slows the timers of a tab in the background to one a minute.
GIVEN_UP_AFTER = 90  # seconds
FORGOTTEN_AFTER = 3600
WARMING_POLL_SECONDS = 0.2


@dataclass
class Analysis:
    address: str
    plies: int
    done: int = 0
    warming_up: bool = False
    task: asyncio.Task[Json] = field(init=False)
    expiry: asyncio.TimerHandle | None = None

    def note(self, done: int) -> None:
        self.done = done


class Analyses:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._all: dict[str, Analysis] = {}

    def check_room(self, address: str) -> None:
        running = [each.address for each in self._all.values() if not each.task.done()]
        if running.count(address) >= AN_ADDRESS or len(running) >= AT_ONCE:
            limit = AT_ONCE if len(running) >= AT_ONCE else f"{AN_ADDRESS} of your"
            message = f"The coach is busy with his limit of {limit} games; try again shortly"
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message)

    def begin(self, record: bytes, game: str, plies: int, address: str) -> str:
        self.check_room(address)
        own = [k for k, each in self._all.items() if each.address == address and each.task.done()]
        for old in own[:-KEPT_AN_ADDRESS]:
            self.call_off(old)
        key, analysis = secrets.token_hex(16), Analysis(address, plies)
        analysis.task = asyncio.create_task(self._run(key, analysis, record, game))
        # Its error is for whoever asks after it, and is no fault if nobody does.
        analysis.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._all[key] = analysis
        self._expire_in(key, GIVEN_UP_AFTER)
        return key

    def report(self, key: str) -> Json:
        if (analysis := self._all.get(key)) is None:
            raise Refused(HTTPStatus.NOT_FOUND, "There is no such analysis; ask for it again")
        result = analysis.task.result() if analysis.task.done() else None
        self._expire_in(key, FORGOTTEN_AFTER if result else GIVEN_UP_AFTER)
        progress = {"warming_up": analysis.warming_up, "done": analysis.done}
        return progress | {"moves": analysis.plies, "analysis": result}

    def call_off(self, key: str) -> None:
        if analysis := self._all.pop(key, None):
            analysis.task.cancel()

    def close(self) -> None:
        for key in list(self._all):
            self.call_off(key)

    def _expire_in(self, key: str, seconds: float) -> None:
        analysis = self._all[key]
        if analysis.expiry:
            analysis.expiry.cancel()
        analysis.expiry = asyncio.get_running_loop().call_later(seconds, self.call_off, key)

    async def _run(self, key: str, analysis: Analysis, record: bytes, game: str) -> Json:
        while self._services.warming.on_its_way(game):
            analysis.warming_up = True
            await asyncio.sleep(WARMING_POLL_SECONDS)
        analysis.warming_up = False
        arguments = record, self._services.limits.moves_per_table
        job = Job(files.analyse, arguments, analysis.address, ANALYSES, compiled=game, always=True)
        job.on_progress = analysis.note
        result = await self._services.pool.submit(job)
        self._expire_in(key, FORGOTTEN_AFTER)
        return result
