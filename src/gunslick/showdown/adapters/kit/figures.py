"""The numbers of the printed tables. Each is got by asking the rules."""

import math
from dataclasses import replace
from itertools import groupby

from gunslick.core.events import Event
from gunslick.showdown.rules.geometry import TENTHS, point
from gunslick.showdown.rules.ground import Ground
from gunslick.showdown.rules.gunfire import terms, wound
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Man, State, Status, blank_state
from gunslick.showdown.rules.targets import shot_refusal
from gunslick.showdown.rules.town import Town, Weapon, is_gun

MOST_RANGES = 24
MOST_ROWS = 25  # unless there are more weapons than that
MOST_WOUNDS = 5
BARE_GROUND = Ground(0, 0, [], 0, [], [], cell_bits=16, columns=1, cell_start=[0, 0], index=[])
ANY_WEAPON = Weapon(0, 0)
FIRER, TARGET = 0, 1


def _duel(town: Town, weapon: Weapon, skill: int = 0) -> tuple[Town, State]:
    """A man with this weapon drawn and loaded, and a rival whom he may fire at."""
    firer = replace(town.profiles[0], side=0, weapons=[weapon], weapon_count=1, skill=skill)
    profiles = [firer, replace(firer, side=1)]
    bare = replace(town, ground=BARE_GROUND, men=2, profiles=profiles, goal_count=0)
    state = blank_state(bare)
    state.men[FIRER] = Man(point(0, 0), rounds=weapon.chambers, drawn=True)
    state.firer, state.target = FIRER, TARGET
    return bare, state


def chance(town: Town, weapon: Weapon, inches: int, rounds: int) -> int:
    """For an unhurt man of no skill, at one who stands in the open."""
    return sum(terms(town.gunfire, weapon, inches * TENTHS, rounds, False, False, 0))


def shots(town: Town, weapon: Weapon, ranges: list[int], rounds: int) -> list[int]:
    """The ranges at which the most skilful of its bearers could fire, if he took aim."""
    skill = max(he.skill for he in town.profiles if weapon in he.weapons)
    bare, state = _duel(town, weapon, max(skill, 0))
    state.men[FIRER].aim = rounds if is_gun(weapon) else 0

    def is_a_shot(inches: int) -> bool:
        state.men[TARGET].at = point((inches - 1) * TENTHS + 1, 0)  # the least that rounds up to it
        return shot_refusal(bare, state, FIRER, TARGET, rounds) == Refusal.NONE

    return list(filter(is_a_shot, ranges))


def penalty(town: Town, *, prone: bool = False, cover: bool = False, wounds: int = 0) -> int:
    return -sum(terms(town.gunfire, ANY_WEAPON, 0, 0, prone, cover, wounds))


def aim_bonus(town: Town) -> int:
    return sum(terms(town.gunfire, ANY_WEAPON, 0, 0, False, False, 0, aimed=True))


def loss_an_inch(town: Town, weapon: Weapon) -> float:
    """Over ten inches there is nothing to round."""
    return (chance(town, weapon, 0, 0) - chance(town, weapon, TENTHS, 0)) / TENTHS


def ranges(town: Town, weapons: list[Weapon]) -> list[int]:
    """Every inch at close quarters, then even steps out to the longest shot on this table."""
    across = math.ceil(math.hypot(town.ground.width, town.ground.height) / TENTHS)
    inches = list(range(1, across + 1))
    longest = max(
        (far for gun in weapons for far in shots(town, gun, inches, gun.volley)), default=1
    )
    spreads = (
        [far for far in range(1, longest + 1) if far <= close or far % step == 0]
        for close, step in ((longest, 1), (10, 2), (10, 5), (5, 5), (5, 10), (5, 20))
    )
    return next(spread for spread in spreads if len(spread) <= MOST_RANGES)


def volleys(weapons: list[Weapon]) -> list[list[int]]:
    """The rounds that get a row, for each weapon: all, or as many as there is room for."""
    most = max(weapon.volley for weapon in weapons)
    while most > 1 and sum(min(weapon.volley, most) for weapon in weapons) > MOST_ROWS:
        most -= 1
    return [
        sorted({1 + round(n * (gun.volley - 1) / max(most - 1, 1)) for n in range(most)})
        for gun in weapons
    ]


def after_a_hit(town: Town, die: int, earlier_wounds: int = 0, weapon: Weapon = ANY_WEAPON) -> Man:
    bare, state = _duel(town, weapon)
    state.men[TARGET].wounds = earlier_wounds
    wound(bare, state, die, None)
    return state.men[TARGET]


def added_to_the_wound(town: Town, weapon: Weapon) -> int:
    log: list[Event] = []
    wound(*_duel(town, weapon), 100, log)  # so high that no weapon takes it down to the least total
    _, _, die, total, _ = log[0]
    return total - die


def wound_table(town: Town) -> list[tuple[list[int], int | None]]:
    """Runs of totals, with the cards for which they put a man down. None is death."""

    def result(total: int) -> int | None:
        man = after_a_hit(town, total)
        return None if man.status == Status.DEAD else man.down

    totals = range(1, town.wounds.worst + 2)
    return [(list(run), cards) for cards, run in groupby(totals, result)]


def wounds_survived(town: Town, at_the_start: int) -> range:
    """The counts that he can live to have, with a 1 from the mildest weapon every time.

    They begin with any that he starts with, and go as far as the roster has room.
    """
    weapons = (weapon for he in town.profiles for weapon in he.weapons[: he.weapon_count])
    mildest = min(weapons, key=lambda weapon: weapon.wound, default=ANY_WEAPON)
    first = max(at_the_start, 1)
    fatal = (
        count
        for count in range(at_the_start + 1, first + MOST_WOUNDS)
        if after_a_hit(town, 1, count - 1, mildest).status == Status.DEAD
    )
    return range(first, next(fatal, first + MOST_WOUNDS))
