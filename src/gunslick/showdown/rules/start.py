"""How a game stands before its first move."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.cards import reshuffle
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.presence import saddle_up
from gunslick.showdown.rules.state import Ending, Man, Phase, State, Status
from gunslick.showdown.rules.town import Profile, Town


@rule
def begin(town: Town, state: State) -> None:
    """Sets every field, so that one state can serve game after game."""
    for horse in range(town.horses):
        state.horses[horse].at, state.horses[horse].rider = town.steeds[horse].start, NONE
    for number in range(town.pieces):
        piece = state.loot[number]
        piece.at, piece.horse = town.loot[number].start, town.loot[number].horse
        piece.man, piece.gone_with, piece.brought = NONE, NONE, False
    for man in range(town.men):
        begin_man(town.profiles[man], state.men[man])
        if state.men[man].status == Status.PRESENT and state.men[man].at != NOWHERE:
            saddle_up(town, state, man)
    for zone in range(town.ground.zone_count):
        state.searched[zone] = 0
    for side in range(town.sides):
        state.points[side] = 0
    for goal in range(town.goal_count):
        state.met[goal] = 0
    reshuffle(town, state)
    state.phase, state.ending, state.bound = Phase.SETUP, Ending.NONE, 1
    state.deck = state.card = state.active = state.winner = NONE
    state.firer = state.target = state.quarry = NONE
    state.side = state.ridden = state.percent = state.posse = state.shaken = state.victors = 0


@rule
def begin_man(profile: Profile, man: Man) -> None:
    man.status = Status.CAPTIVE if profile.captive else Status.PRESENT
    if profile.arrives > 1:
        man.status = Status.AWAITED
    man.at, man.hidden, man.wounds = profile.start, profile.hides, profile.wounds
    man.prone, man.drawn, man.wanted = profile.prone, profile.drawn, profile.wanted
    man.horse = man.house = man.load = NONE
    man.down = man.warned = man.snap = 0
    man.deaf = man.dander = False
    begin_weapons(profile, man)


@rule
def begin_weapons(profile: Profile, man: Man) -> None:
    man.hand, man.rounds, man.aim, man.aim_at = 0, profile.rounds, 0, NONE
    for slot in range(profile.weapon_count):
        man.stowed[slot] = profile.weapons[slot].chambers
