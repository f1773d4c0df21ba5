"""Takes notices from the outbox to their services, in threads that no move ever waits for."""

import asyncio
import json
import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gunslick.server import summary
from gunslick.server.lobby import Lobby
from gunslick.server.notices import channels, push
from gunslick.server.notices.push import Fate
from gunslick.server.refused import Refused
from gunslick.server.site import Site
from gunslick.server.store import club, outbox, places
from gunslick.server.store.outbox import Notice

AT_ONCE = 8  # for push and for the channels each, so that neither can hold the other up
ATTEMPTS = 8
BACKOFF = 4
LOOKS_AHEAD = 500
# The same for everybody, and so no secret: the page finds the table by the device's own key.
LINK = "#/turn"

log = logging.getLogger("gunslick")


class Postman:
    def __init__(self, lobby: Lobby, site: Site) -> None:
        self._lobby, self._site = lobby, site
        self._store, self._limits = lobby.services.store, lobby.services.limits
        self._out: dict[int, tuple[bool, asyncio.Task[None]]] = {}

    async def key(self) -> str:
        """The server's own for Web Push. It is made when it is first needed."""

        def keep(database: sqlite3.Connection) -> str:
            database.execute("INSERT OR IGNORE INTO facts VALUES ('push', ?)", [push.new_key()])
            return str(club.fact(database, "push"))

        return str(club.fact(self._store.reader, "push") or await self._store.run(keep))

    async def deliver(self) -> None:
        self._out = {number: out for number, out in self._out.items() if not out[1].done()}
        for notice in outbox.due(self._store.reader, LOOKS_AHEAD):
            pushed = notice.device is not None
            busy = sum(kind == pushed for kind, _ in self._out.values())
            if notice.number not in self._out and busy < AT_ONCE:
                self._out[notice.number] = pushed, asyncio.create_task(self._attempt(notice))

    def stop(self) -> None:
        for _, task in self._out.values():
            task.cancel()

    async def _attempt(self, notice: Notice) -> None:
        with suppress(Refused):  # a full disk: it stays in the outbox
            if notice.address is None or not self._is_still_news(notice):
                return await self._store.run(partial(outbox.withdraw, notice=notice))
            # Put off first, so that neither a crash nor a full disk can send it over and over.
            pause = self._limits.notice_retry_seconds * BACKOFF**notice.attempts
            put_off = partial(outbox.put_off, number=notice.number, attempts=notice.attempts + 1)
            await self._store.run(partial(put_off, seconds=pause))
            fate = await _in_a_thread(await self._errand(notice, notice.address))
            if fate.kind != "sent":
                log.warning("A notice to person %d failed: %s", notice.person, fate.cause)
            if fate.kind == "gone":
                await self._store.run(partial(outbox.unsubscribe, notice=notice))
            elif fate.kind == "again" and notice.attempts + 1 < ATTEMPTS:
                await self._store.run(partial(put_off, seconds=max(pause, fate.wait)))
            else:
                await self._store.run(partial(outbox.drop, number=notice.number))
        return None

    def _is_still_news(self, notice: Notice) -> bool:
        his = places.of_a_person(self._store.reader, notice.table_number, notice.person)
        bill = json.loads(notice.bill)
        if table := self._lobby.in_memory.get(notice.table):
            if not (table.present | table.visits.keys()).isdisjoint(place.digest for place in his):
                return False
            bill = summary.billed(table.adapter, table.timeline, table.seating)
        return any(place.seat in bill["awaited"] for place in his)

    async def _errand(self, notice: Notice, address: str) -> Callable[[], Fate]:
        home = self._site.url_for_friends
        message = {
            "title": "Your turn",
            "body": f"It is your turn in {json.loads(notice.bill)['title']}.",
            "url": home and home + LINK,
            "tag": f"turn-{notice.table_number}",
        }
        if notice.device is None:
            return partial(channels.send, address, message)
        contact = self._site.public_url or "https://localhost"
        sender = push.Sender(
            await self.key(), contact, self._site.push_services, self._limits.notice_seconds
        )
        return partial(sender.send, address, message, str(message["tag"]))


async def _in_a_thread(errand: Callable[[], Fate]) -> Fate:
    """A daemon, since an executor's threads would keep a server that is stopping alive."""
    loop, fate = asyncio.get_running_loop(), Fate("again", "an error of the server's own")
    done = asyncio.Event()

    def run() -> None:
        nonlocal fate
        try:
            fate = errand()
        finally:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(done.set)

    threading.Thread(target=run, name="notice", daemon=True).start()
    await done.wait()
    return fate
