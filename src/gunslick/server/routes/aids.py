"""The measuring that the server does for a player. None of it changes the table."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response

from gunslick.server import company
from gunslick.server.answers import answer
from gunslick.server.context import AtTable, Visit
from gunslick.server.refused import Refused
from gunslick.server.routes.messages import Route
from gunslick.server.umpires.showdown import ShowdownUmpire

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Aids for the browser"])


@router.get("/prompt")
async def get_the_prompt(visit: AtTable) -> Response:
    """What each move would do; `prompt` is null unless the token's seat has one to choose."""
    table, seat = visit.table, visit.caller.seat
    state = table.timeline.state
    report = {"version": table.version, "view": table.timeline.game.view(state, seat)}
    asked = table.offers_a_choice(seat)
    pool = table.services.players
    prompt = await pool.run(lambda: table.umpire.prompt(state)) if asked else None
    return answer(report | {"prompt": prompt})


@router.post("/route")
async def find_a_route(wish: Route, visit: AtTable) -> Response:
    """Showdown: a man's way to a spot, in inches and in cards, and his first move along it."""
    company.require(visit.caller.seat is not None, visit.caller, "a player")
    umpire, state, seat = _showdown(visit), visit.table.timeline.state, str(visit.caller.seat)
    return answer(
        await visit.table.services.players.run(
            lambda: umpire.route(state, seat, wish.man, wish.to, drag=wish.drag, up_to=wish.up_to)
        )
    )


@router.get("/sight")
async def find_what_a_man_sees(
    man: Annotated[str, Query(max_length=100)], visit: AtTable
) -> Response:
    """Showdown: the `outlines` of what he can see."""
    umpire, state, seat = _showdown(visit), visit.table.timeline.state, visit.caller.seat
    outlines = await visit.table.services.work.run(lambda: umpire.sight(state, seat, man))
    return answer({"outlines": outlines})


def _showdown(visit: Visit) -> ShowdownUmpire:
    if not isinstance(visit.table.umpire, ShowdownUmpire):
        raise Refused(HTTPStatus.NOT_FOUND, "There is nothing to measure in this game")
    return visit.table.umpire
