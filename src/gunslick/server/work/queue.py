"""Which job runs next: fair queueing, first among addresses and then among an address's topics."""

import time
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from gunslick.server.work.job import (
    ANALYSES,
    COMPILING,
    LANES,
    PREPARING,
    QUICK,
    UNWATCHED,
    Job,
    Lane,
)

HALF_LIFE_SECONDS = 30
FORGOTTEN_BELOW = 0.001  # seconds


class FairQueue:
    def __init__(self) -> None:
        self.running: dict[Job[Any], Lane] = {}
        self._waiting: dict[Lane, dict[Job[Any], None]] = {lane: {} for lane in LANES}
        self._counts: Counter[tuple[str, Lane]] = Counter()  # of the waiting jobs
        self._used: defaultdict[Hashable, float] = defaultdict(float)
        self._halved = time.monotonic()

    def __iter__(self) -> Iterator[Job[Any]]:
        return iter([*self.running, *(job for jobs in self._waiting.values() for job in jobs)])

    def held_by(self, address: str, lane: Lane) -> int:
        """Of the jobs that can be refused. Its tables' own are not held against an address."""
        running = (job for job in self.running if not job.always)
        return self._counts[address, lane] + sum(
            (j.address, j.lane) == (address, lane) for j in running
        )

    def add(self, job: Job[Any]) -> None:
        self._waiting[job.next_lane][job] = None
        self._counts[job.address, job.lane] += not job.always

    def withdraw(self, job: Job[Any]) -> bool:
        """False if it is not waiting."""
        if job not in self._waiting[job.next_lane]:
            return False
        del self._waiting[job.next_lane][job]
        self._counts[job.address, job.lane] -= not job.always
        if not self._counts[job.address, job.lane]:
            del self._counts[job.address, job.lane]
        return True

    def take(self) -> Job[Any] | None:
        """The next job that may start. It counts as running from now on."""
        for lane, waiting in self._waiting.items():
            if not waiting or not self._is_open(lane):
                continue
            able = (job for job in waiting if self.has_place(job, lane))
            job = next(able, None) if lane is UNWATCHED else min(able, key=self._due, default=None)
            if job:
                self.withdraw(job)
                self.running[job] = lane
                return job
        return None

    def has_place(self, job: Job[Any], lane: Lane) -> bool:
        there = [other for other, its_lane in self.running.items() if its_lane is lane]
        if lane is QUICK and any(other.topic == job.topic for other in there):
            return False
        own = sum(other.address == job.address for other in there)
        return len(there) < lane.places and own < lane.share

    def finish(self, job: Job[Any], seconds: float) -> None:
        del self.running[job]
        if halvings := (time.monotonic() - self._halved) // HALF_LIFE_SECONDS:
            faded = ((key, used * 0.5**halvings) for key, used in self._used.items())
            self._used = defaultdict(float, (pair for pair in faded if pair[1] > FORGOTTEN_BELOW))
            self._halved = time.monotonic()
        self._used[job.address] += seconds
        self._used[job.topic] += seconds

    def _is_open(self, lane: Lane) -> bool:
        in_use = list(self.running.values())
        if lane is UNWATCHED:  # those that take minutes would keep it shut for too long
            return {ANALYSES, COMPILING, PREPARING}.issuperset(in_use)
        return in_use.count(lane) < lane.places

    def _due(self, job: Job[Any]) -> tuple[float, float]:
        return self._used.get(job.address, 0), self._used.get(job.topic, 0)
