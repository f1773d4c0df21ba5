"""The socket: a table pushes its changes, and takes moves.

Nothing is queued for a client. Each remembers what it has been sent, and is sent the rest when it
can take it, so one that stops reading holds nobody up and costs no memory.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.types import Message

from gunslick.core.game import Json
from gunslick.server import orders, reports, seat_commands
from gunslick.server.context import Context, Shared
from gunslick.server.guard import BARE, address_of
from gunslick.server.refused import Refused
from gunslick.server.responses import EXPECTED, explained
from gunslick.server.routes.bodies import Hello, SocketMove
from gunslick.server.schema.tables import SocketError, Standing
from gunslick.server.seating import SPECTATOR, Caller
from gunslick.server.sockets import OUTLET, Protocol
from gunslick.server.table import Table, Watcher
from gunslick.server.uploads import holding
from gunslick.server.work.pool import WorkerFault

HELLO_SECONDS = 10
REMARKS_AT_FIRST = 200
# A socket that we refuse or end closes with this plus the HTTP status.
CLOSE_CODES = 4000
CLOSED = (WebSocketDisconnect, RuntimeError, OSError)  # any may be raised for a closed socket

router = APIRouter()
log = logging.getLogger("gunslick")


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, shared: Shared) -> None:
    lobby, limits = shared.lobby, shared.services.limits
    address = address_of(socket.scope)
    with holding(lobby.sockets, address, 1), suppress(*CLOSED):
        try:
            await socket.accept()
            _check_room(lobby.sockets.total(), limits.sockets, "server")
            _check_room(lobby.sockets[address], limits.sockets_per_address, "address")
            # Tokens come in a message, since URLs are logged.
            hello = Hello.model_validate_json(await _first_message(socket))
            client = Connection(socket, shared, await lobby.find(table_id, address), hello.tokens)
            _check_room(client.peers + 1, limits.sockets_per_table, "table")
            await client.serve()
        except EXPECTED as error:
            await _close_with(socket, error)


class Connection:
    """One client at one table, with the tokens of all the seats at its screen."""

    def __init__(self, socket: WebSocket, shared: Context, table: Table, tokens: list[str]) -> None:
        self.socket, self.shared, self.table = socket, shared, table
        self.address = address_of(socket.scope)
        self._receive, self._send = socket.scope[BARE]
        self.offered, self.key = tokens, shared.people.key_of(socket)
        self._outlet: Protocol = socket.scope[OUTLET]
        self._woken, self._pushing = asyncio.Event(), False
        self.watcher = Watcher([], partial(shared.courier.call_on, self))
        self.callers: list[Caller] = []
        self.seats: list[str] = []
        self._check_tokens()
        # What the client has been sent.
        self.version = self.revision = self.take_backs = -1
        self.plies = self.incidents = 0
        self.remarks = max(0, len(table.remarks) - REMARKS_AT_FIRST)
        self.standing: dict[str, Standing] = {}
        self.stored: int | None = None  # the version at which its last move was made

    @property
    def peers(self) -> int:
        """The other sockets with its token, or with none. So no crowd keeps a player out."""
        ours = set(self.watcher.digests)
        others = (watcher.digests for watcher in self.table.watchers)
        return sum(not ours.isdisjoint(theirs) if ours else not theirs for theirs in others)

    async def serve(self) -> None:
        await seat_commands.arrive(self.table, self.callers, self.address)
        self.table.watchers.add(self.watcher)
        self.table.announce()
        self.table.driver.carry_on()
        pusher = asyncio.create_task(self._push())
        try:
            # In a task of its own, or each message would wake every layer that led here.
            await asyncio.create_task(self._listen())
        finally:
            pusher.cancel()
            self.table.watchers.discard(self.watcher)
            self.table.note_a_visit(self.callers)
            self.table.announce()
            self.table.driver.carry_on()  # who is present decides how soon orders are followed

    async def _listen(self) -> None:
        """Only a shutdown cancels it, so a move that has been stored is always shown as well."""
        while True:
            await self._handle(_text_of(await self._receive()))

    def _check_tokens(self) -> None:
        people = self.shared.people
        self.era, self.callers = (
            people.era,
            people.callers(self.table, self.offered, people.device(self.key)),
        )
        self.seats = list(dict.fromkeys(caller.seat for caller in self.callers if caller.seat))
        self.watcher.digests = [str(caller.digest) for caller in self.callers]

    async def _handle(self, text: str | bytes) -> None:
        try:
            self.shared.rates.requests.spend(self.address)
            if text == "ping":  # a page cannot send the protocol's own
                return await self.socket.send_text('{"type":"pong"}')
            move = SocketMove.model_validate_json(text)
            await self.table.play(self._mover(move.seat), move.version, move.move, move.linger)
            self.stored = move.version
        except EXPECTED as error:
            await self.socket.send_text(_problem(error))
        return None

    def _mover(self, wanted: str | None) -> Caller:
        if self.era != self.shared.people.era:  # it may have stopped reading, to miss the news
            self._check_tokens()
        if wanted is None and len(self.callers) == len(self.seats) == 1:
            return self.callers[0]
        seated = [c for c in self.callers if c.seat and wanted in (None, c.seat)]
        for caller in seated:
            if self.table.awaits(caller.seat):
                return caller
        return seated[0] if seated else SPECTATOR

    def update_at_once(self) -> bytes | None:
        table = self.table
        needs_no_worker = table.is_light and not table.adapter.measures
        if self._pushing or table.gone or not (needs_no_worker and self._outlet.is_free):
            self._pushing = True
            self._woken.set()
            return None
        return _written(*self._news())

    def deliver(self, update: bytes) -> None:
        self._outlet.send_at_once(update)

    async def _push(self) -> None:
        """The updates that wait, for a worker or for the client."""
        with suppress(*CLOSED):
            try:
                while True:
                    await self._woken.wait()
                    self._woken.clear()
                    self.table.check_not_gone()
                    news, frames, legal = self._news()
                    shown = await frames if isinstance(frames, asyncio.Future) else frames
                    update = _written(news, shown, await reports.awaited(legal))
                    await self._send({"type": "websocket.send", "text": update.decode()})
                    self._pushing = self._woken.is_set()
            except Refused as error:
                await _close_with(self.socket, error)
            except WorkerFault:
                log.exception("A socket of table number %d has been closed", self.table.number)
                await self.socket.close(CLOSE_CODES + HTTPStatus.INTERNAL_SERVER_ERROR)

    def _news(self) -> tuple[Json, Any, Any]:
        """Counts it as sent. The frames and the legal moves may be futures.

        All is read before anything is awaited, as the table may change meanwhile.
        """
        table = self.table
        news: Json = {"type": "update"}
        if self.revision != table.revision:
            self.revision = table.revision
            self._check_tokens()
            hosting = any(caller.host for caller in self.callers)
            news |= {"company": reports.company(table), "yours": self.seats, "host": hosting}
        if self.remarks < len(table.remarks):
            news["remarks"] = {"since": self.remarks, "said": table.remarks[self.remarks :]}
            self.remarks = len(table.remarks)
        if (standing := orders.told_at_a_screen(table, self.seats)) != self.standing:
            news["standing"] = self.standing = standing
        if self.stored is not None:
            news["stored"], self.stored = self.stored, None
        seats, frames = self.seats, None
        if self.version != table.version or self.incidents != len(table.seating.incidents):
            news["since"] = since = self._advance()
            # Several seats at one screen get a spectator's view, to keep their secrets apart.
            frames = reports.shared_frames(table, seats[0] if len(seats) == 1 else None, since)
        news.update(reports.progress(table, seats))
        return news, frames, reports.legal(table, seats)

    def _advance(self) -> int:
        """Counts all frames as sent, and returns the ply of the first that was not."""
        table = self.table
        in_step = self.take_backs == table.seating.take_backs
        incidents = table.seating.incidents
        # An incident is told with the ply that it follows, so that frame is sent again.
        unsent = self.plies + 1
        for incident in incidents[self.incidents :]:
            unsent = min(unsent, incident.ply)
        since = max(unsent, table.timeline.oldest_kept) if in_step else table.plies
        self.version, self.plies, self.incidents = table.version, table.plies, len(incidents)
        self.take_backs = table.seating.take_backs
        return since


def _written(news: Json, frames: bytes | None, legal: list[str]) -> bytes:
    """An `Update`. Its frames are JSON already, since they are shared."""
    news["legal"] = legal
    update = to_json(news)
    return b'%s,"frames":%s}' % (update[:-1], frames) if frames else update


def _check_room(count: int, limit: int, place: str) -> None:
    if count > limit:
        message = f"This {place} has its limit of {limit:,} connections"
        raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, message)


async def _first_message(socket: WebSocket) -> str | bytes:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return _text_of(await socket.receive())
    except TimeoutError:
        raise Refused(HTTPStatus.REQUEST_TIMEOUT, 'First send {"tokens": [...]}') from None


def _text_of(message: Message) -> str | bytes:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def _problem(error: Exception) -> str:
    status, detail = explained(error)
    return to_json(SocketError(type="error", status=status, detail=detail)).decode()


async def _close_with(socket: WebSocket, error: Exception) -> None:
    await socket.send_text(_problem(error))
    await socket.close(CLOSE_CODES + explained(error)[0])
