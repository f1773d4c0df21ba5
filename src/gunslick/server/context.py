"""What the routes share for as long as the server runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from gunslick.core.game import Json
from gunslick.server import seat_commands
from gunslick.server.analyses import Analyses
from gunslick.server.clerk import Clerk
from gunslick.server.club import Club
from gunslick.server.courier import Courier
from gunslick.server.guard import address_of
from gunslick.server.jobs import showdown, slade
from gunslick.server.limits import Limits, Rate
from gunslick.server.lobby import Lobby
from gunslick.server.notices.postman import Postman
from gunslick.server.people import People
from gunslick.server.refused import Refused
from gunslick.server.seating import Caller
from gunslick.server.services import Services
from gunslick.server.site import Site
from gunslick.server.store.people import Device
from gunslick.server.store.tables import Store
from gunslick.server.studies import Studies
from gunslick.server.table import Table
from gunslick.server.work.job import CHORES, PLAY, Job, Lane

T = TypeVar("T")


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.requests_per_second, 1, "requests")
        self.new_tables = Rate(limits.new_tables_per_hour, 3600, "new tables")
        self.new_people = Rate(limits.new_people_per_hour, 3600, "new people and links")
        self.remarks = Rate(limits.remarks_per_minute, 60, "remarks")


@dataclass(frozen=True)
class Context:
    site: Site
    rates: Rates
    lobby: Lobby
    analyses: Analyses
    studies: Studies
    people: People
    clerk: Clerk
    club: Club
    postman: Postman
    courier: Courier = field(default_factory=Courier)
    _offers: Json = field(default_factory=dict)

    @property
    def services(self) -> Services:
        return self.lobby.services

    @property
    def store(self) -> Store:
        return self.lobby.services.store

    async def catch_up(self, person: int, *, tally: bool = False) -> None:
        """Before lists are read. On a full disk they are read as they stand."""
        with suppress(Refused):
            await self.clerk.survey(person)
            await self.clerk.catch_up()  # afterwards, for a table that was loaded meanwhile
            if tally:
                await self.club.catch_up()

    async def offers(self) -> Json:
        """Each game's bots and set-ups. Every front page needs them, so they are made once."""
        if not self._offers:
            submit, offers = self.services.pool.submit, {}
            for game, offer in (("slade", slade.offer), ("showdown", showdown.offer)):
                made = await submit(Job(offer, (), address="", lane=PLAY, always=True))
                offers[game] = made | {"bots": [*made["bots"], *self.services.own_bots_for(game)]}
            self._offers.update(offers)
        return self._offers


@dataclass(frozen=True)
class Work:
    """Runs a request's jobs in its sender's share of the server, and stops them if he hangs up."""

    request: Request
    table: Table | None = None

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    async def __call__(
        self,
        function: Callable[..., T],
        *arguments: Any,
        lane: Lane = CHORES,
        compiled: str | None = None,
    ) -> T:
        job = Job(function, arguments, self.address, lane, compiled=compiled)
        if self.table:
            job.table, job.parcel = self.table.id, self.table.parcel
        result = (await context_of(self.request)).services.pool.submit(job)
        hang_up = asyncio.create_task(self._hang_up())
        try:
            both: list[asyncio.Future[Any]] = [result, hang_up]
            await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise Refused(HTTPStatus.REQUEST_TIMEOUT, "The sender has hung up")
            return result.result()
        finally:
            hang_up.cancel()
            result.cancel()

    async def _hang_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


@dataclass(frozen=True)
class Visit:
    table: Table
    caller: Caller
    work: Work

    @property
    def viewer(self) -> str | None:
        return self.table.viewer(self.caller.seat)


async def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.state.context
    return context


async def _work(request: Request) -> Work:
    return Work(request)


_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's")


async def _maybe_known(request: Request) -> Device | None:
    people = (await context_of(request)).people
    return people.device(people.key_of(request))


def known(device: Device | None) -> Device:
    if device is None:
        raise Refused(HTTPStatus.UNAUTHORIZED, "This device is nobody's yet, or has been revoked")
    return device


async def _known(request: Request) -> Device:
    return known(await _maybe_known(request))


async def _visit(
    request: Request,
    table_id: Annotated[str, Path(max_length=64)],
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visit:
    address = address_of(request.scope)
    shared = await context_of(request)
    table, token = (
        await shared.lobby.find(table_id, address),
        bearer.credentials if bearer else None,
    )
    caller = shared.people.identify(table, token, await _maybe_known(request))
    await seat_commands.arrive(table, [caller], address)
    return Visit(table, caller, Work(request, table))


Shared = Annotated[Context, Depends(context_of)]
Working = Annotated[Work, Depends(_work)]
MaybeKnown = Annotated[Device | None, Depends(_maybe_known)]
Known = Annotated[Device, Depends(_known)]
AtTable = Annotated[Visit, Depends(_visit)]
