"""Runs jobs on workers, and holds each to its budget."""

import asyncio
import logging
import math
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, TypeVar

from gunslick.catalog import warm_up
from gunslick.server.limits import Limits
from gunslick.server.refused import Refused, stopping
from gunslick.server.work.child import Reply
from gunslick.server.work.job import (
    ANALYSES,
    COMPILING,
    LANES,
    PREPARING,
    QUICK,
    QUICK_SECONDS,
    Job,
    Lane,
)
from gunslick.server.work.parcel import dumps
from gunslick.server.work.queue import FairQueue
from gunslick.server.work.worker import Worker, start_the_fork_server

T = TypeVar("T")

CHECK_SECONDS = 0.05
# A job that nobody wants any more may finish in this time, which is cheaper than a new worker.
GRACE_SECONDS = 2
IDLE_WORKERS_KEPT = 2
IDLE_SECONDS = 60

log = logging.getLogger("gunslick")


class WorkerFault(Exception):
    """A bug of ours, with its traceback."""


class Interrupted(Exception):
    """The job has to wait for its own lane, or is no longer wanted."""


class Pool:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._queue = limits, FairQueue()
        self._threads = ThreadPoolExecutor(2 * sum(lane.places for lane in LANES), "worker")
        self._idle: list[Worker] = []  # the last to have worked comes last
        self._tasks: set[asyncio.Task[None]] = set()
        self.closed = False

    def submit(self, job: Job[T]) -> asyncio.Future[T]:
        """Cancel the future to stop the job."""
        if self.closed:
            raise stopping()
        most = self._limits.waiting_jobs
        if not job.always and self._queue.held_by(job.address, job.lane) >= most:
            message = f"The server is busy with its limit of {most:,} jobs from your address"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, f"{message}; try again shortly")
        self._queue.add(job)
        job.result.add_done_callback(lambda _: self._queue.withdraw(job))
        self._dispatch()
        return job.result

    def move(self, job: Job[Any], lane: Lane) -> None:
        """If it is still waiting."""
        if self._queue.withdraw(job):
            job.lane = lane
            self._queue.add(job)
            self._dispatch()

    def start_a_worker(self) -> None:
        """So that the first visitor does not wait for the imports."""
        start_the_fork_server()
        self.submit(Job(int, (), address="")).add_done_callback(lambda done: done.exception())

    def retire_the_idle(self) -> None:
        for worker in self._idle[:-IDLE_WORKERS_KEPT]:
            if time.monotonic() - worker.idle_since > IDLE_SECONDS:
                self._idle.remove(worker)
                worker.kill()

    def close(self) -> None:
        self.closed = True
        for job in self._queue:
            if not job.result.done():
                job.result.set_exception(stopping())
        for task in self._tasks:
            task.cancel()
        for worker in self._idle:
            worker.kill()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _dispatch(self) -> None:
        while not self.closed and (job := self._queue.take()):
            task = asyncio.create_task(self._run(job, self._worker_for(job)))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _worker_for(self, job: Job[Any]) -> Worker:
        """Machine code takes seconds to load, so one that has it is kept for jobs that need it."""
        for worker in reversed(self._idle):
            if job.compiled in worker.compiled if job.compiled else not worker.compiled:
                self._idle.remove(worker)
                return worker
        return Worker()

    async def _run(self, job: Job[Any], worker: Worker) -> None:
        seconds, reusable = 0.0, False
        try:
            reply = await self._attempt(job, worker)
            seconds, worker.seconds_before = reply.seconds - worker.seconds_before, reply.seconds
            # Its caches are bounded in number; this bounds them in size.
            reusable = worker.memory() < self._limits.job_bytes / 4
            _answer(job, reply)
        except Interrupted:
            seconds, job.proved_slow = QUICK_SECONDS, True
            if not job.result.done():
                self._queue.add(job)
        except Exception as error:
            seconds = worker.seconds()
            if not job.result.done():
                job.result.set_exception(error)
        finally:
            if reusable and not self.closed:
                worker.idle_since = time.monotonic()
                self._idle.append(worker)
            else:
                worker.kill()
            self._queue.finish(job, seconds)
            self._dispatch()

    async def _attempt(self, job: Job[Any], worker: Worker) -> Reply:
        if job.compiled and job.compiled not in worker.compiled:
            # Outside the budget: the cost is ours, and without a cache it is a whole compilation.
            loaded = await self._exchange(job, worker, (warm_up, (job.compiled,)), budgeted=False)
            if loaded.kind != "result":
                return loaded
            worker.seconds_before = loaded.seconds
            worker.compiled.add(job.compiled)
        return await self._exchange(job, worker, (job.function, job.arguments), budgeted=True)

    async def _exchange(
        self, job: Job[Any], worker: Worker, call: object, *, budgeted: bool
    ) -> Reply:
        reply = asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: worker.exchange(dumps(call, job.parcel), job.on_progress)
        )
        try:
            while not (await asyncio.wait([reply], timeout=CHECK_SECONDS))[0]:
                if budgeted:
                    self._check(job, worker)
            return reply.result()
        except (EOFError, OSError) as error:
            log.error("A worker process has ended or could not start: %r", error)
            message = "The server could not finish this, perhaps for want of memory; try again"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message) from None
        finally:
            reply.cancel()

    def _check(self, job: Job[Any], worker: Worker) -> None:
        seconds, limits = worker.seconds(), self._limits
        long = limits.analysis_seconds
        budgets = {ANALYSES: long, PREPARING: long, COMPILING: math.inf}
        if seconds > (budget := budgets.get(job.lane, limits.job_seconds)):
            raise _too_costly(f"{budget:g} s of work")
        if worker.memory() > limits.job_bytes:
            raise _too_costly(f"{limits.job_bytes / 1e6:,.0f} MB of memory")
        if job.result.done() and seconds > GRACE_SECONDS:
            raise Interrupted
        if self._queue.running[job] is QUICK and seconds > QUICK_SECONDS:
            if not self._queue.has_place(job, job.lane):
                raise Interrupted
            self._queue.running[job] = job.lane
            self._dispatch()


def _answer(job: Job[Any], reply: Reply) -> None:
    if job.result.done():
        return
    if reply.kind == "result":
        job.result.set_result(reply.value)
    elif reply.kind == "refusal":
        job.result.set_exception(reply.value)
    else:
        job.result.set_exception(WorkerFault(f"In a worker process:\n{reply.value}"))


def _too_costly(limit: str) -> Refused:
    message = f"This takes more than the server's limit of {limit} for one request"
    return Refused(HTTPStatus.UNPROCESSABLE_ENTITY, message)
