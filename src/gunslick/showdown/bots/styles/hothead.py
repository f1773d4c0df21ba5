"""The hothead: he draws at once, shoots anyone, and does not wait while he can walk."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.deputy import deputys_move
from gunslick.showdown.bots.footwork import walk_up_to
from gunslick.showdown.bots.nearest import nearest_rival
from gunslick.showdown.bots.styles.blazing import blaze_away, easiest_mark
from gunslick.showdown.bots.tactics import attempt, get_up, ready_a_gun
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import Town

VOLLEYS = 2  # to a load
TAME = 1 << Action.WAIT | 1 << Action.HOLSTER | 1 << Action.PRONE | 1 << Action.AIM
# What he finishes before he turns to shoot, or he would never win but by a massacre.
GRABS = sum(1 << a for a in (Action.DRAG, Action.SLING, Action.TAKE, Action.FREE, Action.ARREST))


@rule
def hotheads_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    deputys_move(town, scout, known, dice, move)
    if known.phase == Phase.SETUP and move.action == Action.DONE:
        ready_a_gun(town, known, move)
    if known.phase != Phase.ACT or GRABS >> move.action & 1:
        return
    me = known.men[known.active]
    unready = town.profiles[known.active].weapon_count > 0 and not me.drawn
    if not (unready or TAME >> move.action & 1 or easiest_mark(town, known) != NONE):
        return
    if not (
        attempt(town, known, move, Action.DRAW, NONE)
        or blaze_away(town, known, move, VOLLEYS)
        or attempt(town, known, move, Action.RELOAD, NONE)
        or charge(town, scout, known, move)
    ):
        declare(move, Action.WAIT, NONE)


@rule
def charge(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """At the nearest rival. A rider can only wait for a Horse Card."""
    rival = nearest_rival(town, known, known.active, known.men[known.active].at)
    return rival != NONE and (
        get_up(town, known, move) or walk_up_to(town, scout, known, move, known.men[rival].at)
    )
