"""The move that a plan calls for."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.choose import choose
from gunslick.showdown.bots.deputy import deputys_move
from gunslick.showdown.bots.gold.extras import has_extras, use_extras
from gunslick.showdown.bots.marshal import for_goals, for_gold
from gunslick.showdown.bots.marshal.plan import Plan, Stage, hideout_for
from gunslick.showdown.bots.tactics import ready_a_gun
from gunslick.showdown.bots.winning import take_a_win
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import Town, has_gold


@rule
def follow_plan(town: Town, scout: Scout, known: State, plan: Plan, dice: Dice, move: Move) -> None:
    if plan.bot != NONE:
        choose(town, scout, known, plan.bot, dice, move)
    elif known.phase == Phase.SETUP:
        deputys_move(town, scout, known, dice, move)
        if move.action == Action.DONE and plan.draw_at == Stage.UNTOUCHED:
            ready_a_gun(town, known, move)
    elif take_a_win(town, scout, known, move):
        return
    elif has_gold(town):
        play_for_gold(town, scout, known, plan, move)
    elif known.phase == Phase.RIDE:
        for_goals.riders_orders(town, scout, known, plan, move)
    else:
        for_goals.mans_orders(town, scout, known, plan, move)
    if move.action == Action.HIDE and hideout_for(town, plan, move.named) != NOWHERE:
        move.path[0] = hideout_for(town, plan, move.named)


@rule
def play_for_gold(town: Town, scout: Scout, known: State, plan: Plan, move: Move) -> None:
    if known.phase == Phase.RIDE:
        for_gold.riders_orders(town, scout, known, plan, move)
    elif has_extras(town) and use_extras(town, scout, known, move):
        return
    elif known.side == town.gangs:
        for_gold.lawmans_orders(town, scout, known, plan, move)
    else:
        for_gold.gunmans_orders(town, scout, known, plan, move)
