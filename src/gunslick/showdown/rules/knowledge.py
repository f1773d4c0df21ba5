"""Rule 12: what a side knows.

It is a second state, built field by field from what the side may know. A field that is added to
`State` later stays unknown until it is listed here. Views and bots read nothing else.
"""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Man, State, blank_state
from gunslick.showdown.rules.town import MANS_CARD, Town

SPECTATOR = NONE


def known_to(town: Town, state: State, side: int) -> State:
    known = blank_state(town)
    learn(town, state, side, known)
    return known


@rule
def learn(town: Town, state: State, side: int, known: State) -> None:
    for man in range(town.men):
        learn_man(state.men[man], town.profiles[man].side == side, known.men[man])
    for horse in range(town.horses):
        known.horses[horse].at = state.horses[horse].at
        known.horses[horse].rider = state.horses[horse].rider
    for gang in range(town.gangs):
        known.decks[gang].size = state.decks[gang].size
        for card in range(MANS_CARD + town.men):
            known.decks[gang].cards[card] = state.decks[gang].cards[card]
    for zone in range(town.ground.zone_count):
        known.searched[zone] = state.searched[zone]
    known.sack, known.sack_on = state.sack, state.sack_on
    known.phase, known.side, known.bound = state.phase, state.side, state.bound
    known.deck, known.card, known.posse = state.deck, state.card, state.posse
    known.active, known.ridden = state.active, state.ridden
    known.target, known.percent = state.target, state.percent
    known.winner, known.ending = state.winner, state.ending


@rule
def learn_man(man: Man, ours: bool, known: Man) -> None:
    # Nothing that he can do and stay hidden changes any of these.
    known.hidden, known.horse, known.rounds = man.hidden, man.horse, man.rounds
    known.wounds, known.down, known.dead, known.deaf = man.wounds, man.down, man.dead, man.deaf
    known.warned, known.wanted, known.dander = man.warned, man.wanted, man.dander
    if ours or not man.hidden:
        known.at, known.house, known.prone, known.drawn = man.at, man.house, man.prone, man.drawn
    else:
        known.at, known.house, known.prone, known.drawn = NOWHERE, NONE, False, False
