"""A table as JSON, for one seat. Whatever is said of the game comes from that seat's view."""

from collections.abc import Collection
from http import HTTPStatus
from itertools import islice
from typing import Any

from gunslick.core.game import CHANCE, Json
from gunslick.core.timeline import Timeline
from gunslick.server.company import present
from gunslick.server.refused import Refused
from gunslick.server.table import Table
from gunslick.server.umpires import umpire_for

FRAMES_A_PAGE = 1000


async def with_legal(table: Table, seats: Collection[str], report: Json) -> Json:
    """Add the moves that these seats may make. The report must be of this very moment."""
    game, state = table.timeline.game, table.timeline.state
    if not any(map(table.awaits, seats)):
        legal = []
    elif table.timeline.to_act == CHANCE:
        throw = table.umpire.throw
        legal = [throw] if throw and not table.seating.real_dice else list(game.chances(state))
    elif table.umpire.measures:
        legal = await table.measured_moves()
    else:
        legal = game.legal(state)
    return report | {"legal": legal}


def progress(table: Table, seats: Collection[str]) -> Json:
    return {
        "version": table.version,
        "ply": table.plies,
        "take_backs": table.seating.take_backs,
        "to_act": table.to_act,
        "winners": [] if table.to_act else list(table.winners),
        "closed": table.seating.closed,
        "may_take_back": table.may_take_back if table.may_take_back in seats else None,
    }


def company(table: Table) -> Json:
    seating, here = table.seating, present(table)
    return {
        "seats": {
            key: {
                "people": [
                    {"name": person.name, "present": person.digest in here}
                    for person in ([] if seat.open else seat.people)
                ],
                "bot": seat.bot,
                "open": seat.open,
                "resigned": seat.resigned,
            }
            for key, seat in seating.seats.items()
        },
        "spectators": sum(not watcher.digests for watcher in table.watchers),
        "real_dice": seating.real_dice,
        "coach": seating.coach.model_dump(),
        "warming_up": table.warming_up,
        "score": seating.score,
        "rematch": seating.rematch,
    }


async def status(table: Table, seat: str | None) -> Json:
    game, seats = table.timeline.game, [seat] if seat else []
    report = {"id": table.id, "game": game.name, "seat": seat, **progress(table, seats)}
    report |= {"view": game.view(table.timeline.state, seat), **company(table)}
    return await with_legal(table, seats, report)


def frames(timeline: Timeline[Any], seat: str | None, since: int) -> list[Json]:
    """For each ply: what the seat saw happen, and its view afterwards."""
    game, page = timeline.game, timeline.events[since : since + FRAMES_A_PAGE]
    return [
        {"events": game.tell(events, seat, timeline.names), "view": game.view(state, seat)}
        for events, state in zip(page, timeline.states(since), strict=False)
    ]


def shared_frames(table: Table, seat: str | None, since: int) -> list[Json]:
    """Watchers who may know the same are sent the same frames, which are made only once."""
    key = (seat if table.umpire.has_secrets else None, since)
    if key not in table.frames_sent:
        table.frames_sent[key] = frames(table.timeline, *key)
    return table.frames_sent[key]


def whole_frames(timeline: Timeline[Any], since: int) -> list[Json]:
    """The same with nothing hidden. A secret is always its maker's, so he tells each move."""
    game, umpire = timeline.game, umpire_for(timeline.game)
    told, mover = [], None
    for ply, state in enumerate(islice(timeline.states(), since + FRAMES_A_PAGE)):
        if ply >= since:
            events = game.tell(timeline.events[ply], mover, timeline.names)
            told.append({"events": events, "view": umpire.whole_view(state)})
        mover = seat if (seat := game.to_act(state)) != CHANCE else None
    return told


def require_no_secrets(table: Table, seat: str | None) -> None:
    """A record holds everything, so it waits until the others have nothing left to hide."""
    if table.to_act is not None and table.umpire.secret_keepers(table.timeline.state) - {seat}:
        raise Refused(
            HTTPStatus.FORBIDDEN,
            "While another side has a man in hiding, the game cannot be saved or copied",
        )
