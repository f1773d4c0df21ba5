"""Sends the updates that need no waiting, all together at the end of a turn of the event loop.

It spares each a switch of task.
"""

import asyncio
from typing import Protocol


class Addressee(Protocol):
    def update_at_once(self) -> bytes | None:
        """None if it must wait, and will then see to that itself."""

    def deliver(self, update: bytes) -> None: ...


class Courier:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: dict[Addressee, None] = {}

    def call_on(self, addressee: Addressee) -> None:
        if not self._due:
            self._loop.call_soon(self._go)
        self._due[addressee] = None

    def _go(self) -> None:
        due, self._due = self._due, {}
        for addressee, update in [(each, each.update_at_once()) for each in due]:
            if update:
                addressee.deliver(update)
