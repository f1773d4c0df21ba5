"""The editor's studies. Each is a child process, which lives only while its answer is read."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from pydantic_core import to_json
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from gunslick.core.game import Json
from gunslick.server.children import child_running
from gunslick.server.limits import Limits
from gunslick.server.refused import Refused

MOST_GAMES = 100_000
PROGRAM = "gunslick.workshop.study"
LONGEST_NEWS = 2**22  # bytes
GRACE_SECONDS = 5  # for a reader who is slow to take the last line
WAIT_SECONDS = 1  # for the place of a study that has just been stopped
HEADERS = {"cache-control": "no-store", "x-accel-buffering": "no"}  # or nginx holds the news back


class Studies:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._places = asyncio.Semaphore(limits.studies)

    @asynccontextmanager
    async def running(self, question: Json) -> AsyncIterator[AsyncIterator[bytes]]:
        """Gives its news, as lines of JSON."""
        try:
            await asyncio.wait_for(self._places.acquire(), WAIT_SECONDS)
        except TimeoutError:
            message = "The server is busy with other studies; try again in a minute"
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, message) from None
        try:
            async with child_running(PROGRAM, stdin=PIPE, stdout=PIPE, limit=LONGEST_NEWS) as child:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._limits.study_seconds + GRACE_SECONDS):
                        yield self._news(child, question)
        finally:
            self._places.release()

    async def _news(self, child: Process, question: Json) -> AsyncIterator[bytes]:
        assert child.stdin
        assert child.stdout
        child.stdin.write(to_json(question) + b"\n")
        seconds = self._limits.study_seconds
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    line = await child.stdout.readline()
            except TimeoutError:
                yield to_json({"detail": f"A study may take {seconds:g} s on this server"}) + b"\n"
                return
            if not line:
                return
            yield line


class StudyResponse(StreamingResponse):
    """The study starts as this is sent, and ends with it, whoever hangs up."""

    def __init__(self, studies: Studies, question: Json) -> None:
        super().__init__((), headers=HEADERS, media_type="application/x-ndjson")
        self._study = studies.running(question)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A server that is stopping cancels this. That is no fault, and needs no traceback.
        with suppress(asyncio.CancelledError):
            async with self._study as self.body_iterator:
                await super().__call__(scope, receive, send)
