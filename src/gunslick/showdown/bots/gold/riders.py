"""What any deputy does on a Horse Card."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import approach
from gunslick.showdown.bots.gold.extras import captive_to_free, has_extras
from gunslick.showdown.bots.gold.fetching import fetcher
from gunslick.showdown.bots.tactics import attempt, scene_of_the_crime
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State, gold_rider, sack
from gunslick.showdown.rules.town import Town


@rule
def horse_card(town: Town, scout: Scout, known: State, move: Move) -> None:
    for horse in range(town.horses):
        if attempt(town, known, move, Action.RIDE, horse) and steer(town, scout, known, move):
            return
    declare(move, Action.DONE, NONE)


@rule
def steer(town: Town, scout: Scout, known: State, move: Move) -> bool:
    horse = known.horses[move.named]
    if sack(known).horse == move.named:
        if has_extras(town):
            return make_for(town, scout, known, move, town.goals[0])
        return head_for(town, scout, move, horse.at, town.way_out, 0)
    cell = captive_to_free(town, known, horse.rider) if has_extras(town) else NOWHERE
    if cell != NOWHERE:
        return approach(town, scout, known, move, cell, arms_length(town))
    # The one who is to fetch the sack needs his horse close by. The others leave him room.
    fetching = gold_rider(known) == NONE and fetcher(town, known, known.side) == horse.rider
    short = arms_length(town) if fetching else town.walk
    return approach(town, scout, known, move, scene_of_the_crime(town, scout, known), short)
