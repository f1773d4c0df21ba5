"""A crew on Dask distributed. Dask plays a lost worker's chunks again, to the same totals."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Any

from gunslick.core.cache import sources_hash
from gunslick.core.errors import GunslickError
from gunslick.core.wording import quoted
from gunslick.lab.chunks import Chunk, play_chunk, prepare
from gunslick.lab.crews import GLANCE
from gunslick.lab.study import Study

CONNECT_SECONDS = 5
PATIENCE = 30  # seconds without a single worker, before we give up
ROLL_CALL = 2  # seconds between counts of the workers


class Cluster:
    pace = 0.5

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise GunslickError(
                "A scheduler needs the cluster extra: in Gunslick's folder, "
                "run pip install '.[cluster]'"
            ) from None
        self._scheduler = f"The scheduler at {quoted(address)}"
        self._losses = (distributed.KilledWorker, CancelledError, OSError)
        if not isinstance(address, str) or not address.strip():  # Dask would start its own
            raise GunslickError("scheduler: Give its address, as in tcp://127.0.0.1:8786")
        try:
            self._client: Any = distributed.Client(
                address.strip(), timeout=CONNECT_SECONDS, set_as_default=False
            )
        except Exception as error:  # Dask has many ways to dislike an address
            cause = error.__cause__ if isinstance(error.__cause__, OSError) else error
            raise GunslickError(f"{self._scheduler} cannot be reached: {cause}") from None
        self.size = 1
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
        self._client.close(timeout=CONNECT_SECONDS)

    def _submit(self, work: Callable[..., Any], study: Study, *more: Any, **where: Any) -> Any:
        if self._client.status != "running":
            raise self._lost("the connection is closed")
        task = _Task(work, _rules_of(study), study, more)
        # Unlike Dask's own futures, these can be waited for in glances without upsetting it.
        ticket: Future[Any] = self._client.get_executor(pure=False, **where).submit(task)
        return ticket

    def _call_roll(self) -> None:
        """Workers come and go, and the number of chunks in flight follows them."""
        if self._client.status != "running":
            raise self._lost("the connection is closed")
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

    def _lost(self, cause: object) -> GunslickError:
        return GunslickError(f"{self._scheduler} has dropped the study: {cause}")


class _Task:
    """Carries its own arguments, which Dask would otherwise take apart in search of futures."""

    def __init__(
        self, work: Callable[..., Any], rules: str | None, study: Study, more: Any
    ) -> None:
        self._work, self._rules, self._study, self._more = work, rules, study, more

    def __call__(self) -> Any:
        if _rules_of(self._study) != self._rules:
            raise GunslickError("A worker has another version of Gunslick than this machine")
        return self._work(self._study, *self._more)


def _get_ready(study: Study) -> bool:
    prepare(study)
    return True


def _rules_of(study: Study) -> str | None:
    return sources_hash(type(study.subject).loop)
