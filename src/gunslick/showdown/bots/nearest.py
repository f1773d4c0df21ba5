"""Who and what is nearest, as the crow flies."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State, in_the_open
from gunslick.showdown.rules.town import Town, are_rivals


@rule
def nearest_free_horse(town: Town, known: State, at: Point) -> int:
    best, least = NONE, 0
    for horse in range(town.horses):
        far = distance(at, known.horses[horse].at)
        if (
            known.horses[horse].rider == NONE
            and known.horses[horse].at != NOWHERE
            and (best == NONE or far < least)
        ):
            best, least = horse, far
    return best


@rule
def nearest_rival(town: Town, known: State, man: int, at: Point) -> int:
    """Among those who are alive and not hiding."""
    best, least = NONE, 0
    for other in range(town.men):
        rival = known.men[other]
        if are_rivals(town, man, other) and in_the_open(rival):
            far = distance(at, rival.at)
            if best == NONE or far < least:
                best, least = other, far
    return best
