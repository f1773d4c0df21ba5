"""How much the server takes. docs/hosting.md states the figures; `--limit` changes them."""

import time
from collections.abc import Hashable
from http import HTTPStatus

from pydantic import PositiveFloat, PositiveInt

from gunslick.core.checking import Checked
from gunslick.server.refused import Refused

LONGEST_NAME = 24
LONGEST_REMARK = 500
LONGEST_TURN_SECONDS = 30 * 24 * 3600


class Limits(Checked):
    message_bytes: PositiveInt = 16_000
    upload_bytes: PositiveInt = 4_000_000
    map_bytes: PositiveInt = 64_000_000
    upload_bytes_at_once: PositiveInt = 100_000_000
    maps_at_once: PositiveInt = 2
    upload_seconds: PositiveFloat = 120
    nesting: PositiveInt = 16
    requests_per_second: PositiveInt = 2_000
    new_tables_per_hour: PositiveInt = 3_000
    new_people_per_hour: PositiveInt = 3_000
    remarks_per_minute: PositiveInt = 60
    tables: PositiveInt = 100_000
    stored_bytes: PositiveInt = 250_000_000
    tables_in_memory: PositiveInt = 5_000
    memory_bytes: PositiveInt = 1_000_000_000
    moves_per_table: PositiveInt = 20_000
    remarks_per_table: PositiveInt = 5_000
    sockets: PositiveInt = 5_000
    sockets_per_address: PositiveInt = 2_500
    sockets_per_table: PositiveInt = 200
    waiting_jobs: PositiveInt = 200
    job_seconds: PositiveFloat = 60
    bot_seconds: PositiveFloat = 10
    job_bytes: PositiveInt = 2_000_000_000
    analysis_seconds: PositiveFloat = 1_200
    studies: PositiveInt = 2
    study_seconds: PositiveFloat = 600
    idle_seconds: PositiveFloat = 300
    shortest_turn_seconds: PositiveFloat = 30
    host_away_seconds: PositiveFloat = 900
    notice_seconds: PositiveFloat = 10
    notice_retry_seconds: PositiveFloat = 15


def share_of(places: int) -> int:
    """What one address may take of a few places: all but one, which is kept for the others."""
    return max(1, places - 1)


class Rate:
    """So many in a period for each asker, in a burst or spread out."""

    ASKERS_KEPT = 10_000

    def __init__(self, count: int, seconds: float, what: str) -> None:
        self._seconds, self._gap = seconds, seconds / count
        self._refusal = f"Too many {what}: the limit is {count:,} in {seconds:,g} s"
        self._paid_off: dict[Hashable, float] = {}

    def spend(self, asker: Hashable) -> None:
        now = time.monotonic()
        paid_off = max(now, self._paid_off.get(asker, now))
        if paid_off - now >= self._seconds - self._gap / 2:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, self._refusal)
        self._paid_off.pop(asker, None)  # so that the first key is the longest unheard from
        self._paid_off[asker] = paid_off + self._gap
        if len(self._paid_off) > self.ASKERS_KEPT:
            del self._paid_off[next(iter(self._paid_off))]
