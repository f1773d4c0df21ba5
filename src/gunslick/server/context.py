"""What the routes share for as long as the server runs."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from gunslick.server.analyses import Analyses
from gunslick.server.limits import Limits, Rate
from gunslick.server.lobby import Lobby
from gunslick.server.seating import Caller
from gunslick.server.site import Site
from gunslick.server.studies import Studies
from gunslick.server.table import Services, Table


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

    @property
    def services(self) -> Services:
        return self.lobby.services


@dataclass(frozen=True)
class Visit:
    table: Table
    caller: Caller


async def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.state.context
    return context


_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's")


async def _visit(
    connection: HTTPConnection,
    table_id: Annotated[str, Path(max_length=64)],
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visit:
    table = await (await context_of(connection)).lobby.find(table_id)
    return Visit(table, table.seating.identify(bearer.credentials if bearer else None))


Shared = Annotated[Context, Depends(context_of)]
AtTable = Annotated[Visit, Depends(_visit)]
