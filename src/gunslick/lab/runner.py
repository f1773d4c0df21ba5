"""Deals a plan's games out in chunks, and adds up what comes back."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import Annotated, Any

from pydantic import Field

from gunslick.core.checking import Checked, Whole, check
from gunslick.core.errors import BadOptions
from gunslick.lab.chunks import Chunk, bots_of, first_size
from gunslick.lab.cluster import Cluster
from gunslick.lab.executors import Caller, Executor, Processes, Threads, cores
from gunslick.lab.plan import Plan
from gunslick.lab.progress import Progress
from gunslick.lab.reports.report import Report
from gunslick.lab.study import Study
from gunslick.lab.totals import Totals

IN_FLIGHT = 3  # chunks a worker, so that none idles while an earlier chunk is awaited
LARGEST_CHUNK = 50_000
GROWTH = 8


class Workers(Checked):
    workers: Annotated[Whole, Field(ge=1, le=1024)]


class Run:
    """One thread plays it. Any thread may stop it, or ask for a report of the games so far."""

    def __init__(
        self, plan: Plan, workers: int | None = None, scheduler: str | None = None
    ) -> None:
        if workers is not None and scheduler is not None:
            raise BadOptions("A scheduler brings its own workers: give one or the other")
        self.plan = plan
        given = {"workers": cores() if workers is None else workers}
        self._workers = check(Workers, given, BadOptions).workers
        self._scheduler = scheduler
        self._stopped = threading.Event()
        self._totals = [Totals()] * len(plan.studies)
        self._seconds = [0.0] * len(plan.studies)
        self._compiled = [study.is_compiled for study in plan.studies]

    def play(
        self,
        on_progress: Callable[[Progress], None] = lambda _: None,
        on_chunk: Callable[[Study, Chunk], None] = lambda _study, _chunk: None,
    ) -> Report:
        """If this raises, Ctrl-C included, `report` still has the games that were finished."""
        studies = self.plan.studies
        with ExitStack() as stack:
            by_kind: dict[type, Executor] = {}
            executors = [self._executor_for(study, by_kind, stack) for study in studies]
            # One study gets an executor ready for all that have the same bots.
            kinds = {frozenset(bots_of(study)): index for index, study in enumerate(studies)}
            for index in kinds.values():
                executors[index].prepare(studies[index], lambda: on_progress(self._progress(True)))
            on_progress(self._progress())
            # Bots in Python go first: they decide how long it takes, and they may fail.
            for index in sorted(range(len(studies)), key=self._compiled.__getitem__):
                started = time.perf_counter() - self._seconds[index]
                for chunk in self._chunks(
                    studies[index], self._totals[index].games, executors[index]
                ):
                    if chunk:
                        on_chunk(studies[index], chunk)
                        self._totals[index] += chunk.totals
                        self._seconds[index] = time.perf_counter() - started
                    on_progress(self._progress())
        return self.report()

    def stop(self) -> None:
        self._stopped.set()

    def report(self) -> Report:
        return Report(self.plan, tuple(self._totals), sum(self._seconds))

    def _progress(self, compiling: bool = False) -> Progress:
        left = 0.0
        for kind in (False, True):  # which differ a thousandfold in speed
            alike = [index for index, compiled in enumerate(self._compiled) if compiled == kind]
            if played := sum(self._totals[index].games for index in alike):
                to_come = sum(self.plan.studies[index].games for index in alike) - played
                left += to_come * sum(self._seconds[index] for index in alike) / played
        games = sum(totals.games for totals in self._totals)
        return Progress(
            games, self.plan.games, sum(self._seconds), left if games else None, compiling
        )

    def _executor_for(
        self, study: Study, executors: dict[type, Executor], stack: ExitStack
    ) -> Executor:
        kind: Any
        arguments: tuple[Any, ...]
        if self._scheduler is not None:
            kind, arguments = Cluster, (self._scheduler,)
        elif study.is_compiled:
            kind, arguments = Threads, (self._workers,)
        elif self._workers == 1 or any(player.function for player in study.players):
            kind, arguments = Caller, ()
        else:
            kind, arguments = Processes, (self._workers,)
        if kind not in executors:
            executors[kind] = stack.enter_context(closing(kind(*arguments)))
        return executors[kind]

    def _chunks(self, study: Study, dealt: int, executor: Executor) -> Iterator[Chunk | None]:
        """In order, so that a study cut short is exactly the study of that many games."""
        tickets: deque[Any] = deque()
        size = first_size(study)
        while (tickets or dealt < study.games) and not self._stopped.is_set():
            while dealt < study.games and len(tickets) < IN_FLIGHT * executor.size:
                fair_share = -(-study.games // (IN_FLIGHT * executor.size))
                numbers = range(dealt, min(dealt + min(size, fair_share), study.games))
                tickets.append(executor.submit(study, numbers))
                dealt = numbers.stop
            if chunk := executor.collect(tickets[0]):
                tickets.popleft()
                growth = min(executor.pace / max(chunk.seconds, 1e-6), GROWTH)
                size = max(1, min(int(chunk.totals.games * growth), LARGEST_CHUNK))
            yield chunk
