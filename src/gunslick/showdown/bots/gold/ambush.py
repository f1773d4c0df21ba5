"""A gang's deputy in the set-up, and while one of its men lies hidden."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.placing import put_down
from gunslick.showdown.bots.tactics import ready_a_gun, scene_of_the_crime
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.legality import still_to_place
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State, sack
from gunslick.showdown.rules.town import Town


@rule
def set_up_gang(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    """Hide with a view of the gold's door. Start with guns drawn only if no law will mind."""
    hider = still_to_place(town, known, known.side)
    if hider != NONE:
        put_down(town, known, dice, move, hider, scene_of_the_crime(town, scout, known))
    elif law_lives(town, known):
        declare(move, Action.DONE, NONE)
    else:
        ready_a_gun(town, known, move)


@rule
def lies_in_wait(town: Town, scout: Scout, known: State) -> bool:
    """A hidden man stays so until the gold is on the move where he cannot see it."""
    me = known.men[known.active]
    return me.hidden and (
        sack(known).at == town.gold
        or in_sight(town.ground, me.at, scene_of_the_crime(town, scout, known))
    )
