"""An executor on Dask distributed. Dask plays a lost worker's chunks again, to the same totals."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any
from uuid import uuid4
from weakref import WeakSet

from gunslick.core.errors import GunslickError
from gunslick.core.extras import needs_extra
from gunslick.core.wording import quoted
from gunslick.jit.sources import game_hash
from gunslick.lab.chunks import Chunk, play_chunk, prepare
from gunslick.lab.executors import GLANCE
from gunslick.lab.study import Study

CONNECT_SECONDS = 5
PATIENCE = 30  # seconds without a single worker, before we give up
ROLL_CALL = 2  # seconds between counts of the workers


class Cluster:
    pace = 0.5

    def __init__(self, address: str) -> None:
        with needs_extra("cluster", "A scheduler"):
            import distributed
        self._scheduler = f"The scheduler at {quoted(address)}"
        self._losses = (distributed.KilledWorker, CancelledError, OSError)
        if not isinstance(address, str) or not address.strip():  # Dask would start its own
            raise GunslickError("scheduler: Give its address, as in tcp://127.0.0.1:8786")

        class Client(distributed.Client):  # type: ignore[misc]
            def __del__(self) -> None:
                """Dask's would wait, then complain, over a client that never connected."""

        try:
            self._client = Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # Dask has many ways to dislike an address
            raise GunslickError(f"{self._scheduler} cannot be reached: {_cause(error)}") from None
        self.size = 1
        self._tickets: WeakSet[Future[Any]] = WeakSet()
        self._workers: list[str] = []
        self._counted = self._manned = time.monotonic()

    def prepare(self, study: Study, on_compile: Callable[[], None]) -> None:
        self._call_roll()
        while not self._workers:
            time.sleep(GLANCE)
            self._call_roll()
        tickets = [
            self._submit(_get_ready, study, workers=[worker], allow_other_workers=True)
            for worker in self._workers
        ]
        started, told = time.monotonic(), False
        for ticket in tickets:
            while not self.collect(ticket):
                # Loading from a cache is quicker than this.
                if not told and study.is_compiled and time.monotonic() - started > CONNECT_SECONDS:
                    on_compile()
                    told = True

    def submit(self, study: Study, numbers: range) -> Any:
        return self._submit(play_chunk, study, numbers)

    def collect(self, ticket: Any) -> Chunk | None:
        if time.monotonic() - self._counted > ROLL_CALL:
            self._call_roll()
        try:
            chunk: Chunk = ticket.result(GLANCE)
        except TimeoutError:
            return None
        except ImportError as error:
            raise GunslickError(f"Every worker needs Gunslick installed: {error}") from None
        except self._losses as error:
            raise self._lost(error) from None
        return chunk

    def close(self) -> None:
        for ticket in list(self._tickets):
            ticket.cancel()
        self._client.close(timeout=CONNECT_SECONDS)

    def _submit(self, work: Callable[..., Any], study: Study, *more: Any, **where: Any) -> Any:
        if self._client.status != "running":
            raise self._lost()
        task = _Task(work, game_hash(study.game), study, more)
        future = self._client.submit(task, key=f"gunslick-{uuid4().hex}", **where)
        # A standard future can be waited for in glances. With Dask's, each would abort a transfer.
        ticket = asyncio.run_coroutine_threadsafe(_result(future), self._client.loop.asyncio_loop)
        self._tickets.add(ticket)
        return ticket

    def _call_roll(self) -> None:
        """Workers come and go, and the number of chunks in flight follows them."""
        if self._client.status != "running":
            raise self._lost()
        try:
            threads = self._client.nthreads()
        except self._losses as error:
            raise self._lost(error) from None
        self._workers, self.size = list(threads), max(1, sum(threads.values()))
        self._counted = time.monotonic()
        if threads:
            self._manned = self._counted
        elif self._counted - self._manned > PATIENCE:
            raise GunslickError(f"{self._scheduler} has had no worker for {PATIENCE} seconds")

    def _lost(self, error: BaseException | None = None) -> GunslickError:
        told = error and not isinstance(error, CancelledError) and _cause(error)
        cause = told or "the connection is lost"
        return GunslickError(f"{self._scheduler} has dropped the study: {cause}")


def _cause(error: BaseException) -> str:
    """Dask wraps the system's own words in several layers of its own."""
    while error.__cause__:
        error = error.__cause__
    error = getattr(error, "real_error", None) or error
    return getattr(error, "strerror", None) or str(error) or "it does not answer"


class _Task:
    """Carries its own arguments, which Dask would otherwise take apart in search of futures."""

    def __init__(
        self, work: Callable[..., Any], rules: str | None, study: Study, more: Any
    ) -> None:
        self._work, self._rules, self._study, self._more = work, rules, study, more

    def __call__(self) -> Any:
        if game_hash(self._study.game) != self._rules:
            raise GunslickError("A worker has another version of Gunslick than this machine")
        return self._work(self._study, *self._more)


async def _result(future: Any) -> Any:
    return await future


def _get_ready(study: Study) -> bool:
    prepare(study)
    return True
