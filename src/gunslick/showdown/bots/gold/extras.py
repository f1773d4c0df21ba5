"""What a deputy does for the gold with the actions that a scenario turns on."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import lay_hands_on, run_to_arrest
from gunslick.showdown.bots.goals.legwork import go_to
from gunslick.showdown.bots.gold.fetching import fetcher
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length
from gunslick.showdown.rules.geometry import NOWHERE, Point, within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Move, column
from gunslick.showdown.rules.state import State, Status, gold_rider, sack
from gunslick.showdown.rules.town import Town, are_rivals, is_lawman

FEATURED = column(lambda row: row.feature is not None)
ON_HIS_WAY = 2  # moves that any man will go to free a friend


@rule
def has_extras(town: Town) -> bool:
    return town.actions & FEATURED != 0


@rule
def use_extras(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Before his usual script."""
    man = known.active
    if lay_hands_on(town, known, move):
        return True
    for other in range(town.men if is_lawman(town, man) and gold_rider(known) == NONE else 0):
        if run_to_arrest(town, scout, known, move, other):
            return True
    cell = captive_to_free(town, known, man)
    return cell != NOWHERE and go_to(town, scout, known, move, cell, arms_length(town))


@rule
def captive_to_free(town: Town, known: State, man: int) -> Point:
    """Where the friend is whom this man goes to free, or NOWHERE."""
    spare = man != fetcher(town, known, known.side) and sack(known).at == town.gold
    for other in range(town.men if gold_rider(known) == NONE else 0):
        figure = known.men[other]
        friend = figure.status == Status.CAPTIVE and not are_rivals(town, man, other)
        if friend and (spare or within(known.men[man].at, figure.at, ON_HIS_WAY * town.walk)):
            return figure.at
    return NOWHERE
