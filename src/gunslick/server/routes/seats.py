"""Seats changing hands, and table talk."""

from http import HTTPStatus

from fastapi import APIRouter, Response

from gunslick.server import claims, seat_commands
from gunslick.server.context import AtTable, MaybeKnown, Shared
from gunslick.server.people import OWN
from gunslick.server.responses import answer
from gunslick.server.routes.bodies import Claim, InvitationCode, Invite, Remark, StandIn
from gunslick.server.schema.tables import Claimed, Invitation, Invited, Talk

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Seats"])


@router.post("/seats/{seat}/claim", response_model=Claimed)
async def claim_a_seat(
    seat: str, claim: Claim, visit: AtTable, me: MaybeKnown, shared: Shared
) -> Response:
    """Answers with a new `token`, which replaces the old. A taken seat needs an invitation.

    A person may claim again a seat that is his, and is then given `@SEAT`.
    """
    token = await claims.claim(shared.lobby, visit.table, seat, (claim.name, claim.invitation), me)
    return answer(Claimed(token=token or OWN + seat))


@router.post("/seats/{seat}/invitations", response_model=Invitation)
async def invite_to_a_seat(seat: str, invite: Invite, visit: AtTable) -> Response:
    """Answers with an `invitation`, good for one claim. The last eight are good side by side."""
    code = await claims.invite(visit.table, visit.caller, seat, share=invite.share)
    return answer(Invitation(invitation=code))


@router.post("/seats/{seat}/invitations/check", response_model=Invited)
async def check_an_invitation(seat: str, body: InvitationCode, visit: AtTable) -> Response:
    """403 if it is dead. `name` is that of the player whose place it hands over."""
    invitation = claims.invitation_to(theirs := visit.table.seating.seat(seat), body.invitation)
    name = claims.name_moving(theirs, invitation)
    return answer(Invited(share=invitation.replaces is None, name=name))


@router.post("/seats/{seat}/stand-in", status_code=HTTPStatus.NO_CONTENT)
async def set_a_stand_in(seat: str, body: StandIn, visit: AtTable) -> None:
    """By the seat's player at any time, or by the host while that player is absent."""
    await seat_commands.stand_in(visit.table, visit.caller, seat, body.bot)


@router.post("/seats/{seat}/reopen", status_code=HTTPStatus.NO_CONTENT)
async def reopen_a_seat(seat: str, visit: AtTable) -> None:
    """The host lets anybody claim an absent player's seat."""
    await seat_commands.reopen(visit.table, visit.caller, seat)


@router.post("/seats/{seat}/resign", status_code=HTTPStatus.NO_CONTENT)
async def resign(seat: str, visit: AtTable) -> None:
    """The last side left wins. Until then a bot moves for the resigned, but cannot win."""
    await seat_commands.resign(visit.table, visit.caller, seat)


@router.get("/talk", response_model=Talk)
async def read_the_talk(visit: AtTable) -> Response:
    """All the `remarks` so far."""
    return answer(Talk(remarks=visit.table.remarks))


@router.post("/talk", status_code=HTTPStatus.NO_CONTENT)
async def say_something(remark: Remark, visit: AtTable, shared: Shared) -> None:
    """Spectators read the talk, but do not join in."""
    shared.rates.remarks.spend(visit.caller.digest)
    await seat_commands.say(visit.table, visit.caller, remark.text)
