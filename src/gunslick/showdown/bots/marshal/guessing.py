"""Determinisation: filling in what a side does not know of hidden rivals and latecomers."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.goals.jobs import list_jobs
from gunslick.showdown.bots.goals.setup import focus_of
from gunslick.showdown.bots.marshal.plan import Plan, hideout_for
from gunslick.showdown.bots.pace import in_a_bound, still_to_come
from gunslick.showdown.bots.placing import pick_hideout, pick_spot
from gunslick.showdown.bots.tactics import scene_of_the_crime
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import hideout_at, inside
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.state import Phase, State, Status, held, in_play, is_present
from gunslick.showdown.rules.targets import most_rounds
from gunslick.showdown.rules.town import MANS_CARD, SPOTS, Town, are_rivals, has_gold, is_gun

# One guess in so many is not a deputy's kind: any spot at all, another weapon, or no aim.
ODD = 4


def foci_of(town: Town, scout: Scout, opening: State) -> list[Point]:
    """What a deputy would have an eye on in picking each man's spot. The gold needs no list."""
    foci = [NOWHERE] * town.men
    for man, profile in enumerate(town.profiles):
        if profile.start == NOWHERE and not has_gold(town):
            known = known_to(town, opening, profile.side)
            known.side = profile.side
            list_jobs(town, scout, known)
            foci[man] = focus_of(town, scout, known, man)
    return foci


@rule
def guess_secrets(town: Town, scout: Scout, state: State, foci: list[Point], dice: Dice) -> None:
    """Make a whole state of what a side knows. A side that has yet to set up is left to do so."""
    for number in range(town.men):
        man, profile = state.men[number], town.profiles[number]
        set_up = state.phase != Phase.SETUP or profile.side < state.side
        if man.at != NOWHERE or not in_play(man):
            continue
        if man.hidden:  # what the scenario says of him is no secret
            man.prone, man.drawn = profile.prone, profile.drawn
        man.at = profile.start  # nor is a latecomer's spot, if it gives one
        if man.at != NOWHERE or not set_up:
            continue
        focus = scene_of_the_crime(town, scout, state) if has_gold(town) else foci[number]
        if man.hidden:
            man.at = guess_hideout(town, state, number, focus, dice)
            man.house = hideout_at(town.ground, man.at)
            guess_arms(town, state, number, dice)
        elif below(dice, ODD):
            man.at = pick_spot(town, state, number, focus, dice)
        else:
            man.at = profile.spots[below(dice, SPOTS)]


@rule
def hide_by_plan(town: Town, known: State, state: State, man: int, plan: Plan) -> None:
    """Moves a hidden man whose spot was guessed to where his side's plan has him, if he can be."""
    hider, profile = state.men[man], town.profiles[man]
    guessed = known.men[man].at == NOWHERE and hider.at != NOWHERE and profile.start == NOWHERE
    if guessed and hider.hidden:
        spot = hideout_for(town, plan, man)
        if spot != NOWHERE and could_hide_at(town, state, man, spot):
            hider.at, hider.house = spot, hideout_at(town.ground, spot)


@rule
def guess_hideout(town: Town, state: State, man: int, focus: Point, dice: Dice) -> Point:
    spot = pick_hideout(town, man, focus, dice)
    if below(dice, ODD) and could_hide_at(town, state, man, spot):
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
    """Not where a rival of his is or has been through: he would have been found.

    A search may have been made before a latecomer arrived, and so says nothing of him.
    """
    house, profile = hideout_at(town.ground, spot), town.profiles[man]
    if profile.arrives == 1 and state.searched[house] & ~(1 << profile.side):
        return False
    findable = state.phase != Phase.SETUP and is_present(state.men[man])
    for other in range(town.men if findable else 0):
        rival = state.men[other]
        met = is_present(rival) or (rival.status == Status.DEAD and profile.arrives == 1)
        about = met and not rival.hidden and are_rivals(town, man, other)
        if about and inside(town.ground, house, rival.at):
            return False
    return True


@rule
def guess_arms(town: Town, state: State, number: int, dice: Dice) -> None:
    """A hidden man has nothing else to spend his cards on: he draws, picks a gun, and aims."""
    man, profile, cards = state.men[number], town.profiles[number], cards_had(town, state, number)
    if not profile.weapon_count:
        return
    if cards > 0 and not man.drawn:
        man.drawn, cards = True, cards - 1
    if cards > 0 and profile.weapon_count > 1:
        slot = 1 + below(dice, profile.weapon_count - 1)
        if not is_gun(profile.weapons[0]) or not below(dice, ODD):
            man.stowed[0] = man.rounds
            man.hand, man.rounds, cards = slot, man.stowed[slot], cards - 1
    weapon = held(town, state, number)
    if cards > 0 and man.rounds < weapon.volley and is_gun(weapon):
        man.rounds, cards = weapon.chambers, cards - 1
    if cards > 0 and town.gunfire.aim and is_gun(weapon) and below(dice, ODD):
        man.aim = most_rounds(town, state, number)


@rule
def cards_had(town: Town, state: State, man: int) -> int:
    """Since he arrived, and without one that he is yet to play."""
    bounds, card = town.bounds - town.profiles[man].arrives + 1, MANS_CARD + man
    had = bounds * in_a_bound(town, card) - still_to_come(town, state, card)
    return had - (state.active == man)
