"""What lists of tables, and the club, need to know of a table."""

from collections.abc import Collection
from typing import Any

from gunslick.core.game import CHANCE, Json
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import Timeline
from gunslick.server import autoplay, lessons
from gunslick.server.seating import Seating
from gunslick.server.store.summaries import Summary


def summarise(
    table_id: str, adapter: TableAdapter[Any], timeline: Timeline[Any], seating: Seating
) -> Summary:
    """As if nobody were there."""
    bill = billed(adapter, timeline, seating)
    return Summary(
        table_id,
        len(timeline.moves),
        restless=autoplay.is_ours(adapter, seating, timeline.state),
        clocked=seating.turn_seconds is not None,
        deadline=None,
        bill=bill,
        outcome=_outcome(adapter, timeline, seating) if bill["over"] else None,
        visits={},
        awaited=[],
    )


def billed(adapter: TableAdapter[Any], timeline: Timeline[Any], seating: Seating) -> Json:
    """It tells no more than a spectator may know."""
    to_act = autoplay.awaited(adapter, seating, timeline.state)
    ours = autoplay.is_ours(adapter, seating, timeline.state)
    people = (key for key, seat in seating.seats.items() if not seat.bot)
    lesson = lessons.shipped().get(seating.lesson) if seating.lesson else None
    return {
        "game": timeline.game.name,
        "title": f"Lesson: {lesson.title}" if lesson else adapter.title(),
        "seats": {
            key: {
                "people": [{"name": each.name, "present": False} for each in seat.people]
                * (not seat.open),
                "bot": seat.bot_name,
                "open": seat.open,
                "resigned": seat.resigned,
                "blind": False,
            }
            for key, seat in seating.seats.items()
        },
        "awaited": [key for key in people if not ours and to_act in (key, CHANCE)],
        "over": to_act is None,
        "winners": [] if to_act else list(timeline.winners),
        "campaign": seating.campaign and seating.campaign.model_dump(),
        "rematch": seating.rematch,
    }


def holders(seating: Seating, seats: Collection[str]) -> list[str]:
    return [person.digest for key in seats for person in seating.seats[key].people]


def _outcome(adapter: TableAdapter[Any], timeline: Timeline[Any], seating: Seating) -> Json:
    game, winnings = timeline.game, adapter.winnings(timeline.state)
    stood_in = any(each.kind in ("stand-in", "timed-out") for each in seating.incidents)
    marks = {
        "hints": seating.hinted,
        "bots": stood_in or any(not seat.people for seat in seating.seats.values()),
        "real dice": seating.real_dice,
        "played on": seating.played_on,
        "broken off": timeline.closed in ("abandoned", "too-long"),
        "lesson": seating.lesson is not None,
    }
    seats = {
        key: {
            "title": game.title(key, {}),
            "digests": [] if seat.awaits_a_guest else holders(seating, [key]),
            "name": seating.names.get(key),
            "bot": None if seat.people else seat.bot_name,
            "team": next(number for number, team in enumerate(game.teams) if key in team),
            "won": key in timeline.winners,
            "winnings": winnings.get(key, 0),
        }
        for key, seat in seating.seats.items()
    }
    marked = [mark for mark, holds in marks.items() if holds]
    return {"game": game.name, "title": adapter.title(), "marks": marked, "seats": seats}
