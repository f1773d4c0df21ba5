"""A person: his devices, his notices and his games."""

import json
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from gunslick.core.game import Json
from gunslick.server import summary
from gunslick.server.context import AtTable, Context, Known, MaybeKnown, Shared
from gunslick.server.guard import address_of
from gunslick.server.notices import push
from gunslick.server.people import HEADER
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.routes.bodies import Amendment, LinkCode, NewDevice, Tokens
from gunslick.server.schema import people as schema
from gunslick.server.seating import digest_of, new_token
from gunslick.server.store import people, places, summaries

router = APIRouter(prefix="/api", tags=["People"])

LINK_SECONDS = 15 * 60
Number = Annotated[int, Path(ge=0, le=10**15)]
Moment = Annotated[float | None, Query(gt=0, lt=1e15)]


@router.get("/me", response_model=schema.Me)
async def look_at_me(request: Request, me: MaybeKnown, shared: Shared) -> Response:
    """The `person` whose device this is, or null."""
    return _me(request, shared, me, shared.people.key_of(request))


@router.post("/me", response_model=schema.Me)
async def become_a_person(
    body: NewDevice, request: Request, me: MaybeKnown, shared: Shared
) -> Response:
    """Sets the cookie, unless this device has one. Send it back with the header `X-Gunslick: 1`."""
    key = shared.people.key_of(request)
    if HEADER not in request.headers:  # or a cookie that it has would be replaced
        raise Refused(HTTPStatus.FORBIDDEN, "This needs the header X-Gunslick: 1")
    if me is None:
        shared.rates.new_people.spend(address_of(request.scope))
        key, digest = new_token()
        me = await shared.store.run(
            partial(people.add_newcomer, digest=digest, label=body.label or "A device")
        )
    return _me(request, shared, me, key)


def _me(request: Request, shared: Context, me: people.Device | None, key: str | None) -> Response:
    response = answer({"person": me and people.profile(shared.store.reader, me)})
    if me and key:
        secure = request.headers.get("origin", request.headers.get("referer", "")).startswith(
            "https:"
        )
        shared.people.hand_over(response, key, secure=secure)
    return response


@router.post("/me/profile", status_code=HTTPStatus.NO_CONTENT)
async def amend_my_profile(body: Amendment, me: Known, shared: Shared) -> None:
    """What is left out stays as it is."""
    await shared.store.run(
        partial(people.amend, person=me.person, name=body.name, channel=body.channel)
    )


@router.post("/me/adoptions", response_model=schema.Adopted)
async def adopt_tokens(body: Tokens, me: Known, shared: Shared) -> Response:
    """Their seats become this person's, and they keep working. The `foreign` are another's."""
    digests = {digest_of(token): token for token in body.tokens}
    foreign = await shared.store.run(partial(people.adopt, me=me, digests=list(digests)))
    return answer(schema.Adopted(foreign=[digests[digest] for digest in foreign]))


@router.post("/me/links", response_model=schema.DeviceLink)
async def make_a_link(request: Request, me: Known, shared: Shared) -> Response:
    """A code that adds one device to this person, within so many `seconds`."""
    shared.rates.new_people.spend(address_of(request.scope))
    code, digest = new_token()
    link = {"digest": digest, "person": me.person, "maker": me.number, "seconds": LINK_SECONDS}
    await shared.store.run(lambda database: people.add_link(database, **link))  # type: ignore[arg-type]
    return answer(schema.DeviceLink(link=code, seconds=LINK_SECONDS))


@router.post("/me/links/check", response_model=schema.Prospects)
async def check_a_link(body: LinkCode, me: MaybeKnown, shared: Shared) -> Response:
    """Whose it is, or 410. It is not used up."""
    return answer(people.prospects(shared.store.reader, digest_of(body.link), me))


@router.post("/me/devices", status_code=HTTPStatus.NO_CONTENT)
async def add_this_device(body: LinkCode, me: Known, shared: Shared) -> None:
    """It becomes the link's person's. If it was its person's only one, his games come along."""
    tables = _in_play(shared, me)
    await shared.store.run(partial(people.join, me=me, digest=digest_of(body.link)))
    _look_again(shared, tables)


@router.delete("/me/devices/{device}", status_code=HTTPStatus.NO_CONTENT)
async def revoke_a_device(device: Number, me: Known, shared: Shared) -> None:
    """Its key stops working at once, and so does every token that it was given or brought."""
    await shared.store.run(partial(people.revoke, me=me, device=device))
    _look_again(shared, _in_play(shared, me))


