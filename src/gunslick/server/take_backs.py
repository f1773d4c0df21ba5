"""One's own last move can be taken back until something random or hidden has been shown."""

from typing import Any

from gunslick.core.game import CHANCE
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import Timeline
from gunslick.server import autoplay
from gunslick.server.seating import Seating

NOT_YOURS = "The last move was not yours"
THROWN = "Chance has spoken since, so the move stands"
MISTYPED = "To mend a mistyped throw, review the game and choose Play on from here"


def last_mover(timeline: Timeline[Any]) -> str | None:
    return timeline.game.to_act(_before(timeline)) if timeline.moves else None


def last_move_gave_away(adapter: TableAdapter[Any], timeline: Timeline[Any]) -> bool:
    return bool(timeline.moves) and adapter.gave_away(_before(timeline), timeline.events[-1])


def ruling(
    adapter: TableAdapter[Any], seating: Seating, timeline: Timeline[Any], *, gave_away: bool
) -> tuple[str | None, str]:
    """In a game that is not over: the seat that may take a move back, and why no other may."""
    mover = last_mover(timeline)
    if mover is None:
        return None, "There is no move to take back"
    if mover == CHANCE:
        return None, f"{THROWN}. {MISTYPED}" if seating.real_dice else THROWN
    if autoplay.bot_for(adapter, seating, _before(timeline), mover):
        return None, "The last move was that of a seat which a bot is playing"
    # Taking the hiding back would lift the secret, and show him where the man had been.
    if autoplay.is_blind(adapter, seating, timeline.state, mover) and adapter.is_secret(
        _before(timeline)
    ):
        return None, "That move was made before you sat down, so it stands"
    if gave_away:
        return None, "That move showed something hidden, or might have, so it stands"
    return mover, NOT_YOURS


def _before(timeline: Timeline[Any]) -> Any:
    return timeline.previous_state
