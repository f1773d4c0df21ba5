"""Long work runs off the event loop, in pools of a fixed size."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from gunslick.server.refused import Refused

T = TypeVar("T")
THREADS = 2


class Pool:
    def __init__(self, name: str, most_waiting: int) -> None:
        self._threads = ThreadPoolExecutor(THREADS, name)
        self._room = most_waiting

    async def run(self, job: Callable[[], T], *, always: bool = False) -> T:
        """`always` is for a table's own jobs: they cannot pile up, and its game needs them."""
        if self._room <= 0 and not always:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "The server is busy; try again shortly")
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._room += 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
