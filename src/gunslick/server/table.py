"""One table in memory. Every change is stored first, and shown only then."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from gunslick.core.errors import IllegalMove
from gunslick.core.game import CHANCE, Json
from gunslick.core.timeline import Step, Timeline, step
from gunslick.server import autoplay, take_backs
from gunslick.server.limits import Limits
from gunslick.server.refused import Refused
from gunslick.server.seating import Caller, Seating
from gunslick.server.store.tables import Store
from gunslick.server.umpires import umpire_for
from gunslick.server.warming import Warming
from gunslick.server.workers import Pool

RETRY_SECONDS = 1.0
GAME_OVER = "The game is over"

log = logging.getLogger("gunslick")


@dataclass(frozen=True)
class Services:
    limits: Limits
    store: Store
    warming: Warming
    # Several pools, so that quick work never waits behind slow work of another kind.
    bots: Pool
    marshals: Pool
    coach: Pool
    players: Pool
    work: Pool


@dataclass(eq=False)
class Watcher:
    """An open socket. It is only ever woken: what to send, it works out when it can send."""

    digests: list[str]
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Table:
    def __init__(
        self, services: Services, id_: str, number: int, timeline: Timeline[Any], seating: Seating
    ) -> None:
        self.services, self.id, self.number = services, id_, number
        self.timeline, self.seating = timeline, seating
        self.timeline.names = seating.names
        self.umpire = umpire_for(timeline.game)
        self.remarks: list[Json] = []
        self.watchers: set[Watcher] = set()
        self.revision = 0  # of the seating and of who is present
        self.deleted = False
        self.last_used = time.monotonic()
        self._lock = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._pause: asyncio.TimerHandle | None = None
        self._measured: tuple[Any, asyncio.Task[list[str]]] | None = None
        self._take_stock()

    def _take_stock(self) -> None:
        """After each change. Every watcher asks these things, so they are worked out once."""
        umpire, seating, timeline = self.umpire, self.seating, self.timeline
        self.plies = len(timeline.moves)
        # It rises by one with each move, each take-back (which costs a ply) and the closing.
        self.version = self.plies + 2 * seating.take_backs + bool(seating.closed)
        self.to_act = None if seating.closed else autoplay.awaited(umpire, seating, timeline.state)
        self.may_take_back, self._why_it_stands = (
            take_backs.ruling(umpire, seating, timeline) if self.to_act else (None, GAME_OVER)
        )
        self.frames_sent: dict[tuple[str | None, int], list[Json]] = {}

    @property
    def winners(self) -> tuple[str, ...]:
        if self.seating.closed == "resigned":
            return self.seating.standing(self.timeline.game)[0]
        return self.timeline.game.winners(self.timeline.state)

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self._driver or self._pause or self._lock.locked())

    @property
    def has_a_marshal(self) -> bool:
        return any(seat.bot == autoplay.MARSHAL for seat in self.seating.seats.values())

    @property
    def warming_up(self) -> bool:
        """Whether a deputy must move for a marshal, whose code is still being got ready."""
        wanted = self.to_act is not None and self.has_a_marshal
        return wanted and not self.services.warming.ready(self.timeline.game.name)

    def awaits(self, seat: str | None) -> bool:
        """Whether the person in this seat may move now."""
        if seat is None or self.seating.seats[seat].bot:
            return False
        return self.to_act == seat or (self.to_act == CHANCE and self.seating.real_dice)

    def offers_a_choice(self, seat: str | None) -> bool:
        """Whether he is awaited for a move of his own, and not for a throw."""
        return self.awaits(seat) and self.timeline.to_act == seat

    async def measured_moves(self) -> list[str]:
        """The legal moves, found once for each state however many ask, and off the event loop."""
        game, state = self.timeline.game, self.timeline.state
        if not self._measured or self._measured[0] is not state:
            job = self.services.players.run(lambda: game.legal(state), always=True)
            self._measured = state, asyncio.create_task(job)
        return await asyncio.shield(self._measured[1])

    async def play(self, caller: Caller, version: int, move: str, linger: float = 0) -> None:
        """`linger` holds chance and the bots back for so many seconds, for a take-back."""
        async with self._lock:
            seat = self._seat_at(caller, version)
            if self.to_act is None:
                raise IllegalMove(GAME_OVER)
            if not self.awaits(seat):
                raise Refused(HTTPStatus.FORBIDDEN, self._not_your_turn(seat))
            state = self.timeline.state
            made = self._persons_step(state, move)
            if self.timeline.to_act == CHANCE or self.umpire.gave_away(state, made.events):
                linger = 0
            following = (
                []
                if linger
                else autoplay.chance_that_follows(self.umpire, self.seating, made.state)
            )
            await self._append([made, *following])
            self._carry_on_in(linger)

    async def take_back(self, caller: Caller, version: int) -> None:
        async with self._lock:
            if self._seat_at(caller, version) != self.may_take_back:
                raise IllegalMove(self._why_it_stands)
            seating = self.seating.model_copy(update={"take_backs": self.seating.take_backs + 1})
            await self.services.store.revise(self.number, seating.model_dump_json(), self.plies - 1)
            self.timeline.undo()
            self._show(seating)

    @asynccontextmanager
    async def reseating(self) -> AsyncIterator[Seating]:
        """A copy of the seating to change. It takes effect if the block ends well."""
        async with self.locked():
            seating = self.seating.model_copy(deep=True)
            yield seating
            await self._reseat(seating)
        self.carry_on()

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        async with self._lock:
            self.check_not_deleted()
            yield

    def check_not_deleted(self) -> None:
        if self.deleted:
            raise Refused(HTTPStatus.NOT_FOUND, "This table has been deleted")

    def wake_watchers(self) -> None:
        self.last_used = time.monotonic()
        for watcher in self.watchers:
            watcher.woken.set()

    def announce(self) -> None:
        """Something has changed in the company."""
        self.revision += 1
        self.wake_watchers()

    def carry_on(self) -> None:
        """Let chance and the bots play for as long as it is their turn."""
        if not self._driver and self._is_ours():
            self._driver = asyncio.create_task(self._drive())

    def stop(self) -> None:
        if self._driver:
            self._driver.cancel()

    def _carry_on_in(self, seconds: float) -> None:
        if self._pause:
            self._pause.cancel()
        self._pause = None
        if seconds:
            self._pause = asyncio.get_running_loop().call_later(seconds, self._carry_on_in, 0)
        self.carry_on()

    def _seat_at(self, caller: Caller, version: int) -> str:
        self.check_not_deleted()
        # The token is checked again, as the seat may have changed hands while we waited.
        if not caller.digest or not self.seating.holder_of(caller.digest):
            raise Refused(HTTPStatus.UNAUTHORIZED, "A move needs the token of its seat")
        if caller.seat is None:
            raise Refused(HTTPStatus.FORBIDDEN, "The host's token makes no moves; use the seat's")
        if version != self.version:
            message = f"The table has moved on: it is at version {self.version}, not {version}"
            raise Refused(HTTPStatus.CONFLICT, message)
        return caller.seat

    def _not_your_turn(self, seat: str) -> str:
        if self.seating.seats[seat].resigned:
            return "This seat has resigned"
        if self.seating.seats[seat].bot:
            return "A bot is playing this seat; take it back first"
        return f"It is for {self.to_act} to act, not {seat}"

    def _persons_step(self, state: Any, move: str) -> Step[Any]:
        if self.timeline.to_act != CHANCE or self.seating.real_dice:
            return step(self.timeline.game, state, move)
        if move.strip().lower() != self.umpire.throw:
            raise IllegalMove(
                f"The server throws at this table: the move now is {self.umpire.throw!r}"
            )
        return autoplay.thrown(self.umpire, state)

    async def _append(self, steps: Sequence[Step[Any]]) -> None:
        if self.plies + len(steps) > self.services.limits.moves_per_table:
            await self._reseat(self.seating.model_copy(update={"closed": "too-long"}))
            limit = self.services.limits.moves_per_table
            raise IllegalMove(f"The game has reached the limit of {limit:,} moves, and is over")
        await self.services.store.add_moves(self.number, self.plies, [s.move for s in steps])
        for made in steps:
            self.timeline.append(made)
        self._take_stock()
        self.wake_watchers()

    async def _reseat(self, seating: Seating) -> None:
        await self.services.store.revise(self.number, seating.model_dump_json(), self.plies)
        self._show(seating)

    def _show(self, seating: Seating) -> None:
        self.seating, self.timeline.names = seating, seating.names
        self._take_stock()
        self.announce()

    def _is_ours(self) -> bool:
        return not (self._pause or self.deleted) and autoplay.is_ours(self.seating, self.to_act)

    async def _drive(self) -> None:
        try:
            while self._is_ours():
                try:
                    await self._play_a_run()
                except (Refused, IllegalMove):  # a full disk, or the last move allowed
                    self._carry_on_in(RETRY_SECONDS)
        except Exception:
            log.exception("The bots have stopped at table number %d", self.number)
        finally:
            self._driver = None

    async def _play_a_run(self) -> None:
        seating, state, cold = self.seating, self.timeline.state, self.warming_up
        pool = self.services.marshals if self.has_a_marshal else self.services.bots
        steps = await pool.run(lambda: autoplay.run(self.umpire, seating, state, cold), always=True)
        async with self.locked():
            # A take-back or a returning player makes the run void.
            if self.seating is seating and self.timeline.state is state:
                await self._append(steps)
