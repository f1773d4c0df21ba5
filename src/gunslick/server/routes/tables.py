"""Making a table, looking at it, and moving."""

from http import HTTPStatus

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from gunslick import catalog
from gunslick.core.records import Record
from gunslick.server import founding, pages, reports, seat_commands, sequels
from gunslick.server.context import AtTable, MaybeKnown, Shared, Working
from gunslick.server.jobs import campaigns, showdown
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.responses import answer, answer_with
from gunslick.server.routes.bodies import AtVersion, Move, NewTable, Ply
from gunslick.server.schema.tables import Created, History, Outlook, Rematch, Setting, Status
from gunslick.server.seating import Seating
from gunslick.server.work.job import PLAY

router = APIRouter(prefix="/api/tables", tags=["Tables"])


@router.post("", response_model=Created)
async def create_a_table(body: NewTable, shared: Shared, work: Working, me: MaybeKnown) -> Response:
    """A `scenario` or a `campaign` is a shipped one's name or a whole document, never a path."""
    services = shared.services
    founding.admit(shared, me, work.address)
    if body.turn_seconds and body.turn_seconds < (least := services.limits.shortest_turn_seconds):
        raise Refused(HTTPStatus.UNPROCESSABLE_ENTITY, f"turn_seconds: It is {least:g} at least")
    if len(body.moves) > (limit := services.limits.moves_per_table):
        raise Refused(HTTPStatus.UNPROCESSABLE_ENTITY, f"moves: The limit is {limit:,} a table")
    if body.campaign is None:
        opened = await work(jobs.open_new, body.game, body.options, body.moves, lane=PLAY)
        billing, sides = None, None
    else:
        first = await work(campaigns.open_first, body.campaign, body.moves, lane=PLAY)
        opened, billing, sides = first
    parcel = shared.lobby.unpack(opened)
    wishes = sides or parcel.game.seats, body.seats, body.names
    own_bots = services.own_bots_for(parcel.game.name)
    seating, *_ = arranged = Seating.arrange(parcel.game, *wishes, own_bots)
    seating.campaign, seating.turn_seconds = billing, body.turn_seconds
    seating.played_on = bool(body.moves or catalog.table_adapter(parcel.game).has_a_head_start())
    seating.real_dice, seating.coach = body.real_dice, body.coach.applied_to(seating.coach)
    return answer(await founding.found(shared, (opened, parcel), arranged, me, work.address))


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


@router.get("/{table_id}/board", response_model=Setting)
async def get_the_board(visit: AtTable) -> Response:
    """What lies on the table and never moves."""
    return answer_with(await visit.work(jobs.board, visit.table.timeline.game, lane=PLAY))


@router.get("/{table_id}/history", response_model=History)
async def get_the_history(visit: AtTable, since: Ply = 0) -> Response:
    """Events and a view for each ply from `since` on, a thousand at most."""
    timeline, take_backs = visit.table.timeline.copy(), visit.table.seating.take_backs
    return answer_with(await visit.work(jobs.history, timeline, visit.viewer, since, take_backs))


@router.get("/{table_id}/record", response_model=Record)
async def get_the_record(visit: AtTable) -> Response:
    """Refused while another seat has a man in hiding."""
    reports.require_no_secrets(visit.table, visit.caller.seat)
    return answer_with(await visit.work(jobs.record, visit.table.timeline.copy()))


@router.get("/{table_id}/gazette", response_class=HTMLResponse)
async def read_the_gazette(visit: AtTable) -> Response:
    """A Showdown's story so far, as one page. It tells only what a spectator may know."""
    return pages.standalone(await visit.work(showdown.gazette, visit.table.timeline.copy()))


@router.get("/{table_id}/campaign", response_model=Outlook)
async def follow_the_campaign(visit: AtTable) -> Response:
    """The tale so far and, once this scene is over, the `next` one or the `ending`."""
    scene = await sequels.scene_of(visit.table)
    return answer_with(await visit.work(campaigns.outlook, *scene, lane=PLAY))


@router.post("/{table_id}/rematch", response_model=Rematch)
async def ask_for_a_rematch(visit: AtTable, shared: Shared) -> Response:
    """The `id` of the next table, where everybody's token works. A campaign goes on there."""
    shared.rates.new_tables.spend(visit.work.address)
    return answer(Rematch(id=await sequels.rematch(shared.lobby, visit.table, visit.caller)))


@router.post("/{table_id}/abandon", status_code=HTTPStatus.NO_CONTENT)
async def abandon_a_table(visit: AtTable) -> None:
    """The host ends the game without a winner."""
    await seat_commands.abandon(visit.table, visit.caller)


@router.delete("/{table_id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_a_table(visit: AtTable, shared: Shared) -> None:
    """The host removes the table for good."""
    seat_commands.require(visit.caller.host, visit.caller, "the host")
    await shared.lobby.delete(visit.table)
