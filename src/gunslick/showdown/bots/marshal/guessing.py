"""Determinisation: filling in what a side does not know: where its rivals hide."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.placing import pick_hideout
from gunslick.showdown.bots.tactics import scene_of_the_crime
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import house_at, inside
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import MANS_CARD, Town, are_rivals

ANYWHERE = 4  # one guess in so many is any hideout at all, and not a deputy's kind


@rule
def guess_hideouts(town: Town, scout: Scout, state: State, dice: Dice) -> None:
    """Make a whole state of what a side knows. A gang that has yet to set up is left to do so."""
    for number in range(town.men):
        man = state.men[number]
        set_up = state.phase != Phase.SETUP or town.profiles[number].side < state.side
        if man.at == NOWHERE and set_up:
            man.at = guess_hideout(town, scout, state, number, dice)
            man.house = house_at(town.ground, man.at)
            man.drawn = has_had_a_card(town, state, number)  # it costs a hidden man nothing


@rule
def guess_hideout(town: Town, scout: Scout, state: State, man: int, dice: Dice) -> Point:
    spot = pick_hideout(town, scene_of_the_crime(town, scout, state), dice)
    if below(dice, ANYWHERE) and could_hide_at(town, state, man, spot):
        return spot
    # If every listed hideout is ruled out, he is in a house that is too far off to be listed.
    possible = 0
    for number in range(town.hideout_count):
        if could_hide_at(town, state, man, town.hideouts[number]):
            possible += 1
            if below(dice, possible) == 0:
                spot = town.hideouts[number]
    return spot


@rule
def could_hide_at(town: Town, state: State, man: int, spot: Point) -> bool:
    """Not in a house that a rival of his is in or has been through: he would have been found."""
    house = house_at(town.ground, spot)
    if state.searched[house] & ~(1 << town.profiles[man].side):
        return False
    for other in range(0 if state.phase == Phase.SETUP else town.men):
        rival = state.men[other]
        if (
            are_rivals(town, man, other)
            and not rival.hidden
            and inside(town.ground, house, rival.at)
        ):
            return False
    return True


@rule
def has_had_a_card(town: Town, state: State, man: int) -> bool:
    side, card = town.profiles[man].side, MANS_CARD + man
    drawn = town.decks[side].cards[card] - state.decks[side].cards[card]
    return state.bound > 1 or drawn > (state.active == man)
