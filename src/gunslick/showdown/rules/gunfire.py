"""Rules 8 to 11: the odds of a volley, and what a hit or a miss does."""

from typing import NamedTuple

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import TENTHS, Point, distance
from gunslick.showdown.rules.ground import COVER, NONE, segment_met
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Gunfire, Town, Weapon

HIGHEST_ROLL = 100
WOUND_DIE = 6


class Terms(NamedTuple):
    """What adds up to the percentage. The names and their order are those of the JSON."""

    weapon: int
    range: int
    rounds: int
    shelter: int  # the target's
    wounds: int  # the firer's


@rule
def terms(
    gunfire: Gunfire,
    weapon: Weapon,
    tenths: int,
    rounds: int,
    prone: bool,
    cover: bool,
    wounds: int,
) -> Terms:
    inches = (tenths + TENTHS - 1) // TENTHS
    shelter = max(gunfire.prone if prone else 0, gunfire.cover if cover else 0)
    volley, hurt = gunfire.per_round * rounds, gunfire.per_wound * wounds
    return Terms(weapon.accuracy, -inches, volley, -shelter, -hurt)


@rule
def in_cover(town: Town, target: Point, firer: Point) -> bool:
    return segment_met(town.ground, target, firer, COVER, town.gunfire.cover_within) != NONE


@rule
def volley_terms(town: Town, state: State, man: int, target: int, rounds: int) -> Terms:
    firer, mark = state.men[man], state.men[target]
    weapon, tenths = town.profiles[man].weapon, distance(firer.at, mark.at)
    cover = in_cover(town, mark.at, firer.at)
    return terms(town.gunfire, weapon, tenths, rounds, mark.prone, cover, firer.wounds)


@rule
def percent(town: Town, state: State, man: int, target: int, rounds: int) -> int:
    return sum(volley_terms(town, state, man, target, rounds))


@rule
def miss(town: Town, state: State, log: Log) -> None:
    mark = state.men[state.target]
    close = distance(state.men[state.active].at, mark.at) <= town.gunfire.deafens_within
    if close and not mark.deaf:
        mark.deaf = True
        note(log, Event.DEAFENED, state.target)


@rule
def wound(town: Town, state: State, die: int, log: Log) -> None:
    man = state.men[state.target]
    total = die + town.wounds.per_earlier_wound * man.wounds
    man.wounds += 1
    man.prone = True
    man.warned = 0
    if man.horse != NONE:
        state.horses[man.horse].rider = NONE
        man.horse = NONE
    if total > town.wounds.worst:
        man.dead = True
        man.down = 0
        note(log, Event.KILLED, state.target, die, total)
    else:
        man.down = max(man.down, town.wounds.cards_down[total - 1])
        note(log, Event.DOWN, state.target, die, total, man.down)
