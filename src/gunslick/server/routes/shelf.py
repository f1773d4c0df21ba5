"""What needs no table: the games on offer, their rules, and files that people bring."""

from importlib.resources import files
from typing import Literal

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from gunslick.core import records
from gunslick.core.game import Json
from gunslick.server import pages, reports
from gunslick.server.answers import answer
from gunslick.server.context import Shared
from gunslick.server.routes.messages import Link, Ply
from gunslick.server.routes.uploads import TAKES_A_FILE, open_record
from gunslick.showdown import gazette
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.slade.game import Slade
from gunslick.slade.options import PRESETS

router = APIRouter(prefix="/api", tags=["Without a table"])


@router.get("/health")
async def check_health(shared: Shared) -> Response:
    """Also says how many tables are stored and in memory, and how many sockets are open."""
    lobby = shared.lobby
    counts = {"tables": lobby.services.store.count, "tables_in_memory": len(lobby.in_memory)}
    return answer({**counts, "sockets": lobby.sockets.total()})


@router.get("/games")
async def list_the_games(shared: Shared) -> Response:
    """Their bots, presets and scenarios, and the address to give to friends."""

    def offers() -> Json:
        presets = {name: Slade({"rules": name}).options()["rules"] for name in PRESETS}
        scenarios = {name: _summary(reading.shipped(name)) for name in reading.shipped_names()}
        return {
            "slade": {"bots": Slade.bots, "presets": presets},
            "showdown": {"bots": Showdown.bots, "scenarios": scenarios},
        }

    games = await shared.services.work.run(offers)
    return answer({**games, "address": shared.site.url_for_friends})


@router.get("/rules/{game}", response_class=HTMLResponse)
async def read_the_rules(game: Literal["slade", "showdown"]) -> Response:
    """As a piece of HTML."""
    return HTMLResponse(pages.rules(game))


@router.get("/records/1981")
async def get_the_reported_game() -> Response:
    """The record of the Showdown that Wally Simon reported."""
    record = files("gunslick.showdown") / "records" / "1981.json"
    return Response(record.read_bytes(), media_type="application/json")


@router.post("/replays", openapi_extra=TAKES_A_FILE)
async def open_a_record(request: Request, shared: Shared, since: Ply = 0) -> Response:
    """The record in its standard form, its board, and a thousand frames from `since` on."""
    data, services = await request.body(), shared.services

    def replay() -> Response:
        timeline = open_record(data, services.limits)
        game, frames = timeline.game, reports.whole_frames(timeline, since)
        setting = {"game": game.name, "seats": game.seats, "board": game.board()}
        return answer({**setting, "record": records.write(timeline), "frames": frames})

    return await services.work.run(replay)


@router.post("/gazette", openapi_extra=TAKES_A_FILE, response_class=HTMLResponse)
async def print_the_gazette(request: Request, shared: Shared) -> Response:
    """The story of a Showdown's record, as one page."""
    data, services = await request.body(), shared.services
    page = await services.work.run(lambda: gazette.page(open_record(data, services.limits)))
    return pages.standalone(page)


@router.post("/scenarios", openapi_extra=TAKES_A_FILE)
async def read_a_scenario(request: Request, shared: Shared) -> Response:
    """Checks a TOML file, and answers with the `document` to give as a table's `scenario`."""
    data = await request.body()

    def read() -> Response:
        scenario = reading.from_bytes(data)
        document = scenario.document.model_dump(exclude_none=True, warnings=False)
        return answer({**_summary(scenario), "document": document})

    return await shared.services.work.run(read)


@router.post("/qr")
async def make_a_qr_code(link: Link, shared: Shared) -> Response:
    """Its `rows` of 0 and 1. The text is posted, since an invitation must stay out of logs."""
    code = await shared.services.work.run(lambda: segno.make_qr(link.text, error="l"))
    return answer({"rows": [list(row) for row in code.matrix]})


def _summary(scenario: Scenario) -> Json:
    document = scenario.document
    sides = [
        {"id": side.key, "name": side.name, "law": side is document.law} for side in document.sides
    ]
    return {"name": document.name, "story": document.story, "sides": sides}
