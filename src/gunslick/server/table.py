"""One table in memory. Every change is stored first, and shown only then."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Protocol, TypeVar

from gunslick import catalog
from gunslick.core.bot_names import is_a_marshal
from gunslick.core.errors import IllegalMove
from gunslick.core.game import CHANCE
from gunslick.core.timeline import Timeline
from gunslick.server import autoplay, lessons, take_backs
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Said
from gunslick.server.seating import Caller, Seating
from gunslick.server.services import Services
from gunslick.server.work.job import PLAY, Job, Lane
from gunslick.server.work.parcel import Parcel

T = TypeVar("T")

GAME_OVER = "The game is over"
# In a game that pickles smaller than this, a move costs less than the trip to a worker.
LIGHT_BYTES = 64_000
# Measured on the usual town; a table's part is mostly its latest states.
BYTES_A_TABLE, BYTES_A_PLY, BYTES_A_REMARK = 150_000, 250, 1_000


@dataclass(eq=False)
class Watcher:
    """An open socket. It is only ever woken: what to send, it works out when it can send."""

    digests: list[str]
    wake: Callable[[], None]


class Driving(Protocol):
    """Whoever makes the moves of chance and the bots: see driver.py."""

    @property
    def is_awaited(self) -> bool: ...
    @property
    def has_an_errand(self) -> bool: ...
    def visit(self) -> None: ...
    def carry_on(self) -> None: ...
    def carry_on_in(self, seconds: float) -> None: ...
    def stop(self) -> None: ...


class Table:
    def __init__(
        self,
        services: Services,
        id_: str,
        number: int,
        parcel: Parcel,
        timeline: Timeline[Any],
        seating: Seating,
        *,
        address: str,
        gave_away: bool,
        driver: Callable[["Table"], Driving],
    ) -> None:
        self.services, self.id, self.number, self.parcel = services, id_, number, parcel
        self.timeline, self.adapter = timeline, catalog.table_adapter(timeline.game)
        self.is_light = len(parcel.pickled) < LIGHT_BYTES
        self.address = address  # whose share of the server its bots take
        self.remarks: list[Said] = []
        self.watchers: set[Watcher] = set()
        self.revision = 0  # of the seating and of who is present
        self.gone: Refused | None = None  # why it has been deleted or let go
        self.visits: dict[str, int] = {}  # by digest, the ply last seen, until the clerk has it
        self.host_seen = time.time()
        self.deadline: float | None = None  # by the server's uptime
        self._timed: tuple[int, str | None] | None = None
        self.last_used = time.monotonic()
        self.driver = driver(self)
        self._lock = asyncio.Lock()
        self._gave_away = gave_away
        self._show(seating)

    def _take_stock(self) -> None:
        """After each change. Every watcher asks these things, so they are worked out once."""
        adapter, seating, timeline = self.adapter, self.seating, self.timeline
        self.plies = len(timeline.moves)
        # It rises by one with each move, each take-back (which costs a ply) and the closing.
        self.version = self.plies + 2 * seating.take_backs + bool(timeline.closed)
        self.to_act = autoplay.awaited(adapter, seating, timeline.state)
        self.is_ours = autoplay.is_ours(adapter, seating, timeline.state)
        self.may_take_back, self._why_it_stands = (
            take_backs.ruling(adapter, seating, timeline, gave_away=self._gave_away)
            if self.to_act
            else (None, GAME_OVER)
        )
        self._shared: dict[object, asyncio.Future[Any]] = {}
        self.frames: dict[object, bytes] = {}  # those of a light game, made for its watchers
        if seating.turn_seconds:
            self._wind_the_clock(seating.turn_seconds)

    def _wind_the_clock(self, seconds: float) -> None:
        """For each decision of a person's, once every guest has come."""
        guests = any(seat.awaits_a_guest and not seat.bot for seat in self.seating.seats.values())
        turn = None if self.is_ours or guests or not self.to_act else (self.plies, self.to_act)
        if turn != self._timed:
            self._timed, self.deadline = turn, turn and self.services.uptime.now() + seconds

    @property
    def seconds_left(self) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - self.services.uptime.now())

    @property
    def present(self) -> set[str]:
        """The digests of those who have the table open."""
        return {digest for watcher in self.watchers for digest in watcher.digests}

    @property
    def host_is_away(self) -> bool:
        """For longer than a turn may take, since the clock deals with shorter absences."""
        patience = max(self.services.limits.host_away_seconds, self.seating.turn_seconds or 0)
        return time.time() - self.host_seen > patience and self.seating.host not in self.present

    def note_a_visit(self, callers: Iterable[Caller]) -> None:
        for caller in callers:
            self.visits[str(caller.digest)] = self.plies
            self.host_seen = time.time() if caller.host else self.host_seen
        self.services.changed.setdefault(self, time.monotonic())

    @property
    def changing(self) -> bool:
        return self._lock.locked()

    @property
    def busy(self) -> bool:
        """Whether somebody would notice if it left memory."""
        return bool(self.watchers) or self.changing or self.driver.is_awaited

    @property
    def size(self) -> int:
        """About how many bytes of memory it takes, without its game."""
        return BYTES_A_TABLE + BYTES_A_PLY * self.plies + BYTES_A_REMARK * len(self.remarks)

    @property
    def has_a_marshal(self) -> bool:
        return any(is_a_marshal(seat.bot) for seat in self.seating.seats.values())

    @property
    def warming_up(self) -> bool:
        """Whether a deputy must move for a marshal, whose code is still being got ready."""
        wanted = self.to_act is not None and self.has_a_marshal
        return wanted and not self.services.warming.ready(self.timeline.game.name)

    def awaits(self, seat: str | None) -> bool:
        """Whether the person in this seat may move now."""
        if seat is None or self.is_ours or self.seating.seats[seat].bot:
            return False
        return self.to_act in (seat, CHANCE)

    def offers_a_choice(self, seat: str | None) -> bool:
        """Whether he is awaited for a move of his own, and not for a throw."""
        return self.awaits(seat) and self.timeline.to_act == seat

    def viewer(self, seat: str | None) -> str | None:
        """The seat whose secrets its holder may be told: his own, unless he came too late."""
        blind = seat and autoplay.is_blind(self.adapter, self.seating, self.timeline.state, seat)
        return None if blind and self.to_act else seat

    def state_for(self, seat: str | None) -> Any:
        """To offer moves from. It lacks the seat's own secrets if its holder may not know them."""
        state = self.timeline.state
        return state if self.viewer(seat) == seat else self.adapter.without_secrets(state)

    def job(self, function: Callable[..., T], *arguments: Any, lane: Lane = PLAY) -> Job[T]:
        """One of its own, which no caller can multiply."""
        return Job(function, arguments, self.address, lane, self.id, self.parcel, always=True)

    def reckon(self, function: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """Work that is slight, unless the game is heavy. Timelines must be copies."""
        if not self.is_light:
            return self.services.pool.submit(self.job(function, *arguments))
        result = asyncio.get_running_loop().create_future()
        result.set_result(function(*arguments))
        return result

    def shared(self, key: object, work: Callable[[], asyncio.Future[T]]) -> asyncio.Future[T]:
        """Done once after each change, however many ask."""
        done = self._shared.get(key)
        if done is None or (done.done() and done.exception()):
            done = self._shared[key] = work()
        return done if done.done() else asyncio.shield(done)

    @property
    def lesson_step(self) -> lessons.Step | None:
        return lessons.step_due(self.seating.lesson, self.timeline.moves)

    async def play(self, caller: Caller, version: int, move: str, linger: float = 0) -> None:
        """`linger` holds chance and the bots back for so many seconds, for a take-back."""
        async with self._lock:  # `locked`, without the cost of its generator
            await self._settle()
            await self.make(self.seat_in_turn(caller, version), move, linger)

    def seat_in_turn(self, caller: Caller, version: int) -> str:
        """The caller's, if it may move at this version."""
        seat = self._seat_at(caller, version)
        if self.to_act is None:
            raise IllegalMove(GAME_OVER)
        if not self.awaits(seat):
            raise Refused(HTTPStatus.FORBIDDEN, self._not_your_turn(seat))
        return seat

    async def make(self, seat: str, move: str, linger: float) -> None:
        """Only while it is locked, and for the seat in turn."""
        state, thrown = self.timeline.state, self.timeline.to_act == CHANCE
        if thrown and not self.seating.real_dice:
            move = autoplay.throw_asked_for(self.adapter, state, move)
        if self.seating.seats[seat].blind and self.viewer(seat):
            seating = self.seating.model_copy(deep=True)
            seating.seats[seat].blind = False  # whatever is hidden from now on, he hides
            await self.reseat(seating)
        if self.seating.lesson and (step := self.lesson_step):
            made, linger = await self.reckon(jobs.keep_to, step, self.adapter, state, move), 0
        elif self.is_light:
            made = jobs.make_a_move(self.adapter, state, move)
        else:
            made = await self.reckon(jobs.make_a_move, self.adapter, state, move)
        linger = 0 if thrown or made.gave_away else linger
        if not linger:
            made.steps += autoplay.chance_that_follows(
                self.adapter, self.seating, made.steps[-1].state
            )
        await self.append(made)
        self.driver.carry_on_in(linger)

    async def take_back(self, caller: Caller, version: int) -> None:
        async with self.locked():
            if (seat := self._seat_at(caller, version)) != self.may_take_back:
                # Whether a rival's move may be taken back is his own business.
                mover = take_backs.last_mover(self.timeline) if self.to_act else None
                others = mover not in (seat, None, CHANCE) and not self.seating.seats[mover].bot
                raise IllegalMove(take_backs.NOT_YOURS if others else self._why_it_stands)
            timeline = self.timeline.copy()
            if timeline.oldest_kept > max(0, self.plies - 2):
                way = timeline.way_to_the_present()
                timeline.recall(await self.reckon(jobs.replay, timeline.game, *way))
            timeline.undo()
            gave_away = await self.reckon(take_backs.last_move_gave_away, self.adapter, timeline)
            seating = self.seating.after_a_take_back(seat, self.plies - 1)
            await self.services.store.revise(self.number, seating.model_dump_json(), self.plies - 1)
            self.timeline, self._gave_away = timeline, gave_away
            self._show(seating)
        self.driver.carry_on()

    @asynccontextmanager
    async def reseating(self) -> AsyncIterator[Seating]:
        """A copy of the seating to change. It takes effect if the block ends well."""
        async with self.locked():
            seating = self.seating.model_copy(deep=True)
            yield seating
            await self.reseat(seating)
        self.driver.carry_on()

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        async with self._lock:
            await self._settle()
            yield

    async def _settle(self) -> None:
        # Or changes in quick succession could pile up such jobs without limit.
        if self._shared and (unfinished := [j for j in self._shared.values() if not j.done()]):
            await asyncio.wait(unfinished)
        self.check_not_gone()

    def check_not_gone(self) -> None:
        if self.gone:
            raise Refused(self.gone.status, str(self.gone))

    def wake_watchers(self) -> None:
        self.last_used = time.monotonic()
        self.services.changed.setdefault(self, self.last_used)
        for watcher in self.watchers:
            watcher.wake()

    def announce(self) -> None:
        """Something has changed in the company."""
        self.revision += 1
        self.wake_watchers()

    async def append(self, made: jobs.Made) -> None:
        """Only while it is locked."""
        if self.plies + len(made.steps) > (limit := self.services.limits.moves_per_table):
            await self.reseat(self.seating.model_copy(update={"closed": "too-long"}, deep=True))
            raise IllegalMove(f"The game has reached the limit of {limit:,} moves, and is over")
        await self.services.store.add_moves(self.number, self.plies, [s.move for s in made.steps])
        blind = self._blind_seats()
        for step in made.steps:
            self.timeline.append(step)
        self._gave_away = made.gave_away
        self._take_stock()
        self.revision += blind != self._blind_seats()
        self.wake_watchers()

    def _blind_seats(self) -> list[str]:
        seats = self.seating.seats if self.adapter.has_secrets else ()
        return [key for key in seats if not self.viewer(key)]

    def _seat_at(self, caller: Caller, version: int) -> str:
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
        if self.to_act == seat:
            return "This man hid before you sat down, so a deputy plays him until he shows himself"
        return f"It is for {self.to_act} to act, not {seat}"

    async def reseat(self, seating: Seating) -> None:
        """Only while it is locked."""
        seating.note_changes(self.plies, playing=self.to_act is not None)
        await self.services.store.revise(self.number, seating.model_dump_json(), self.plies)
        self._show(seating)

    def _show(self, seating: Seating) -> None:
        self.seating, self.timeline.names = seating, seating.names
        self.timeline.befall(seating.incidents)
        self._take_stock()
        self.announce()
