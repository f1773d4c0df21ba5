"""Making a table, looking at it, and moving."""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from gunslick import catalog
from gunslick.core import records
from gunslick.core.timeline import Timeline
from gunslick.server import company, pages, reports
from gunslick.server.answers import answer
from gunslick.server.context import AtTable, Shared
from gunslick.server.guard import address_of
from gunslick.server.refused import Refused
from gunslick.server.routes.messages import AtVersion, Created, Move, NewTable, Ply, Status
from gunslick.server.seating import Seating
from gunslick.showdown import gazette

router = APIRouter(prefix="/api/tables", tags=["Tables"])


@router.post("", response_model=Created)
async def create_a_table(wish: NewTable, shared: Shared, request: Request) -> Response:
    """A `scenario` among the options is a shipped one's name or a whole document, never a path."""
    services = shared.services
    shared.rates.new_tables.spend(address_of(request.scope))
    if len(wish.moves) > (limit := services.limits.moves_per_table):
        raise Refused(HTTPStatus.UNPROCESSABLE_ENTITY, f"moves: The limit is {limit:,} a table")

    def set_up() -> Timeline[Any]:
        record = {"game": wish.game, "options": wish.options, "moves": wish.moves}
        return catalog.open_record({"format": records.FORMAT, **record})

    timeline = await services.work.run(set_up)
    seating, host_token, tokens = Seating.arrange(timeline.game, wish.seats, wish.names)
    seating.real_dice, seating.coach = wish.real_dice, wish.coach.applied_to(seating.coach)
    table = await shared.lobby.create(timeline, seating)
    return answer({"id": table.id, "tokens": tokens, "host_token": host_token})


@router.get("/{table_id}", response_model=Status)
async def look_at_a_table(visit: AtTable) -> Response:
    """As the token's seat sees it, or as a spectator does without a token."""
    return answer(await reports.status(visit.table, visit.caller.seat))


@router.post("/{table_id}/moves", response_model=Status)
async def make_a_move(move: Move, visit: AtTable) -> Response:
    """Answers once the move is stored: 409 if the version is stale, 422 if the move is illegal."""
    await visit.table.play(visit.caller, move.version, move.move, move.linger)
    return answer(await reports.status(visit.table, visit.caller.seat))


@router.post("/{table_id}/take-back", response_model=Status)
async def take_a_move_back(seen: AtVersion, visit: AtTable) -> Response:
    """Only one's own last move, and only if nothing random or hidden has been shown since."""
    await visit.table.take_back(visit.caller, seen.version)
    return answer(await reports.status(visit.table, visit.caller.seat))


@router.get("/{table_id}/board")
async def get_the_board(visit: AtTable) -> Response:
    """What lies on the table and never moves."""
    game = visit.table.timeline.game
    board = await visit.table.services.work.run(game.board)
    return answer({"game": game.name, "seats": game.seats, "board": board})


@router.get("/{table_id}/history")
async def get_the_history(visit: AtTable, since: Ply = 0) -> Response:
    """Events and a view for each ply from `since` on, a thousand at most."""
    table, timeline = visit.table, visit.table.timeline.copy()
    take_backs = table.seating.take_backs

    def page() -> Response:
        frames = reports.frames(timeline, visit.caller.seat, since)
        return answer({"since": since, "take_backs": take_backs, "frames": frames})

    return await table.services.work.run(page)


@router.get("/{table_id}/record")
async def get_the_record(visit: AtTable) -> Response:
    """Refused while another seat has a man in hiding."""
    reports.require_no_secrets(visit.table, visit.caller.seat)
    timeline = visit.table.timeline.copy()
    text = await visit.table.services.work.run(lambda: records.as_text(records.write(timeline)))
    return Response(text, media_type="application/json", headers={"cache-control": "no-store"})


@router.get("/{table_id}/gazette", response_class=HTMLResponse)
async def read_the_gazette(visit: AtTable) -> Response:
    """A Showdown's story so far, as one page. It tells only what a spectator may know."""
    table = visit.table
    game_so_far = table.timeline.copy(), table.seating.closed, table.winners
    return pages.standalone(await table.services.work.run(lambda: gazette.page(*game_so_far)))


@router.post("/{table_id}/rematch")
async def ask_for_a_rematch(visit: AtTable, shared: Shared, request: Request) -> Response:
    """Answers with the `id` of the next table, where everybody's token works too."""
    shared.rates.new_tables.spend(address_of(request.scope))
    return answer({"id": await company.rematch(shared.lobby, visit.table, visit.caller)})


@router.post("/{table_id}/abandon", status_code=HTTPStatus.NO_CONTENT)
async def abandon_a_table(visit: AtTable) -> None:
    """The host ends the game without a winner."""
    await company.abandon(visit.table, visit.caller)


@router.delete("/{table_id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_a_table(visit: AtTable, shared: Shared) -> None:
    """The host removes the table for good."""
    company.require(visit.caller.host, visit.caller, "the host")
    await shared.lobby.delete(visit.table)
