"""Each address's share of the memory and the time that large bodies take."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

from gunslick.server.limits import Limits, share_of
from gunslick.server.refused import Refused, stopping

# JSON is parsed on the event loop, at about five times this rate at its slowest.
PARSED_BYTES_A_SECOND = 2_000_000
ADDRESSES_AT_THEIR_LIMIT = 8  # the server holds as much as so many may


class Uploads:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._maps, self._bytes = Counter[str](), Counter[str]()
        self._next_turn: dict[str, float] = {}
        self._closed = asyncio.Event()

    def close(self) -> None:
        self._closed.set()

    @contextmanager
    def a_map(self, address: str) -> Iterator[None]:
        places = self._limits.maps_at_once
        if self._maps.total() >= places or self._maps[address] >= share_of(places):
            message = "The server is busy with other maps; try again in a moment"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        with holding(self._maps, address, 1):
            yield

    @contextmanager
    def room_for(self, size: int, address: str) -> Iterator[None]:
        most, own = self._limits.upload_bytes_at_once, self._bytes[address]
        if (own and own + size > most) or self._bytes.total() > ADDRESSES_AT_THEIR_LIMIT * most:
            message = "The server is busy with other uploads; try again in a moment"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        with holding(self._bytes, address, size):
            yield

    async def turn_to_parse(self, size: int, address: str) -> None:
        """An address's first body goes at once, and each one makes the next wait."""
        now = time.monotonic()
        self._next_turn = {key: due for key, due in self._next_turn.items() if due > now}
        turn = self._next_turn.get(address, now)
        self._next_turn[address] = turn + size / PARSED_BYTES_A_SECOND
        with suppress(TimeoutError):
            async with asyncio.timeout(turn - now):
                await self._closed.wait()
            raise stopping()


@contextmanager
def holding(counts: Counter[str], address: str, amount: int) -> Iterator[None]:
    counts[address] += amount
    try:
        yield
    finally:
        counts[address] -= amount
        if not counts[address]:
            del counts[address]
