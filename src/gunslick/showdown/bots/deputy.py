"""The deputy: a script for the gold, and another for any other goals."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.goals.deputy import mans_card, riders_card
from gunslick.showdown.bots.goals.setup import set_up
from gunslick.showdown.bots.gold.ambush import set_up_gang
from gunslick.showdown.bots.gold.extras import has_extras, use_extras
from gunslick.showdown.bots.gold.gunman import gunmans_card
from gunslick.showdown.bots.gold.lawman import lawmans_card
from gunslick.showdown.bots.gold.riders import horse_card
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import Town, has_gold, is_lawman


@rule
def deputys_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    if has_gold(town):
        play_for_gold(town, scout, known, dice, move)
    elif known.phase == Phase.SETUP:
        set_up(town, scout, known, dice, move)
    elif known.phase == Phase.RIDE:
        riders_card(town, scout, known, move)
    else:
        mans_card(town, scout, known, move)


@rule
def play_for_gold(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    if known.phase == Phase.SETUP:
        set_up_gang(town, scout, known, dice, move)
    elif known.phase == Phase.RIDE:
        horse_card(town, scout, known, move)
    elif has_extras(town) and use_extras(town, scout, known, move):
        return
    elif is_lawman(town, known.active):
        lawmans_card(town, scout, known, move)
    else:
        gunmans_card(town, scout, known, move)
