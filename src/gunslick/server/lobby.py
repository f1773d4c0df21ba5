"""All the tables: made, found, loaded on demand, and let go when idle."""

import asyncio
import hashlib
import json
import logging
import pickle
import secrets
import time
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from gunslick import catalog
from gunslick.server import autoplay, crowding
from gunslick.server.driver import Driver
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.seating import Seating
from gunslick.server.services import Services
from gunslick.server.store import places, summaries
from gunslick.server.store.tables import DAMAGED
from gunslick.server.table import Table
from gunslick.server.work.job import PLAY, Job
from gunslick.server.work.parcel import Parcel

DELETED = Refused(HTTPStatus.NOT_FOUND, "This table has been deleted")

log = logging.getLogger("gunslick")


class Lobby:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Table] = {}  # the longest unvisited comes first
        self.sockets: Counter[str] = Counter()  # by address
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._parcels: WeakValueDictionary[bytes, Parcel] = WeakValueDictionary()
        services.warming.on_ready = self._announce_the_marshals

    def unpack(self, opened: jobs.Opened) -> Parcel:
        """Give its timeline a game. Tables with the same options share one."""
        key = hashlib.sha256(opened.opening.encode()).digest()
        parcel = self._parcels.get(key) or Parcel(pickle.loads(opened.game), opened.game)
        self._parcels[key], opened.timeline.game = parcel, parcel.game
        return parcel

    async def create(
        self, opened: jobs.Opened, parcel: Parcel, seating: Seating, address: str
    ) -> Table:
        store, limits, timeline = self.services.store, self.services.limits, opened.timeline
        if store.count >= limits.tables:
            message = f"The server holds its limit of {limits.tables:,} tables; delete an old one"
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)
        self.services.check_the_quota(address)
        for made in autoplay.chance_that_follows(
            catalog.table_adapter(parcel.game), seating, timeline.state
        ):
            timeline.append(made)
        seating.note_changes(len(timeline.moves), playing=timeline.to_act is not None)
        table_id = secrets.token_hex(8)  # whoever knows it may watch
        table = self._table(table_id, 0, opened, parcel, seating, address)
        self._make_room(table)
        stored = seating.model_dump_json()
        table.number = await store.create(table_id, opened.opening, stored, timeline.moves, address)
        return self._keep(table)

    async def find(self, table_id: str, address: str) -> Table:
        if table_id in self.in_memory:
            return self._keep(self.in_memory[table_id])
        if table_id not in self._loading:
            self._loading[table_id] = task = asyncio.create_task(self._load(table_id, address))
            task.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def holds(self, table_id: str) -> bool:
        return table_id in self.in_memory or await self.services.store.holds(table_id)

    async def delete(self, table: Table) -> None:
        async with table.locked():
            await self.services.store.delete(table.id)
            self._let_go(table, DELETED)

    async def delete_the_condemned(self) -> None:
        """Those that an operator's command has marked."""
        await asyncio.gather(*map(self._delete_unasked, self.services.store.condemned()))

    async def _delete_unasked(self, table_id: str) -> None:
        if table := self.in_memory.get(table_id):
            with suppress(Refused):  # it was let go meanwhile, and is still condemned
                await self.delete(table)
            return
        await self.services.store.delete(table_id)
        if loading := self._loading.get(table_id):
            await asyncio.wait([loading])
        if table := self.in_memory.get(table_id):
            self._let_go(table, DELETED)

    async def sweep_for_ever(self) -> None:
        limits = self.services.limits
        idle, hostless = limits.idle_seconds, set[Table]()
        while True:
            await asyncio.sleep(min(idle / 4, limits.host_away_seconds / 4, 15))
            was, hostless = (
                hostless,
                {t for t in self.in_memory.values() if t.watchers and t.host_is_away},
            )
            for table in hostless - was:
                table.announce()
            self.services.pool.retire_the_idle()
            for table in list(self.in_memory.values()):
                if not table.busy and time.monotonic() - table.last_used > idle:
                    self._let_go(table, crowding.LET_GO)
            # Tables grow as they are played.
            for table in crowding.surplus(self.in_memory.values(), None, self.services.limits):
                self._let_go(table, crowding.LET_GO)

    def close(self) -> None:
        for table in self.in_memory.values():
            table.driver.stop()

    def _announce_the_marshals(self) -> None:
        for table in self.in_memory.values():
            if table.has_a_marshal:
                table.announce()

    def _keep(self, table: Table) -> Table:
        self.in_memory.pop(table.id, None)
        self.in_memory[table.id] = table
        table.last_used = time.monotonic()
        table.driver.carry_on()
        return table

    def _let_go(self, table: Table, why: Refused) -> None:
        """A request may still hold it. It can change no more, so there is never a second copy."""
        table.gone = why
        del self.in_memory[table.id]
        table.driver.stop()
        table.wake_watchers()

    def _make_room(self, newcomer: Table) -> None:
        for table in crowding.surplus(self.in_memory.values(), newcomer, self.services.limits):
            self._let_go(table, crowding.LET_GO)

    async def _load(self, table_id: str, address: str) -> Table:
        stored = await self.services.store.load(table_id) if table_id.isalnum() else None
        if stored is None:
            raise Refused(HTTPStatus.NOT_FOUND, "There is no such table; it may have been deleted")
        job = Job(jobs.open_stored, (stored.opening, stored.moves), address, PLAY, table_id)
        job.always = True
        opened = await self.services.pool.submit(job)
        try:
            if opened is None:
                raise ValueError("its moves cannot be replayed")
            parcel, seating = self.unpack(opened), Seating.model_validate_json(stored.seating)
            plies, incidents = len(stored.moves), len(seating.incidents)
            seating.restore(parcel.game, plies, playing=opened.timeline.to_act is not None)
            table = self._table(table_id, stored.number, opened, parcel, seating, address)
            table.remarks = [json.loads(remark) for remark in stored.remarks]
            reader = self.services.store.reader
            table.host_seen = places.host_seen(reader, table.number)
            if table.deadline is not None:
                table.deadline = (
                    summaries.deadline_of(reader, table.number, plies) or table.deadline
                )
        except (ValueError, TypeError) as error:
            # Not the cause itself: it may quote a secret.
            log.error("Table number %d is damaged (%s)", stored.number, type(error).__name__)
            raise Refused(HTTPStatus.GONE, DAMAGED) from None
        # Or new incidents would move on with the game, and each load would draw another seed.
        unseeded = table.has_a_marshal and "seed" not in seating.model_fields_set
        if len(seating.incidents) > incidents or unseeded:
            with suppress(Refused):  # it can still be looked at on a full disk
                await self.services.store.revise(table.number, seating.model_dump_json(), plies)
        self._make_room(table)
        return self._keep(table)

    def _table(
        self,
        table_id: str,
        number: int,
        opened: jobs.Opened,
        parcel: Parcel,
        seating: Seating,
        address: str,
    ) -> Table:
        parts = self.services, table_id, number, parcel, opened.timeline, seating
        return Table(*parts, address=address, gave_away=opened.gave_away, driver=Driver)
