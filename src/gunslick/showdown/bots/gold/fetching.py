"""Getting the gold: from the floor to a saddle, or on foot all the way out."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import approach, walk_up_to
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import attempt, get_up, scene_of_the_crime
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for, plan
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State, gold_rider, is_present, sack
from gunslick.showdown.rules.town import HORSE_CARD, Town

GALLOP = 3  # times as fast as a man, since Horse Cards come that much more often than his own
AMBUSH = 2  # moves of head start that a hidden man gives up, to stay hidden


@rule
def fetcher(town: Town, known: State, side: int, lurk: int = AMBUSH) -> int:
    """The side's man who could soonest have his hands on the sack."""
    best, least = NONE, 0
    for number in range(town.men):
        man = known.men[number]
        if town.profiles[number].side == side and is_present(man):
            far = distance(man.at, sack(known).at)
            far = far if man.horse == NONE else far // GALLOP
            lost = man.down + man.prone + (man.horse != NONE) + lurk * man.hidden
            if best == NONE or far + lost * town.walk < least:
                best, least = number, far + lost * town.walk
    return best


@rule
def fetch_gold(town: Town, scout: Scout, known: State, move: Move) -> bool:
    if gold_rider(known) != NONE:
        return False
    if known.men[known.active].horse != NONE:
        return get_down(town, scout, known, move)
    return (
        get_up(town, known, move)
        or haul(town, scout, known, move)
        or walk_up_to(town, scout, known, move, sack(known).at)
    )


@rule
def haul(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Onto the nearest horse, unless the exit is nearer."""
    horse = nearest_free_horse(town, known, sack(known).at)
    if horse != NONE and attempt(town, known, move, Action.SLING, horse):
        return True
    if not attempt(town, known, move, Action.DRAG, NONE):
        return False
    if horse != NONE:
        at = known.horses[horse].at
        if distance(sack(known).at, at) < distance(sack(known).at, town.way_out) and (
            approach(town, scout, known, move, at, arms_length(town))
            or head_for(town, scout, move, known.men[known.active].at, at, 0)
        ):
            return True
    return approach(town, scout, known, move, town.way_out, 0)


@rule
def get_down(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Dismount, if his horse has brought him as near to the sack as it will."""
    horse_cards = 0
    for gang in range(town.gangs):
        horse_cards += town.decks[gang].cards[HORSE_CARD]
    at, door = known.men[known.active].at, scene_of_the_crime(town, scout, known)
    near_enough = town.walk // 2 + town.reach
    left = plan(town, scout, Action.RIDE, at, door) if horse_cards else NO_ROUTE
    arrived = left == NO_ROUTE or left <= near_enough
    return arrived and attempt(town, known, move, Action.DISMOUNT, NONE)