def _in_play(shared: Context, me: people.Device) -> list[str]:
    return places.tables_in_play(shared.store.reader, me.person)


def _look_again(shared: Context, tables: list[str]) -> None:
    shared.people.era += 1
    for table in filter(None, map(shared.lobby.in_memory.get, tables)):
        table.announce()


@router.get("/push", response_model=schema.PushKey)
async def get_the_push_key(shared: Shared) -> Response:
    """The server's public `key`, which a browser subscribes with."""
    return answer(schema.PushKey(key=push.public_key(await shared.postman.key())))


@router.post("/me/push", status_code=HTTPStatus.NO_CONTENT)
async def subscribe(body: push.Subscription, me: Known, shared: Shared) -> None:
    """Turns notices on for this device."""
    if not push.host_of(body.endpoint, shared.site.push_services):
        message = "endpoint: Notices go only by HTTPS, to a push service on this server's list"
        raise Refused(HTTPStatus.UNPROCESSABLE_ENTITY, message)
    await shared.store.run(
        partial(people.subscribe, device=me.number, subscription=body.model_dump_json())
    )


@router.delete("/me/push", status_code=HTTPStatus.NO_CONTENT)
async def unsubscribe(me: Known, shared: Shared) -> None:
    """Turns them off."""
    await shared.store.run(partial(people.subscribe, device=me.number, subscription=None))


@router.get("/me/games", response_model=schema.MyGames)
async def list_my_games(me: MaybeKnown, shared: Shared, before: Moment = None) -> Response:
    """All that are unfinished, his turn first, and a page of those that finished `before`."""
    if me is None:
        return answer(schema.MyGames(unfinished=[], finished=[], older=None))
    await shared.catch_up(me.person)
    reader = shared.store.reader
    playing = [] if before else summaries.of_a_person(reader, me.person, None)
    over = summaries.of_a_person(reader, me.person, before or float("inf"))
    unfinished = sorted(
        (_game(shared, row) for row in playing), key=lambda game: not game["my_turn"]
    )
    more = over and summaries.has_older(reader, me.person, over[-1].finished)
    games = {"unfinished": unfinished, "finished": [_game(shared, row) for row in over]}
    return answer(games | {"older": over[-1].finished if more else None})


def _game(shared: Context, row: summaries.Listed) -> Any:
    unread: Json = {"seats": {}, "awaited": [], "winners": []}
    bill, deadline = json.loads(row.bill) if row.bill else unread, row.deadline
    if table := shared.lobby.in_memory.get(row.id):  # which is ahead of its summary
        bill, deadline = (
            summary.billed(table.adapter, table.timeline, table.seating),
            table.deadline,
        )
    mine = [seat for seat in json.loads(row.seats) if seat]
    told = {
        key: bill.get(key) for key in ("game", "title", "seats", "winners", "campaign", "rematch")
    }
    return told | {
        "id": row.id,
        "mine": mine,
        "my_turn": any(seat in bill["awaited"] for seat in mine),
        "moved": row.moved,
        "seconds_left": deadline and max(0, deadline - shared.services.uptime.now()),
    }


@router.delete("/me/games/{table_id}", status_code=HTTPStatus.NO_CONTENT)
async def put_a_game_away(
    table_id: Annotated[str, Path(max_length=64)], me: Known, shared: Shared
) -> None:
    """It leaves his list, and sends him no notices, until he opens it again. He keeps his seat."""
    await shared.clerk.catch_up(with_all=True)  # or his last visit would bring it back
    await shared.store.run(partial(places.hide, table_id=table_id, person=me.person))
    if table := shared.lobby.in_memory.get(table_id):
        table.host_seen = places.host_seen(shared.store.reader, table.number)
        table.announce()


@router.get("/tables/{table_id}/mine", response_model=schema.Mine)
async def find_my_seats(visit: AtTable, me: MaybeKnown, shared: Shared) -> Response:
    """What this person has at the table. `@SEAT`, or `@` for the host, serves as its token."""
    table = visit.table
    his = [
        place for place in shared.people.places(table, me) if table.seating.holder_of(place.digest)
    ]
    seen = [table.visits.get(place.digest, place.seen_ply) for place in his]
    here = not table.present.isdisjoint(place.digest for place in his)
    return answer(
        schema.Mine(
            seats=[key for key in table.seating.seats if any(place.seat == key for place in his)],
            host=any(place.seat is None for place in his),
            seen_ply=table.plies if here else max((n for n in seen if n is not None), default=None),
        )
    )
