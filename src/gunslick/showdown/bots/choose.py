"""The scripted bots by number, as compiled playouts and the table both call them."""

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.bots.choices import random_move
from gunslick.showdown.bots.deputy import deputys_move
from gunslick.showdown.bots.styles.camper import campers_move
from gunslick.showdown.bots.styles.hothead import hotheads_move
from gunslick.showdown.bots.styles.sheff import sheffs_move
from gunslick.showdown.bots.winning import take_a_win
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town

BOTS = ("random", "deputy", "hothead", "camper", "sheff")
RANDOM, DEPUTY, HOTHEAD, CAMPER, SHEFF = range(len(BOTS))
STYLES = (HOTHEAD, CAMPER, SHEFF)


@rule
def choose(town: Town, scout: Scout, known: State, bot: int, dice: Dice, move: Move) -> None:
    if bot == RANDOM:  # the yardstick of studies, so every move stays as likely as another
        random_move(town, scout, known, dice, move)
    elif take_a_win(town, scout, known, move):
        return
    elif bot == DEPUTY:
        deputys_move(town, scout, known, dice, move)
    elif bot == HOTHEAD:
        hotheads_move(town, scout, known, dice, move)
    elif bot == CAMPER:
        campers_move(town, scout, known, dice, move)
    elif bot == SHEFF:
        sheffs_move(town, scout, known, dice, move)
    else:
        raise NotImplementedError("This bot has no case in choose")
