"""Puts the server together."""

import mimetypes
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from gunslick.server import pages
from gunslick.server.analyses import Analyses
from gunslick.server.clerk import Clerk
from gunslick.server.club import Club
from gunslick.server.context import Context, Rates
from gunslick.server.guard import Guard
from gunslick.server.limits import Limits
from gunslick.server.lobby import Lobby
from gunslick.server.notices.postman import Postman
from gunslick.server.openapi import add_the_socket
from gunslick.server.people import People
from gunslick.server.responses import EXPECTED, refusal
from gunslick.server.rounds import Rounds
from gunslick.server.routes import (
    aids,
    catalog,
    club,
    coach,
    kits,
    lessons,
    live,
    orders,
    pad,
    people,
    seats,
    tables,
    workshop,
)
from gunslick.server.schema.tables import Problem
from gunslick.server.services import Services
from gunslick.server.site import Site
from gunslick.server.store.club import fact
from gunslick.server.store.tables import Store
from gunslick.server.studies import Studies
from gunslick.server.uptime import Uptime
from gunslick.server.warming import Warming
from gunslick.server.work.pool import Pool

ROUTES = (
    tables,
    seats,
    orders,
    aids,
    coach,
    lessons,
    people,
    club,
    catalog,
    workshop,
    kits,
    pad,
    live,
)
DESCRIPTION = (
    "A seat's token travels as Authorization: Bearer. A refusal has a status of 400 or more, "
    "and a detail that names the cause."
)
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def create_app(database: sqlite3.Connection, site: Site, limits: Limits) -> Guard:
    rates = Rates(limits)

    @asynccontextmanager
    async def running(_app: FastAPI) -> AsyncIterator[dict[str, Context]]:
        pool = Pool(limits)
        pool.start_a_worker()
        store = Store(database)
        uptime = Uptime(fact(store.reader, "uptime"))
        lobby = Lobby(Services(limits, store, Warming(pool), pool, uptime, dict(site.own_bots)))
        analyses, studies = Analyses(lobby.services), Studies(limits)
        guard.on_stopping += [analyses.close, studies.close, pool.close]
        staff = People(store), Clerk(lobby), Club(store), Postman(lobby, site)
        rounds = Rounds(shared := Context(site, rates, lobby, analyses, studies, *staff))
        try:
            yield {"context": shared}
        finally:
            lobby.close()
            guard.stop_working()
            await rounds.stop()
            store.close()

    async def refuse(_request: Request, error: Exception) -> Response:
        return refusal(error)

    problem: dict[str, Any] = {"model": Problem, "description": "Refused"}
    app = FastAPI(
        title="Gunslick",
        description=DESCRIPTION,
        version=version("gunslick"),
        lifespan=running,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": problem, "5XX": problem},
        exception_handlers=dict.fromkeys(EXPECTED, refuse),
    )
    for routes in ROUTES:
        app.include_router(routes.router)

    of_the_routes = app.openapi
    app.openapi = cache(lambda: add_the_socket(of_the_routes()))  # type: ignore[method-assign]
    reference = cache(lambda: pages.api_reference(app.openapi()))

    @app.get("/docs", include_in_schema=False)
    async def read_the_reference() -> HTMLResponse:
        return HTMLResponse(reference())

    # Windows may have other ideas in its registry, and browsers then refuse the modules.
    for suffix, kind in MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.router.default = _client(app.router.default)
    guard = Guard(app, site, limits, rates.requests)
    return guard


def _client(not_found: ASGIApp) -> ASGIApp:
    """The browser's files, for whatever is no route. A mount would take sockets too."""
    files = StaticFiles(directory=Path(__file__).parents[1] / "web", html=True)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (files if page else not_found)(scope, receive, send)

    return serve
