"""The editor's studies. Each is a child process, which lives only while its answer is read."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from pydantic_core import to_json
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from gunslick.core.game import Json
from gunslick.server.limits import Limits, share_of
from gunslick.server.refused import Refused
from gunslick.server.uploads import holding

MOST_GAMES = 100_000
PROGRAM = "gunslick.showdown.workshop.study"
LONGEST_NEWS = 2**22  # bytes
GRACE_SECONDS = 5  # for a reader who is slow to take the last line
WAIT_SECONDS = 1  # for the place of a study that has just been stopped
# A proxy cuts off an answer that is silent for a minute, and a first study compiles for longer.
REPEAT_SECONDS = 10
STARTING = b'{"compiling":true}\n'
HEADERS = {"cache-control": "no-store", "x-accel-buffering": "no"}  # or nginx holds the news back


class Studies:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._running = Counter[str]()  # by address
        self._children: set[Process] = set()

    def close(self) -> None:
        for child in self._children:
            with suppress(ProcessLookupError):
                child.kill()

    @asynccontextmanager
    async def running(self, question: Json, address: str) -> AsyncIterator[AsyncIterator[bytes]]:
        """Gives its news, as lines of JSON."""
        await self._wait_for_a_place(address)
        with holding(self._running, address, 1):
            async with self._child() as child:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._limits.study_seconds + GRACE_SECONDS):
                        yield self._news(child, question)

    async def _wait_for_a_place(self, address: str) -> None:
        places, running = self._limits.studies, self._running
        for _ in range(10):
            if running.total() < places and running[address] < share_of(places):
                return
            await asyncio.sleep(WAIT_SECONDS / 10)
        message = "The server is busy with other studies; try again in a minute"
        raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message)

    @asynccontextmanager
    async def _child(self) -> AsyncIterator[Process]:
        # Without -P, a file in the folder where the server was started could stand in for a module.
        command = sys.executable, "-P", "-m", PROGRAM
        # In a session of its own, it is spared the Ctrl-C that is meant for the server.
        child = await asyncio.create_subprocess_exec(
            *command, start_new_session=True, stdin=PIPE, stdout=PIPE, limit=LONGEST_NEWS
        )
        self._children.add(child)
        try:
            yield child
        finally:
            self._children.remove(child)
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate()

    async def _news(self, child: Process, question: Json) -> AsyncIterator[bytes]:
        assert child.stdin
        assert child.stdout
        child.stdin.write(to_json(question) + b"\n")
        seconds, now = self._limits.study_seconds, asyncio.get_running_loop().time
        deadline, line = now() + seconds, STARTING
        while now() < deadline:
            with suppress(TimeoutError):  # then the last line is said again
                async with asyncio.timeout_at(min(deadline, now() + REPEAT_SECONDS)):
                    line = await child.stdout.readline()
            if not line:
                return
            if now() < deadline:
                yield line
        yield to_json({"detail": f"A study may take {seconds:g} s on this server"}) + b"\n"


class StudyResponse(StreamingResponse):
    """The study starts as this is sent, and ends with it, whoever hangs up."""

    def __init__(self, studies: Studies, question: Json, address: str) -> None:
        super().__init__((), headers=HEADERS, media_type="application/x-ndjson")
        self._study = studies.running(question, address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A server that is stopping cancels this. That is no fault, and needs no traceback.
        with suppress(asyncio.CancelledError):
            async with self._study as self.body_iterator:
                await super().__call__(scope, receive, send)
