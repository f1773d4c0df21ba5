"""Carries out a seat's orders and automatic moves when no screen says to.

A screen that is open asks for each as soon as it has shown all before it, so that its player can
follow the game and step in. This takes over when it has gone, or has fallen silent.
"""

import asyncio
import logging
import random
import time
from contextlib import suppress
from typing import NamedTuple

from gunslick.core.errors import IllegalMove
from gunslick.server import orders
from gunslick.server.refused import Refused
from gunslick.server.table import Table

SILENT_SECONDS = 20
# Time enough for a reload, and as long as a person takes, so that it is not told from a choice.
AWAY_SECONDS = (1.0, 3.5)

log = logging.getLogger("gunslick")
_system = random.SystemRandom()


class Errand(NamedTuple):
    version: int
    attended: bool
    heedless: bool
    asked_for: object  # so that it is tried anew when that changes


class Orderly:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._errand: Errand | None = None
        self._done: Errand | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_pending(self) -> bool:
        return self._errand is not None and self._errand is not self._done

    def look(self) -> None:
        """After any change at the table."""
        if (errand := self._due()) == self._errand:
            return
        self.stop()
        self._errand = errand
        if errand:
            pause = SILENT_SECONDS if errand.attended else _system.uniform(*AWAY_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(pause, self._set_out, errand)

    def stop(self) -> None:
        """One who has set out is left to finish, or a move might be stored and not shown."""
        if self._timer:
            self._timer.cancel()
        self._errand = None

    def _due(self) -> Errand | None:
        table, key = self._table, self._table.to_act or ""
        seat = table.seating.seats.get(key)
        if table.gone or not seat or not seat.asks_for_anything or not table.awaits(key):
            return None
        if table.seating.took_back_to(key, table.plies):
            return None
        screens = [each.digests for each in table.watchers if seat.is_held_by(each.digests)]
        others = [other for other in table.seating.seats.values() if other is not seat]
        secret = table.adapter.is_secret(table.timeline.state)
        # A curtain falls whether he has an order or not, and only his player may lift it.
        if secret and any(other.is_held_by(screen) for other in others for screen in screens):
            return None
        # If the game stopped for an absent player, his rivals would know what his hidden man sees.
        heedless = secret and not screens and any(other.people for other in others)
        return Errand(table.version, bool(screens), heedless, (seat.orders, seat.automatic))

    def _set_out(self, errand: Errand) -> None:
        self._tasks.add(task := asyncio.create_task(self._run(errand)))
        task.add_done_callback(self._tasks.discard)

    async def _run(self, errand: Errand) -> None:
        try:
            # The player is told the cause when he comes back, and his screen asks for the same.
            with suppress(Refused, IllegalMove):
                await orders.carry_on_unasked(self._table, errand.version, heedless=errand.heedless)
        except Exception:
            log.exception("Orders have stopped at table number %d", self._table.number)
        self._done = errand
        self._table.services.changed.setdefault(self._table, time.monotonic())
