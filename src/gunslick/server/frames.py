"""A frame is what a client is told of one ply: the events, and the view afterwards."""

from itertools import islice
from typing import Any

from pydantic_core import to_json

from gunslick import catalog
from gunslick.core.game import CHANCE, Json
from gunslick.core.timeline import Timeline

FRAMES_A_PAGE = 1000


def as_seen(timeline: Timeline[Any], seat: str | None, since: int) -> list[Json]:
    return [
        {"events": timeline.tell(ply, seat), "view": timeline.game.view(state, seat)}
        for ply, state in enumerate(islice(timeline.states(since), FRAMES_A_PAGE), since)
    ]


def as_json(timeline: Timeline[Any], seat: str | None, since: int) -> bytes:
    if since != len(timeline.moves):
        return to_json(as_seen(timeline, seat, since))
    view = timeline.game.view(timeline.state, seat)  # as after most moves, and quicker
    return to_json([{"events": timeline.tell(since, seat), "view": view}])


def with_nothing_hidden(timeline: Timeline[Any], since: int) -> list[Json]:
    """A secret is always its maker's, so he tells each move."""
    game, adapter = timeline.game, catalog.table_adapter(timeline.game)
    frames, mover, first = [], None, max(0, since - 1)
    page = islice(timeline.states(first), since - first + FRAMES_A_PAGE)
    for ply, state in enumerate(page, first):
        if ply >= since:
            frames.append({"events": timeline.tell(ply, mover), "view": adapter.whole_view(state)})
        mover = seat if (seat := game.to_act(state)) != CHANCE else None
    return frames
