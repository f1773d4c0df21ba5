"""Where the paths of the move generator lead."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.nearest import nearest_free_horse, nearest_rival
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State, Status
from gunslick.showdown.rules.town import Town, are_rivals, has_gold

# A path leads to one of four places, by the shortest route, or straight along a compass point.
TO_THE_SACK, TO_THE_EXIT, TO_A_HORSE, TO_A_RIVAL, FIRST_HEADING = range(5)
EAST = (0, 1, 1, 1, 0, -1, -1, -1)
SOUTH = (-1, -1, 0, 1, 1, 1, 0, -1)
AIMS = FIRST_HEADING + len(EAST)


@rule
def destination(town: Town, known: State, man: int, aim: int) -> Point:
    """Of one of the four, or NOWHERE."""
    start = known.men[man].at
    if aim == TO_THE_SACK:
        return nearest_prize(town, known, man)
    if aim == TO_THE_EXIT:
        return town.way_out if has_gold(town) else nearest_zone(town, known, man)
    if aim == TO_A_HORSE:
        horse = nearest_free_horse(town, known, start)
        return NOWHERE if horse == NONE else known.horses[horse].at
    rival = nearest_rival(town, known, man, start)
    return NOWHERE if rival == NONE else known.men[rival].at


@rule
def nearer(start: Point, best: Point, other: Point) -> Point:
    if other == NOWHERE or best == NOWHERE:
        return best if other == NOWHERE else other
    return other if distance(start, other) < distance(start, best) else best


@rule
def nearest_prize(town: Town, known: State, man: int) -> Point:
    """Loot that he does not carry, or a captive friend."""
    best, start = NOWHERE, known.men[man].at
    for piece in range(town.pieces):
        if known.loot[piece].gone_with == NONE and known.loot[piece].man != man:
            best = nearer(start, best, known.loot[piece].at)
    for other in range(town.men):
        if known.men[other].status == Status.CAPTIVE and not are_rivals(town, man, other):
            best = nearer(start, best, known.men[other].at)
    return best


@rule
def nearest_zone(town: Town, known: State, man: int) -> Point:
    """Of those that his side's goals name."""
    best = NOWHERE
    for goal in range(town.goal_count):
        if town.goals[goal].side == town.profiles[man].side:
            best = nearer(known.men[man].at, best, town.goals[goal].spot)
    return best
