"""How lively one showdown is: when it starts, who waits, and how the lead changes."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.goals.appraisal import tally
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import MAX_SIDES, Town

EARLY = 2  # bounds

PerSide: TypeAlias = Annotated[list[int], Capacity(MAX_SIDES)]


@dataclass(slots=True)
class Liveliness:
    start: int = 0  # the card of the first shot or theft; 0 until there is one
    # Cards on which a man of the side could act, and those on which he waited.
    cards: PerSide = field(default_factory=lambda: [0] * MAX_SIDES)
    waits: PerSide = field(default_factory=lambda: [0] * MAX_SIDES)
    early_cards: PerSide = field(default_factory=lambda: [0] * MAX_SIDES)
    early_waits: PerSide = field(default_factory=lambda: [0] * MAX_SIDES)
    lead_changes: int = 0
    leader: int = 0  # the last side that led, plus 1
    standing: int = 0  # changes whenever the count may have


@rule
def note_card(lively: Liveliness, side: int, bound: int, waited: bool) -> None:
    lively.cards[side] += 1
    lively.waits[side] += waited
    if bound <= EARLY:
        lively.early_cards[side] += 1
        lively.early_waits[side] += waited


@rule
def note_action(lively: Liveliness, card: int) -> None:
    lively.start = lively.start or max(1, card)


@rule
def note_leader(lively: Liveliness, side: int) -> None:
    if side != NONE:
        lively.lead_changes += lively.leader != 0 and lively.leader != side + 1
        lively.leader = side + 1


@rule
def watch_the_count(town: Town, state: State, lively: Liveliness) -> None:
    """In a game for goals, the lead is with the side that would win if the game ended now."""
    standing = 1
    for side in range(town.sides):
        standing += state.points[side]
    for man in range(town.men):
        standing += int(state.men[man].status) << 32
    if standing == lively.standing:
        return
    lively.standing, best, most = standing, NONE, -1
    for side in range(town.sides):
        points = tally(town, state, side)
        if points >= most:
            best, most = side if points > most else NONE, points
    note_leader(lively, best)
