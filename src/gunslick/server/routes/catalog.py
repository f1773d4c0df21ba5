"""What needs no table: the games on offer, their rules, and files that people bring."""

import json
from importlib import resources
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from gunslick.core.game import Json
from gunslick.core.records import Record
from gunslick.server import pages
from gunslick.server.context import Shared, Working
from gunslick.server.jobs import campaigns, files, showdown
from gunslick.server.responses import answer, answer_with
from gunslick.server.routes.bodies import TAKES_A_FILE, Files, Link, Ply
from gunslick.server.schema.tables import Games, Health, QrCode, Replay, of_games

router = APIRouter(prefix="/api", tags=["Without a table"])

Scenario = Annotated[Json, of_games("Scenario", "showdown")]
Campaign = Annotated[Json, of_games("Campaign", "showdown")]


@router.get("/health", response_model=Health)
async def check_health(shared: Shared) -> Response:
    """Also says how many tables are stored and in memory, and how many sockets are open."""
    lobby = shared.lobby
    stored, in_memory = lobby.services.store.count, len(lobby.in_memory)
    return answer(Health(tables=stored, tables_in_memory=in_memory, sockets=lobby.sockets.total()))


@router.get("/games", response_model=Games)
async def list_the_games(shared: Shared) -> Response:
    """Their bots, presets and scenarios, and the address to give to friends."""
    return answer({**await shared.offers(), "address": shared.site.url_for_friends})


@router.get("/rules/{game}", response_class=HTMLResponse)
async def read_the_rules(game: Literal["slade", "showdown"]) -> Response:
    """As a piece of HTML."""
    return HTMLResponse(pages.rules(game))


@router.get("/records/1981", response_model=Record)
async def get_the_reported_game() -> Response:
    """The record of the Showdown that Wally Simon reported."""
    return Response(_reported_game(), media_type="application/json")


@router.get("/records/1981/gazette", response_class=HTMLResponse)
async def read_the_reported_games_gazette(shared: Shared, work: Working) -> Response:
    """Its story, as one page."""
    most = shared.services.limits.moves_per_table
    page, _ = await work(showdown.gazette_of_a_record, _reported_game(), most)
    return pages.standalone(page)


def _reported_game() -> bytes:
    return (resources.files("gunslick.showdown") / "records" / "1981.json").read_bytes()


@router.post("/replays", openapi_extra=TAKES_A_FILE, response_model=Replay)
async def open_a_record(
    request: Request, shared: Shared, work: Working, since: Ply = 0
) -> Response:
    """The record in its standard form, its board, and a thousand frames from `since` on."""
    data, most = await request.body(), shared.services.limits.moves_per_table
    return answer_with(await work(files.replay, data, most, since))


@router.post("/gazette", openapi_extra=TAKES_A_FILE, response_class=HTMLResponse)
async def print_the_gazette(request: Request, shared: Shared, work: Working) -> Response:
    """The story of a Showdown's record, as one page. `X-Notes` lists any notes on the file."""
    data, most = await request.body(), shared.services.limits.moves_per_table
    page, notes = await work(showdown.gazette_of_a_record, data, most)
    response = pages.standalone(page)
    response.headers["x-notes"] = json.dumps(notes)
    return response


@router.post("/scenarios", openapi_extra=TAKES_A_FILE, response_model=Scenario)
async def read_a_scenario(request: Request, work: Working) -> Response:
    """Checks a TOML file, and answers with the `document` to give as a table's `scenario`."""
    return answer_with(await work(showdown.read_scenario, await request.body()))


@router.post("/campaigns", response_model=Campaign)
async def read_a_campaign(picked: Files, work: Working) -> Response:
    """Checks its file with those of its scenes. The `document` is a new table's `campaign`."""
    return answer_with(await work(campaigns.read_files, picked.files))


@router.post("/qr", response_model=QrCode)
async def make_a_qr_code(link: Link, work: Working) -> Response:
    """Its `rows` of 0 and 1. The text is posted, since an invitation must stay out of logs."""
    return answer_with(await work(files.qr_code, link.text))
