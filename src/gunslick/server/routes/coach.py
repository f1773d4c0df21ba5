"""Hints and winning chances at a table, and the analysis of a record."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response

from gunslick.core.game import Json
from gunslick.server import seat_commands
from gunslick.server.context import AtTable, Shared, Visit, Working
from gunslick.server.jobs import files, tables
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.routes.bodies import TAKES_A_FILE, CoachingWish, Ply
from gunslick.server.schema.coach import AnalysisBegun, AnalysisProgress, Chances, Hint, WarmingUp
from gunslick.server.table import Table
from gunslick.server.work.job import PLAY

router = APIRouter(prefix="/api", tags=["The coach"])

Key = Annotated[str, Path(max_length=64)]
OR_WARMING_UP: dict[int | str, Json] = {202: {"model": WarmingUp}}


@router.get("/tables/{table_id}/hint", response_model=Hint, responses=OR_WARMING_UP)
async def ask_for_a_hint(visit: AtTable) -> Response:
    """The best `moves` of the token's seat, by winning chance. 202 while the coach warms up."""
    table, seat = visit.table, visit.caller.seat
    seat_commands.require(seat is not None, visit.caller, "a player")
    _require_allowed(table.seating.coach.hints, "hints")
    if not table.offers_a_choice(seat):
        raise Refused(HTTPStatus.CONFLICT, "You have no move to choose now")
    if visit.viewer is None:
        message = "A hint would give your hidden man away, so there is none until he shows himself"
        raise Refused(HTTPStatus.CONFLICT, message)
    return await _ask(visit, {"version": table.version}, tables.hint, table.timeline.state)


@router.get("/tables/{table_id}/chances", response_model=Chances, responses=OR_WARMING_UP)
async def get_the_winning_chances(visit: AtTable, ply: Ply | None = None) -> Response:
    """As the token's seat can judge them, now or at an earlier ply. 202 while it warms up."""
    table = visit.table
    _require_allowed(table.seating.coach.chances, "winning chances")
    at = table.plies if ply is None else min(ply, table.plies)
    return await _ask(visit, {"ply": at}, tables.chances, *table.timeline.way_to(at), visit.viewer)


@router.post("/tables/{table_id}/coach", status_code=HTTPStatus.NO_CONTENT)
async def switch_the_coach(body: CoachingWish, visit: AtTable) -> None:
    """The host allows or forbids hints and winning chances. What is left out stays as it is."""
    async with visit.table.reseating() as seating:
        seat_commands.require(visit.caller.host, visit.caller, "the host")
        seating.coach = body.applied_to(seating.coach)


@router.post("/analyses", openapi_extra=TAKES_A_FILE, status_code=202, response_model=AnalysisBegun)
async def begin_an_analysis(request: Request, shared: Shared, work: Working) -> Response:
    """Takes a record, and answers with an `id` to poll."""
    shared.analyses.check_room(work.address)
    data, most = await request.body(), shared.services.limits.moves_per_table
    game, plies, notes = await work(files.check_record, data, most)
    key = shared.analyses.begin(data, game, plies, work.address)
    return answer(AnalysisBegun(id=key, notes=notes), HTTPStatus.ACCEPTED)


@router.get("/analyses/{key}", response_model=AnalysisProgress)
async def ask_after_an_analysis(key: Key, shared: Shared) -> Response:
    """How many `moves` are `done`, and at last the `analysis`. It stops if nobody asks."""
    return answer(shared.analyses.report(key))


@router.delete("/analyses/{key}", status_code=HTTPStatus.NO_CONTENT)
async def call_an_analysis_off(key: Key, shared: Shared) -> None:
    """Stops it, or forgets its result."""
    shared.analyses.call_off(key)


def _require_allowed(allowed: bool, what: str) -> None:
    if not allowed:
        raise Refused(HTTPStatus.FORBIDDEN, f"The host has switched {what} off at this table")


async def _mark_as_hinted(table: Table) -> None:
    """Nobody is woken, or the others would know when he asked."""
    async with table.locked():
        stored = table.seating.model_copy(update={"hinted": True}).model_dump_json()
        await table.services.store.revise(table.number, stored, table.plies)
        table.seating.hinted = True


async def _ask(visit: Visit, about: Json, job: Callable[..., Json], *arguments: Any) -> Response:
    game = visit.table.timeline.game
    if visit.table.services.warming.on_its_way(game.name):
        return answer(WarmingUp(warming_up=True), HTTPStatus.ACCEPTED)
    if visit.caller.seat and visit.table.to_act and not visit.table.seating.hinted:
        await _mark_as_hinted(visit.table)
    return answer(about | await visit.work(job, game, *arguments, lane=PLAY, compiled=game.name))
