"""Rules 8 to 11: the odds of a volley, and what a hit or a miss does."""

from typing import NamedTuple

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import TENTHS, Point, distance
from gunslick.showdown.rules.ground import COVER, NONE, may_lie_near, segment_met
from gunslick.showdown.rules.loot import let_go
from gunslick.showdown.rules.presence import defeat, unhorse
from gunslick.showdown.rules.state import State, Status, held
from gunslick.showdown.rules.town import Gunfire, Town, Weapon, is_gun

HIGHEST_ROLL = 100
WOUND_DIE = 6


class Terms(NamedTuple):
    """What adds up to the percentage. The names and their order are those of the JSON."""

    weapon: int
    range: int
    rounds: int
    shelter: int  # the target's
    wounds: int  # the firer's
    skill: int = 0
    aim: int = 0


@rule
def terms(
    gunfire: Gunfire,
    weapon: Weapon,
    tenths: int,
    rounds: int,
    prone: bool,
    cover: bool,
    wounds: int,
    skill: int = 0,
    aimed: bool = False,
) -> Terms:
    inches = (tenths + TENTHS - 1) // TENTHS
    shelter = max(gunfire.prone if prone else 0, gunfire.cover if cover else 0)
    far = (inches * weapon.per_inch + TENTHS - 1) // TENTHS
    volley = gunfire.per_round * rounds if is_gun(weapon) else 0
    hurt, aim = gunfire.per_wound * wounds, gunfire.aim if aimed else 0
    return Terms(weapon.accuracy, -far, volley, -shelter, -hurt, skill, aim)


@rule
def in_range(weapon: Weapon, tenths: int) -> bool:
    return weapon.range == NONE or tenths <= weapon.range


@rule
def in_cover(town: Town, target: Point, firer: Point) -> bool:
    near = town.gunfire.cover_within
    return (
        may_lie_near(town.ground, target, COVER, near)
        and segment_met(town.ground, target, firer, COVER, near) != NONE
    )


@rule
def volley_terms(town: Town, state: State, man: int, target: int, rounds: int) -> Terms:
    firer, mark = state.men[man], state.men[target]
    weapon, tenths = held(town, state, man), distance(firer.at, mark.at)
    cover = (mark.horse != NONE and town.steeds[mark.horse].cover) or in_cover(
        town, mark.at, firer.at
    )
    skill, aimed = town.profiles[man].skill, firer.aim > 0
    return terms(
        town.gunfire, weapon, tenths, rounds, mark.prone, cover, firer.wounds, skill, aimed
    )


@rule
def percent(town: Town, state: State, man: int, target: int, rounds: int) -> int:
    return sum(volley_terms(town, state, man, target, rounds))


@rule
def miss(town: Town, state: State, log: Log) -> None:
    mark = state.men[state.target]
    close = distance(state.men[state.firer].at, mark.at) <= town.gunfire.deafens_within
    if close and not mark.deaf and is_gun(held(town, state, state.firer)):
        mark.deaf = True
        note(log, Event.DEAFENED, state.target)


@rule
def wound(town: Town, state: State, die: int, log: Log) -> None:
    man = state.men[state.target]
    added = held(town, state, state.firer).wound + town.wounds.per_earlier_wound * man.wounds
    total = max(1, die + added)
    man.wounds += 1
    man.prone = True
    man.warned = man.aim = 0
    if total > town.wounds.worst:
        note(log, Event.KILLED, state.target, die, total)
        defeat(town, state, state.target, Status.DEAD, log)
    else:
        man.down = max(man.down, town.wounds.cards_down[total - 1])
        note(log, Event.DOWN, state.target, die, total, man.down)
        unhorse(state, state.target)
        let_go(state, state.target, log)
