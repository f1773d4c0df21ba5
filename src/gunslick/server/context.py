"""What the routes share for as long as the server runs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from gunslick.core.game import Json
from gunslick.server import seat_commands
from gunslick.server.analyses import Analyses
from gunslick.server.guard import address_of
from gunslick.server.jobs import showdown, slade
from gunslick.server.limits import Limits, Rate
from gunslick.server.lobby import Lobby
from gunslick.server.refused import Refused
from gunslick.server.seating import Caller
from gunslick.server.services import Services
from gunslick.server.site import Site
from gunslick.server.studies import Studies
from gunslick.server.table import Table
from gunslick.server.work.job import CHORES, PLAY, Job, Lane

T = TypeVar("T")


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.requests_per_second, 1, "requests")
        self.new_tables = Rate(limits.new_tables_per_hour, 3600, "new tables")
        self.remarks = Rate(limits.remarks_per_minute, 60, "remarks")


@dataclass(frozen=True)
class Context:
    site: Site
    rates: Rates
    lobby: Lobby
    analyses: Analyses
    studies: Studies
    _offers: Json = field(default_factory=dict)

    @property
    def services(self) -> Services:
        return self.lobby.services

    async def offers(self) -> Json:
        """Each game's bots and set-ups. Every front page needs them, so they are made once."""
        if not self._offers:
            submit, offers = self.services.pool.submit, {}
            for game, offer in (("slade", slade.offer), ("showdown", showdown.offer)):
                offers[game] = await submit(Job(offer, (), address="", lane=PLAY, always=True))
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


async def _visit(
    request: Request,
    table_id: Annotated[str, Path(max_length=64)],
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visit:
    address = address_of(request.scope)
    table = await (await context_of(request)).lobby.find(table_id, address)
    caller = table.seating.identify(bearer.credentials if bearer else None)
    await seat_commands.arrive(table, [caller], address)
    return Visit(table, caller, Work(request, table))


Shared = Annotated[Context, Depends(context_of)]
Working = Annotated[Work, Depends(_work)]
AtTable = Annotated[Visit, Depends(_visit)]
