"""The club: standings, head to head, and past games. Only people see it."""

from collections import defaultdict
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import HTMLResponse

from gunslick.server import club, pages
from gunslick.server.context import Known, Shared, Work, Working, known
from gunslick.server.jobs import showdown
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.schema import people as schema
from gunslick.server.store import club as stored
from gunslick.server.store import people, places

router = APIRouter(prefix="/api/club", tags=["The club"])

LARGEST = 10**15
Number = Annotated[int, Path(ge=0, le=LARGEST)]


async def _member(me: Known, shared: Shared) -> int:
    reader = shared.store.reader
    if shared.site.invited_only and not (
        people.is_invited(reader, me.person) or places.has_any(reader, me.person)
    ):
        raise Refused(
            HTTPStatus.FORBIDDEN, "This club is for those who are invited, or have played here"
        )
    await shared.catch_up(me.person, tally=True)
    return me.person


Member = Annotated[int, Depends(_member)]


@router.get("", response_model=schema.Standings)
async def read_the_standings(me: Member, shared: Shared) -> Response:
    """For each game, the best `rating` first. `purse` is what he has won or lost in all."""
    tables: dict[str, list[schema.Ranked]] = defaultdict(list)
    for game, person, name, games, wins, mu, sigma, purse in stored.standings(shared.store.reader):
        rating = club.rating(mu, sigma)
        tables[game].append(
            schema.Ranked(
                person=person, name=name, rating=rating, games=games, wins=wins, purse=purse
            )
        )
    ranked = {game: sorted(rows, key=lambda row: -row["rating"]) for game, rows in tables.items()}
    return answer(schema.Standings(me=me, standings=ranked))


@router.get("/people/{person}", response_model=schema.HeadToHead)
async def read_a_head_to_head(person: Number, _me: Member, shared: Shared) -> Response:
    """His rated games against each rival."""
    fields = list(schema.Meeting.__annotations__)
    rows = stored.meetings(shared.store.reader, person)
    return answer({"meetings": [dict(zip(fields, row, strict=True)) for row in rows]})


@router.get("/games", response_model=schema.PastGames)
async def list_past_games(
    me: Member, shared: Shared, before: Annotated[int, Query(ge=0, le=LARGEST)] = LARGEST
) -> Response:
    """The latest first. `older` is the `before` that gives the next page."""
    results = stored.listed(shared.store.reader, before)
    owners = stored.owners(shared.store.reader, club.digests_in(results))
    older = results[-1].number if len(results) == stored.PAGE else None
    return answer(
        schema.PastGames(games=[_told(each, owners, me) for each in results], older=older)
    )


def _told(result: stored.Result, owners: club.Owners, me: int) -> schema.PastGame:
    outcome = result.outcome
    sitters = [owners[digest][0] for digest in club.digests_in([result]) if digest in owners]
    mine, alone = me in sitters, len(set(sitters)) == len(sitters)
    seats = [
        schema.Played(
            title=seat["title"],
            # At one screen a person holds several seats, and only their own names tell them apart.
            names=[name for d in seat["digests"] * alone if d in owners and (name := owners[d][1])]
            or [seat["name"]] * bool(seat["name"]),
            bot=seat["bot"],
            won=seat["won"],
            winnings=seat["winnings"],
        )
        for seat in outcome["seats"].values()
    ]
    return {
        "number": result.number,
        "game": outcome["game"],
        "title": outcome["title"],
        "finished": result.finished,
        "marks": outcome["marks"] + ["one screen"] * (not alone),
        "rated": bool(club.rated_seats(outcome, owners)),
        "seats": seats,
        "kept": result.table is not None,
        "table": result.table if mine else None,
    }


@router.get("/games/{number}/gazette", response_class=HTMLResponse)
async def read_a_past_gazette(number: Number, shared: Shared, work: Working) -> Response:
    """A Showdown's story, for as long as its table is kept."""
    # A link can send no header, and this only shows a page.
    await _member(
        known(shared.people.device(work.request.cookies.get(shared.people.cookie))), shared
    )
    result = stored.result(shared.store.reader, number)
    if not result or not result.table:
        raise Refused(HTTPStatus.NOT_FOUND, "There is no such game, or its table has been deleted")
    table = await shared.lobby.find(result.table, work.address)
    return pages.standalone(
        await Work(work.request, table)(showdown.gazette, table.timeline.copy())
    )
