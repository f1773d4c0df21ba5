"""A plan: how a side behaves from card to card. It is data, so a new one compiles nothing."""

from dataclasses import dataclass, field
from enum import IntEnum

from gunslick.core.rule import rule
from gunslick.showdown.bots.tactics import has_the_sack
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.state import State, gold_rider, is_present, sack
from gunslick.showdown.rules.town import Town, is_lawman


class Stage(IntEnum):
    """How far the robbery has come."""

    UNTOUCHED = 0
    MOVED = 1
    OUTDOORS = 2
    RIDDEN = 3
    NEVER = 4


@dataclass(slots=True)
class Menace:
    """How badly each kind of man needs shooting. Times the odds, it is what a shot is worth."""

    rider: int = 0  # of the gold
    thief: int = 0
    armed: int = 0
    unarmed: int = 0
    down: int = 0
    lawman: int = 0
    guard: int = 0  # a lawman who is near the sack, or down and soon done for
    per_wound: int = 0  # per cent more, since the next hit is likelier to kill


@dataclass(slots=True)
class Plan:
    post: Point = NOWHERE  # where the men bide their time
    until: int = Stage.MOVED
    patience: int = 0  # bounds that a gang bides it for, at most
    ambush: bool = False  # whether a hidden man stays so meanwhile
    draw_at: int = Stage.NEVER  # without a target
    menace: Menace = field(default_factory=Menace)
    # What a shot must be worth: from the post, away from it, to a man who has the sack to see to,
    # and to be given every round.
    from_post: int = 0
    afield: int = 0
    busy: int = 0
    all_in: int = 0


@rule
def stage(town: Town, known: State) -> int:
    if gold_rider(known) != NONE:
        return int(Stage.RIDDEN)
    if sack(known).at == town.gold:
        return int(Stage.UNTOUCHED)
    return int(Stage.OUTDOORS if house_at(town.ground, sack(known).at) == NONE else Stage.MOVED)


@rule
def bides(town: Town, known: State, plan: Plan) -> bool:
    """Whether the side keeps to its post. A gang does while rivals may do the bleeding for it."""
    if plan.post == NOWHERE or stage(town, known) >= plan.until:
        return False
    if known.side == town.gangs:
        return True
    if known.posse or known.bound > plan.patience:
        return False
    rivals = 0
    for man in range(town.men):
        if town.profiles[man].side != known.side:
            rivals += not is_lawman(town, man) and is_present(known.men[man])
        elif sack(known).at != town.gold and has_the_sack(town, known, man):
            return False
    return rivals > 1
