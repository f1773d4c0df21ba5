"""A gang's deputy in the set-up, and while one of its men lies hidden."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.tactics import attempt, scene_of_the_crime
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.legality import still_to_place
from gunslick.showdown.rules.move import Action, Move, add_waypoint, declare
from gunslick.showdown.rules.state import State, sack
from gunslick.showdown.rules.town import Town

BLIND = 3  # moves that a hideout is worse by, if the gold's door cannot be seen from it
WHIM = 4  # moves that he may misjudge a hideout by, so that nobody can be sure of his


@rule
def set_up_gang(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    """Hide with a view of the gold's door. Start with guns drawn only if no law will mind."""
    hider = still_to_place(town, known, known.side)
    if hider != NONE:
        declare(move, Action.HIDE, hider)
        add_waypoint(move, pick_hideout(town, scene_of_the_crime(town, scout, known), dice))
        return
    if not law_lives(town, known):
        for man in range(town.men):
            if attempt(town, known, move, Action.READY, man):
                return
    declare(move, Action.DONE, NONE)


@rule
def pick_hideout(town: Town, door: Point, dice: Dice) -> Point:
    best, least = NOWHERE, 0
    for number in range(town.hideout_count):
        spot = town.hideouts[number]
        far = distance(spot, door) + below(dice, WHIM * town.walk)
        if best == NOWHERE or far < least:
            far += 0 if in_sight(town.ground, spot, door) else BLIND * town.walk
        if best == NOWHERE or far < least:
            best, least = spot, far
    return best


@rule
def lies_in_wait(town: Town, scout: Scout, known: State) -> bool:
    """A hidden man stays so until the gold is on the move where he cannot see it."""
    me = known.men[known.active]
    return me.hidden and (
        sack(known).at == town.gold
        or in_sight(town.ground, me.at, scene_of_the_crime(town, scout, known))
    )
