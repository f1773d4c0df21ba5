"""What any deputy does on a Horse Card."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.gunman import fetcher
from gunslick.showdown.bots.tactics import attempt
from gunslick.showdown.routes.scout import Scout
from gunslick.showdown.routes.steps import head_for
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move, declare
from gunslick.showdown.rules.state import State, gold_rider
from gunslick.showdown.rules.town import Town


@rule
def horse_card(town: Town, scout: Scout, known: State, move: Move) -> None:
    for horse in range(town.horses):
        if attempt(town, known, move, Action.RIDE, horse) and steer(town, scout, known, move):
            return
    declare(move, Action.DONE, NONE)


@rule
def steer(town: Town, scout: Scout, known: State, move: Move) -> bool:
    at, rider = known.horses[move.named].at, known.horses[move.named].rider
    if known.sack_on == move.named:
        return head_for(town, scout, move, at, town.way_out, 0)
    if gold_rider(known) != NONE:
        # Whoever is nearer the exit than the gold waits there for it; the others give chase.
        ahead = distance(at, town.way_out) < distance(known.sack, town.way_out)
        return head_for(town, scout, move, at, town.way_out if ahead else known.sack, town.walk)
    # The one who is to fetch the sack needs his horse close by. The others leave him room.
    room = town.reach // 2 if fetcher(town, known, known.side) == rider else town.walk // 2
    return head_for(town, scout, move, at, known.sack, room)
