"""One's own last move can be taken back until something random or hidden has been shown."""

from typing import Any

from gunslick.core.game import CHANCE
from gunslick.core.timeline import Timeline
from gunslick.server.seating import Seating
from gunslick.server.umpires.base import Umpire


def ruling(
    umpire: Umpire[Any], seating: Seating, timeline: Timeline[Any]
) -> tuple[str | None, str]:
    """In a game that is not over: the seat that may take a move back, and why no other may."""
    if not timeline.moves:
        return None, "There is no move to take back"
    before = next(timeline.states(len(timeline.moves) - 1))
    mover = timeline.game.to_act(before)
    if mover is None or mover == CHANCE:
        return None, "Chance has spoken since, so the move stands"
    if seating.seats[mover].bot:
        return None, "The last move was that of a seat which a bot is playing"
    if umpire.gave_away(before, timeline.events[-1]):
        return None, "That move showed something hidden, so it stands"
    return mover, "The last move was not yours"
