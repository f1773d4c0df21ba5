"""The measuring that the server does for a player. None of it changes the table."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response

from gunslick.server import seat_commands
from gunslick.server.context import AtTable, Visit
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.routes.bodies import Route, Trial
from gunslick.server.schema.tables import Prompted, Tried
from gunslick.server.work.job import PLAY
from gunslick.showdown.adapters.schema import Journey, NoJourney, Sight
from gunslick.showdown.adapters.table import ShowdownTableAdapter

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Aids for the browser"])


@router.get("/prompt", response_model=Prompted)
async def get_the_prompt(visit: AtTable) -> Response:
    """What each move would do; `prompt` is null unless the token's seat has one to choose."""
    table, seat = visit.table, visit.caller.seat
    state, prompt = table.state_for(seat), None
    version, view = table.version, table.timeline.game.view(state, visit.viewer)
    if table.offers_a_choice(seat):
        prompt = await visit.work(table.adapter.prompt, state, lane=PLAY)
    return answer(Prompted(version=version, view=view, prompt=prompt))


@router.post("/route", response_model=Journey | NoJourney)
async def find_a_route(body: Route, visit: AtTable) -> Response:
    """Showdown: a man's way to a spot, in inches and in cards, and his first move along it."""
    seat_commands.require(visit.caller.seat is not None, visit.caller, "a player")
    route = partial(_showdown(visit).route, drag=body.drag, up_to=body.up_to)
    state = visit.table.timeline.state
    return answer(await visit.work(route, state, visit.viewer, body.man, body.to, lane=PLAY))


@router.post("/trials", response_model=Tried)
async def try_a_move(trial: Trial, visit: AtTable) -> Response:
    """Showdown: the `refusal` that the seat to act would get for it, or null. It is not made."""
    table, adapter = visit.table, _showdown(visit)
    seat_commands.require(table.offers_a_choice(visit.caller.seat), visit.caller, "the seat to act")
    refusal = await visit.work(adapter.refusal_of, table.timeline.state, trial.move, lane=PLAY)
    return answer(Tried(refusal=refusal))


@router.get("/sight", response_model=Sight)
async def find_what_a_man_sees(
    man: Annotated[str, Query(max_length=100)], visit: AtTable
) -> Response:
    """Showdown: the `outlines` of what he can see."""
    sight, state = _showdown(visit).sight, visit.table.timeline.state
    outlines = await visit.work(sight, state, visit.viewer, man, lane=PLAY)
    return answer(Sight(outlines=outlines))


def _showdown(visit: Visit) -> ShowdownTableAdapter:
    if not isinstance(visit.table.adapter, ShowdownTableAdapter):
        raise Refused(HTTPStatus.NOT_FOUND, "There is nothing to measure in this game")
    return visit.table.adapter
