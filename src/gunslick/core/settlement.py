"""How a game ends once somebody has resigned, or it has been broken off."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from gunslick.core.events import Event
from gunslick.core.game import Game, S
from gunslick.core.incidents import BREAKS_OFF, Closure, Incident, resigned
from gunslick.core.rule import clone


@dataclass(frozen=True, slots=True)
class Settlement(Generic[S]):
    """It takes the place of what the rules made of the last move."""

    closed: Closure | None  # None if the game was played to its end
    state: S
    kept: tuple[Event, ...]  # those of the move's events that still hold
    added: tuple[Event, ...]


def settle(
    game: Game[S], ply: int, state: S, events: Sequence[Event], incidents: Sequence[Incident]
) -> Settlement[S] | None:
    """None if the rules' own word stands."""
    gone = resigned(incidents)
    left = [seat for seat in game.contenders(state) if seat not in gone]
    just_resigned = any((each.ply, each.kind) == (ply, "resigned") for each in incidents)
    closed: Closure | None = None
    if game.to_act(state) is None:
        if gone.isdisjoint(game.winners(state)):
            return None
    elif (last := incidents[-1].kind) in BREAKS_OFF:
        closed, left = last, []
    elif just_resigned and sum(not set(left).isdisjoint(team) for team in game.teams) <= 1:
        closed = "resigned"
    else:
        return None
    after, kept, added = clone(state), list(events), list[Event]()
    game.settle(after, left, kept, added)
    return Settlement(closed, after, tuple(kept), tuple(added))
