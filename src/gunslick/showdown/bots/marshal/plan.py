"""A plan: how a side behaves from card to card. It is data, so a new one compiles nothing."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.state import State, gold_rider, sack
from gunslick.showdown.rules.town import Town

NEVER = 10**9  # more than any shot is worth, and later than any card
HIDERS = 4  # men of a side who get a spot of their own; any more share these
STAYS_PUT = 100  # as `lurk`


class Stage(IntEnum):
    """How far the robbery has come."""

    UNTOUCHED = 0
    MOVED = 1
    OUTDOORS = 2
    RIDDEN = 3
    NEVER = 4


@dataclass(slots=True)
class Plan:
    bot: int = NONE  # a scripted bot that plays the side, whatever the rest says
    # Where its hiders go. At NOWHERE they pick as a deputy does.
    hideouts: Annotated[list[Point], Capacity(HIDERS)] = field(
        default_factory=lambda: [NOWHERE] * HIDERS
    )

    # Biding its time.
    post: Point = NOWHERE  # or where each man stands
    patience: int = 0  # the last card of the game on which it does
    until: int = Stage.MOVED
    vanguard: bool = False  # whether the man who can best get the loot goes for it meanwhile
    convoy: bool = False  # whether men who have loot with them stay where they are meanwhile
    sits_on_a_lead: bool = False  # whether it bides on for as long as it is ahead on points
    ambush: bool = False  # whether a hidden man stays so meanwhile
    on_foot: bool = False  # whether riders get down where they mean to stay
    lies_low: bool = False  # whether men with nothing to do go prone

    # Breaking the peace.
    draw_at: int = Stage.NEVER  # without a target
    war_from: int = NEVER  # the card from which it shoots unprovoked, unless a rival is fetching

    # How badly each kind of man needs shooting. Times the odds, it is what a shot is worth.
    rider: int = 300  # who is getting away with loot
    thief: int = 200  # or, for goals, one on whom all the points ride
    armed: int = 30
    unarmed: int = 0
    down: int = 30
    lawman: int = 30
    guard: int = 200  # a lawman who is near the sack, or down and soon done for
    per_wound: int = 0  # per cent more, since the next hit is likelier to kill

    # What a shot must be worth: from the post, away from it, to a man who has loot to see to,
    # and to be given every round.
    from_post: int = 0
    afield: int = 0
    busy: int = 3_000
    all_in: int = NEVER

    # Gun drill.
    volleys: int = 5  # to a load
    duck: int = NEVER  # the odds of all the guns on him, at which he lies down before he fires
    close_below: int = 0  # odds under which he walks closer first
    aim_below: int = 0  # and under which he aims first
    waylays: bool = False  # whether he aims at a rider, who then draws the shot himself
    top_up: int = 50  # per cent of a load, under which he reloads in a lull

    # For the gold. Distances are in moves.
    standoff: int = 0  # from the gold's door, for riders who are not to fetch it
    helps: int = 0  # from the sack, within which any man lends a hand
    lurk: int = 2  # head start that a hidden man gives up before he fetches it
    yells: bool = True
    dash: int = 5  # that a lawman goes for a sack that he can seize
    borrow: int = 2  # and for a horse; NONE for never
    borrow_until: int = Stage.MOVED

    # For goals: per cent of the worth that a deputy puts on each kind of job.
    hunting: int = 100
    guarding: int = 100
    holding: int = 100
    hauling: int = 100  # of heavy loot
    fleeing: int = 100


@rule
def stage(town: Town, known: State) -> int:
    if gold_rider(known) != NONE:
        return int(Stage.RIDDEN)
    if sack(known).at == town.gold:
        return int(Stage.UNTOUCHED)
    return int(Stage.OUTDOORS if house_at(town.ground, sack(known).at) == NONE else Stage.MOVED)


@rule
def cards_drawn(town: Town, known: State) -> int:
    drawn = 0
    for gang in range(town.gangs):
        drawn += known.bound * town.decks[gang].size - known.decks[gang].size
    return drawn


@rule
def hideout_for(town: Town, plan: Plan, man: int) -> Point:
    before = 0
    for other in range(man):
        friend = town.profiles[other]
        before += friend.hides and friend.side == town.profiles[man].side
    return plan.hideouts[before % HIDERS]
