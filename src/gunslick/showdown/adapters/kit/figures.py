"""The numbers of the printed tables. Each is got by asking the rules."""

import math
from itertools import groupby

from gunslick.showdown.rules.geometry import TENTHS
from gunslick.showdown.rules.gunfire import terms, wound
from gunslick.showdown.rules.state import Man, Status, blank_state
from gunslick.showdown.rules.town import Town, Weapon

MOST_RANGES = 24
MOST_ROWS = 25  # unless there are more weapons than that
MOST_WOUNDS = 5


def chance(town: Town, weapon: Weapon, inches: int, rounds: int) -> int:
    """For an unhurt man, at one who stands in the open."""
    return sum(terms(town.gunfire, weapon, inches * TENTHS, rounds, False, False, 0))


def penalty(town: Town, *, prone: bool = False, cover: bool = False, wounds: int = 0) -> int:
    return -sum(terms(town.gunfire, Weapon(0, 0), 0, 0, prone, cover, wounds))


def ranges(town: Town, weapons: list[Weapon]) -> list[int]:
    """Every inch at close quarters, then even steps out to the longest shot on this table."""
    across = math.ceil(math.hypot(town.ground.width, town.ground.height) / TENTHS)
    shots = range(1, across + 1)
    longest = max(
        (far for far in shots if any(chance(town, gun, far, gun.chambers) > 0 for gun in weapons)),
        default=1,
    )
    spreads = (
        [far for far in range(1, longest + 1) if far <= close or far % step == 0]
        for close, step in ((longest, 1), (10, 2), (10, 5), (5, 5), (5, 10), (5, 20))
    )
    return next(spread for spread in spreads if len(spread) <= MOST_RANGES)


def volleys(weapons: list[Weapon]) -> list[list[int]]:
    """The rounds that get a row, for each weapon: all, or as many as there is room for."""
    most = max(weapon.chambers for weapon in weapons)
    while most > 1 and sum(min(weapon.chambers, most) for weapon in weapons) > MOST_ROWS:
        most -= 1
    return [
        sorted({1 + round(n * (gun.chambers - 1) / max(most - 1, 1)) for n in range(most)})
        for gun in weapons
    ]


def after_a_hit(town: Town, die: int, earlier_wounds: int = 0) -> Man:
    state = blank_state(town)
    state.target = state.firer = 0
    state.men[0].wounds = earlier_wounds
    wound(town, state, die, [])
    return state.men[0]


def wound_table(town: Town) -> list[tuple[list[int], int | None]]:
    """Runs of totals, with the cards for which they put a man down. None is death."""

    def result(total: int) -> int | None:
        man = after_a_hit(town, total)
        return None if man.status == Status.DEAD else man.down

    totals = range(1, town.wounds.worst + 2)
    return [(list(run), cards) for cards, run in groupby(totals, result)]


def wounds_survived(town: Town) -> int:
    """With the luck of a 1 every time, as far as the roster has room."""
    fatal = (
        earlier
        for earlier in range(MOST_WOUNDS)
        if after_a_hit(town, 1, earlier).status == Status.DEAD
    )
    return next(fatal, MOST_WOUNDS)
