"""Rule 12: what a side knows.

It is a second state, built field by field from what the side may know. A field that is added to
`State` later stays unknown until it is listed here. Views and bots read nothing else.
"""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.start import begin_weapons
from gunslick.showdown.rules.state import Man, State, Status, blank_state
from gunslick.showdown.rules.town import MANS_CARD, Profile, Town

SPECTATOR = NONE


def known_to(town: Town, state: State, side: int) -> State:
    known = blank_state(town)
    learn(town, state, side, known)
    return known


@rule
def learn(town: Town, state: State, side: int, known: State) -> None:
    for man in range(town.men):
        learn_man(town.profiles[man], state.men[man], side, known.men[man])
    for horse in range(town.horses):
        known.horses[horse].at = state.horses[horse].at
        known.horses[horse].rider = state.horses[horse].rider
    for gang in range(town.gangs):
        known.decks[gang].size = state.decks[gang].size
        for card in range(MANS_CARD + town.men):
            known.decks[gang].cards[card] = state.decks[gang].cards[card]
    for zone in range(town.ground.zone_count):
        known.searched[zone] = state.searched[zone]
    for number in range(town.pieces):
        piece, seen = state.loot[number], known.loot[number]
        seen.at, seen.horse, seen.man = piece.at, piece.horse, piece.man
        seen.gone_with, seen.brought = piece.gone_with, piece.brought
    for each in range(town.sides):
        known.points[each] = state.points[each]
    for goal in range(town.goal_count):
        known.met[goal] = state.met[goal]
    known.victors, known.shaken = state.victors, state.shaken
    known.quarry = state.quarry
    known.phase, known.side, known.bound = state.phase, state.side, state.bound
    known.deck, known.card, known.posse = state.deck, state.card, state.posse
    known.active, known.ridden = state.active, state.ridden
    known.firer, known.target, known.percent = state.firer, state.target, state.percent
    known.winner, known.ending = state.winner, state.ending


@rule
def learn_man(profile: Profile, man: Man, side: int, known: Man) -> None:
    # Nothing that he can do and stay hidden changes any of these.
    known.hidden, known.status, known.horse, known.load = (
        man.hidden,
        man.status,
        man.horse,
        man.load,
    )
    known.wounds, known.down, known.deaf = man.wounds, man.down, man.deaf
    known.warned, known.wanted, known.dander = man.warned, man.wanted, man.dander
    ours = profile.side == side
    if man.hidden and not ours:
        known.at, known.house, known.prone, known.drawn, known.snap = NOWHERE, NONE, False, False, 0
        begin_weapons(profile, known)
        return
    known.at = man.at if ours or man.status != Status.AWAITED else NOWHERE
    known.house, known.prone, known.drawn = man.house, man.prone, man.drawn
    known.hand, known.rounds = man.hand, man.rounds
    known.aim, known.aim_at, known.snap = man.aim, man.aim_at, man.snap
    for slot in range(profile.weapon_count):
        known.stowed[slot] = man.stowed[slot]
