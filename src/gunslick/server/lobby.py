"""All the tables: made, found, loaded on demand, and let go when idle."""

import asyncio
import json
import logging
import secrets
import time
from collections import Counter
from http import HTTPStatus
from typing import Any
from weakref import WeakValueDictionary

from gunslick import catalog
from gunslick.core import records
from gunslick.core.timeline import Timeline
from gunslick.server import autoplay
from gunslick.server.refused import Refused
from gunslick.server.seating import Seating
from gunslick.server.store.tables import DAMAGED, Stored
from gunslick.server.table import Services, Table
from gunslick.server.umpires import umpire_for

log = logging.getLogger("gunslick")


class Lobby:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Table] = {}  # the longest unvisited comes first
        self.sockets: Counter[str] = Counter()  # by address
        # A request may still hold a table that was let go. There must never be a second copy.
        self._alive: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        services.warming.on_ready = self._announce_the_marshals

    async def create(self, timeline: Timeline[Any], seating: Seating) -> Table:
        store, limits = self.services.store, self.services.limits
        if store.count >= limits.tables:
            message = f"The server holds its limit of {limits.tables:,} tables; delete an old one"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        self._make_room()
        umpire = umpire_for(timeline.game)
        for made in autoplay.chance_that_follows(umpire, seating, timeline.state):
            timeline.append(made)
        table_id = secrets.token_hex(8)  # whoever knows it may watch
        opening = json.dumps(records.write(timeline) | {"moves": [], "names": {}})
        number = await store.create(table_id, opening, seating.model_dump_json(), timeline.moves)
        return self._keep(Table(self.services, table_id, number, timeline, seating))

    async def find(self, table_id: str) -> Table:
        table = self._alive.get(table_id)
        if table is None:
            if table_id not in self._loading:
                self._loading[table_id] = task = asyncio.create_task(self._load(table_id))
                task.add_done_callback(lambda _: self._loading.pop(table_id))
            table = await asyncio.shield(self._loading[table_id])
        return self._keep(table)

    async def holds(self, table_id: str) -> bool:
        return table_id in self._alive or await self.services.store.holds(table_id)

    async def delete(self, table: Table) -> None:
        async with table.locked():
            await self.services.store.delete(table.number)
            table.deleted = True
        self.in_memory.pop(table.id, None)
        self._alive.pop(table.id, None)
        table.wake_watchers()

    async def sweep_for_ever(self) -> None:
        idle = self.services.limits.idle_seconds
        while True:
            await asyncio.sleep(idle / 4)
            for table in list(self.in_memory.values()):
                if not table.busy and time.monotonic() - table.last_used > idle:
                    del self.in_memory[table.id]

    def close(self) -> None:
        for table in self.in_memory.values():
            table.stop()

    def _announce_the_marshals(self) -> None:
        for table in self.in_memory.values():
            if table.has_a_marshal:
                table.announce()

    def _keep(self, table: Table) -> Table:
        self.in_memory.pop(table.id, None)
        self.in_memory[table.id] = self._alive[table.id] = table
        table.last_used = time.monotonic()
        table.carry_on()
        return table

    def _make_room(self) -> None:
        limit = self.services.limits.tables_in_memory
        while len(self.in_memory) >= limit:
            idle = next((table for table in self.in_memory.values() if not table.busy), None)
            if idle is None:
                message = f"The server has its limit of {limit:,} tables in play; try again later"
                raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
            del self.in_memory[idle.id]

    async def _load(self, table_id: str) -> Table:
        stored = await self.services.store.load(table_id) if table_id.isalnum() else None
        if stored is None:
            raise Refused(HTTPStatus.NOT_FOUND, "There is no such table; it may have been deleted")
        self._make_room()
        restoring = self.services.players.run(lambda: self._restore(table_id, stored), always=True)
        return self._keep(await restoring)

    def _restore(self, table_id: str, stored: Stored) -> Table:
        try:
            timeline = catalog.open_record({**json.loads(stored.opening), "moves": stored.moves})
            seating = Seating.model_validate_json(stored.seating)
            if tuple(seating.seats) != timeline.game.seats:
                raise ValueError("its seats are not those of its game")
            if any(seat.bot not in (None, *timeline.game.bots) for seat in seating.seats.values()):
                raise ValueError("it has a bot that we do not know")
            table = Table(self.services, table_id, stored.number, timeline, seating)
            table.remarks = [json.loads(remark) for remark in stored.remarks]
        except (ValueError, TypeError) as error:
            # Not the cause itself: it may quote a secret move.
            log.error("Table number %d is damaged (%s)", stored.number, type(error).__name__)
            raise Refused(HTTPStatus.GONE, DAMAGED) from None
        return table
