"""What `showdown_v1` observes beyond v0. A scenario lists its facts as data, to compile nothing."""

from dataclasses import dataclass
from enum import IntEnum

from gunslick.core.rule import rule
from gunslick.showdown.adapters.encoding.observation import scaled
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.goals import sides_in
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State, held
from gunslick.showdown.rules.town import Town


class Kind(IntEnum):
    STATUS = 0
    IN_HAND = 1
    LOADED = 2
    AIM = 3
    AIMS_AT = 4
    LOOT_AT = 5
    LOOT_SEEN = 6
    BROUGHT = 7
    GONE_WITH = 8
    ON_HORSE = 9
    CARRIER = 10
    POINTS = 11
    MET = 12
    HELD = 13
    GOAL_AT = 14
    HORSE_SEEN = 15


OF_A_MAN = Kind.STATUS, Kind.IN_HAND, Kind.LOADED, Kind.AIM, Kind.AIMS_AT


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    subject: int
    detail: int = 0  # what it is compared with or a share of, or which of x and y


@rule
def value_of(town: Town, known: State, fact: Fact) -> float:
    kind, subject, detail = fact.kind, fact.subject, fact.detail
    if kind == Kind.POINTS:
        return known.points[subject] / detail
    if kind == Kind.MET:
        return ones(known.met[subject]) / detail
    if kind == Kind.HELD:
        goal = town.goals[subject]
        return 1.0 * (sides_in(town, known, goal.zone) == 1 << goal.side)
    if kind == Kind.GOAL_AT:
        return scaled(town, town.goals[subject].spot)[detail]
    if kind == Kind.HORSE_SEEN:
        return 1.0 * (known.horses[subject].at != NOWHERE)
    if kind in OF_A_MAN:
        return of_a_man(town, known, fact)
    return of_a_piece(town, known, fact)


@rule
def of_a_man(town: Town, known: State, fact: Fact) -> float:
    kind, man, detail = fact.kind, known.men[fact.subject], fact.detail
    if kind == Kind.STATUS:
        return 1.0 * (man.status == detail)
    if kind == Kind.IN_HAND:
        return 1.0 * (man.hand == detail)
    if kind == Kind.LOADED:
        rounds = man.rounds if man.hand == detail else man.stowed[detail]
        return rounds / town.profiles[fact.subject].weapons[detail].chambers
    if kind == Kind.AIM:
        return man.aim / max(1, held(town, known, fact.subject).volley)
    return 1.0 * (man.aim > 0 and man.aim_at == detail)


@rule
def of_a_piece(town: Town, known: State, fact: Fact) -> float:
    kind, piece, detail = fact.kind, known.loot[fact.subject], fact.detail
    there = piece.gone_with == NONE and piece.at != NOWHERE
    if kind == Kind.LOOT_AT:
        return scaled(town, piece.at if there else NOWHERE)[detail]
    if kind == Kind.LOOT_SEEN:
        return 1.0 * there
    if kind == Kind.BROUGHT:
        return 1.0 * piece.brought
    if kind == Kind.GONE_WITH:
        return 1.0 * (piece.gone_with == detail)
    if kind == Kind.ON_HORSE:
        return 1.0 * (piece.gone_with == NONE and piece.horse == detail)
    if kind == Kind.CARRIER:
        return 1.0 * (piece.gone_with == NONE and piece.man == detail)
    raise NotImplementedError("This kind of fact has no value")


@rule
def ones(mask: int) -> int:
    count = 0
    while mask:
        count, mask = count + 1, mask & (mask - 1)
    return count
