"""A table as JSON, for one seat. Whatever is said of the game comes from that seat's view."""

import asyncio
from collections.abc import Collection
from http import HTTPStatus

from gunslick.core.game import CHANCE
from gunslick.server import frames
from gunslick.server.refused import Refused
from gunslick.server.schema.tables import Company, Progress, Status
from gunslick.server.table import Table


def legal(table: Table, seats: Collection[str]) -> asyncio.Future[list[str]] | list[str]:
    """The moves that these seats may make now, even if a worker lists them later."""
    if (table.to_act != CHANCE and table.to_act not in seats) or not any(map(table.awaits, seats)):
        return []
    game, state = table.timeline.game, table.timeline.state
    if table.timeline.to_act == CHANCE:
        throw = table.adapter.throw
        return [throw] if throw and not table.seating.real_dice else list(game.chances(state))
    if not table.adapter.measures:
        return game.legal(state)
    job = table.job(game.legal, table.state_for(table.to_act))
    return table.shared("legal", lambda: table.services.pool.submit(job))


async def awaited(part: asyncio.Future[list[str]] | list[str]) -> list[str]:
    return part if isinstance(part, list) else await part


def progress(table: Table, seats: Collection[str]) -> Progress:
    told: Progress = {
        "version": table.version,
        "ply": table.plies,
        "take_backs": table.seating.take_backs,
        "to_act": table.to_act,
        "winners": [] if table.to_act else list(table.timeline.winners),
        "closed": table.timeline.closed,
        "may_take_back": table.may_take_back if table.may_take_back in seats else None,
    }
    if table.deadline is not None:
        told["seconds_left"] = table.seconds_left or 0
    return told


def company(table: Table) -> Company:
    seating, here = table.seating, table.present
    told: Company = {
        "seats": {
            key: {
                "people": [
                    {"name": person.name, "present": person.digest in here}
                    for person in ([] if seat.open else seat.people)
                ],
                "bot": seat.bot_name,
                "open": seat.open,
                "resigned": seat.resigned,
                "blind": table.viewer(key) is None,
            }
            for key, seat in seating.seats.items()
        },
        "spectators": sum(not watcher.digests for watcher in table.watchers),
        "real_dice": seating.real_dice,
        "coach": {"hints": seating.coach.hints, "chances": seating.coach.chances},
        "warming_up": table.warming_up,
        "score": seating.score,
        "rematch": seating.rematch,
    }
    if seating.campaign:
        told["campaign"] = {"name": seating.campaign.name, "scene": seating.campaign.scene}
    if table.host_is_away:
        told["host_away"] = True
    if seating.turn_seconds:
        told["turn_seconds"] = seating.turn_seconds
    if seating.lesson:
        told["lesson"] = seating.lesson
    return told


async def status(table: Table, seat: str | None) -> Status:
    game, seats = table.timeline.game, [seat] if seat else []
    return {
        "id": table.id,
        "game": game.name,
        "seat": seat,
        **progress(table, seats),
        "view": game.view(table.timeline.state, table.viewer(seat)),
        **company(table),
        "legal": await awaited(legal(table, seats)),  # last, as the table may change meanwhile
    }


def shared_frames(table: Table, seat: str | None, since: int) -> asyncio.Future[bytes] | bytes:
    """As JSON. Watchers who may know the same are sent the same, which is made only once."""
    key = table.viewer(seat) if table.adapter.has_secrets else None, since
    if not table.is_light:
        job = table.job(frames.as_json, table.timeline.copy(), *key)
        return table.shared(key, lambda: table.services.pool.submit(job))
    if key not in table.frames:
        table.frames[key] = frames.as_json(table.timeline, *key)
    return table.frames[key]


def require_no_secrets(table: Table, seat: str | None) -> None:
    """A record holds everything, so it waits until nothing is hidden from the caller."""
    keepers = table.adapter.secret_keepers(table.timeline.state)
    if table.to_act is not None and keepers - {table.viewer(seat)}:
        who = "another side has" if keepers - {seat} else "the deputy keeps"
        message = f"While {who} a man in hiding, the game cannot be saved or copied"
        raise Refused(HTTPStatus.FORBIDDEN, message)
