"""Where a man starts, if his player picks the spot."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import crowding
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import hideout_at, in_sight, inside
from gunslick.showdown.rules.gunfire import in_cover
from gunslick.showdown.rules.move import Action, Move, add_waypoint, declare
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import SPOTS, Town, are_rivals

BLIND = 3  # moves that a hideout is worse by, if what he is to watch cannot be seen from it
WHIM = 4  # moves that he may misjudge a hideout by, so that nobody can be sure of his
FOUND = 10_000  # tenths that it is worse by, if a rival stands in it
ROOMY = 20  # tenths of the way that he gives up for each tenth of elbow room


@rule
def is_occupied(town: Town, man: int, spot: Point) -> bool:
    """By a rival who starts there, and would find him at once."""
    house = hideout_at(town.ground, spot)
    for other in range(town.men):
        rival = town.profiles[other]
        there = rival.start != NOWHERE and rival.arrives == 1 and not rival.captive
        if there and are_rivals(town, man, other) and inside(town.ground, house, rival.start):
            return True
    return False


@rule
def pick_hideout(town: Town, man: int, door: Point, dice: Dice) -> Point:
    best, least = NOWHERE, 0
    for number in range(town.hideout_count):
        spot = town.hideouts[number]
        far = distance(spot, door) + below(dice, WHIM * town.walk)
        if best == NOWHERE or far < least:
            far += 0 if in_sight(town.ground, spot, door) else BLIND * town.walk
            far += FOUND * is_occupied(town, man, spot)
        if best == NOWHERE or far < least:
            best, least = spot, far
    return best


@rule
def pick_spot(town: Town, known: State, man: int, focus: Point, dice: Dice) -> Point:
    """In his zone: near the focus, behind cover if there is some, and with elbow room."""
    best, least = NOWHERE, 0
    for number in range(SPOTS):
        spot = town.profiles[man].spots[number]
        far = distance(spot, focus) + below(dice, town.walk)
        far += ROOMY * crowding(town, known, man, spot) - in_cover(town, spot, focus) * town.walk
        if best == NOWHERE or far < least:
            best, least = spot, far
    return best


@rule
def put_down(town: Town, known: State, dice: Dice, move: Move, man: int, focus: Point) -> None:
    """Hide or place him, with an eye on the focus."""
    if town.profiles[man].hides:
        declare(move, Action.HIDE, man)
        add_waypoint(move, pick_hideout(town, man, focus, dice))
    else:
        declare(move, Action.PLACE, man)
        add_waypoint(move, pick_spot(town, known, man, focus, dice))
