"""Rules 3, 4 and 6: the order of play, from the set-up to sundown. Moves come checked.

SETUP -> DECK -> CARD -> ACT -> ROLL -> WOUND
                  ^  '-> RIDE  and from any of these back to CARD
"""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.cards import reshuffle
from gunslick.showdown.rules.ending import (
    finish_for_the_law,
    gangs_are_dead,
    last_bound,
    mourn,
    run_out_of_time,
)
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import miss, wound
from gunslick.showdown.rules.hiding import flush_out
from gunslick.showdown.rules.law import call_in_warning, watch
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import BLANK, HORSE_CARD, MANS_CARD, Town, is_lawman


@rule
def begin(town: Town, state: State) -> None:
    """Sets every field, so that one state can serve game after game."""
    for horse in range(town.horses):
        state.horses[horse].at = town.horse_starts[horse]
        state.horses[horse].rider = NONE
    for number in range(town.men):
        man, profile = state.men[number], town.profiles[number]
        man.at, man.horse, man.rounds = profile.start, profile.horse, profile.weapon.chambers
        man.wounds = man.down = man.warned = 0
        man.dead = man.prone = man.deaf = man.wanted = man.dander = False
        man.drawn = is_lawman(town, number)
        man.hidden, man.house = profile.start == NOWHERE, NONE
        if man.horse != NONE:
            state.horses[man.horse].rider = number
    for zone in range(town.ground.zone_count):
        state.searched[zone] = 0
    reshuffle(town, state)
    state.sack, state.sack_on = town.gold, NONE
    state.phase, state.ending, state.bound = Phase.SETUP, Ending.NONE, 1
    state.deck = state.card = state.active = state.target = state.winner = NONE
    state.side = state.ridden = state.percent = state.posse = 0


@rule
def play(town: Town, state: State, move: Move, log: Log) -> None:
    """The move of the side that is asked."""
    if move.action == Action.DONE:
        pass_on(town, state, log)
        return
    perform(town, state, move, log)
    if state.phase == Phase.ACT:
        end_card(town, state, log)
    elif state.phase == Phase.RIDE:
        watch(town, state, log)


@rule
def pass_on(town: Town, state: State, log: Log) -> None:
    """A side is done riding, or setting up."""
    if state.phase == Phase.RIDE:
        ask_riders(town, state, 0 if state.side == state.deck else state.side + 1, log)
    elif state.side + 1 < town.gangs:
        state.side += 1
    else:
        state.phase = Phase.DECK
        flush_out(town, state, log)
        watch(town, state, log)


@rule
def pick_deck(state: State, gang: int, log: Log) -> None:
    state.deck = gang
    state.phase = Phase.CARD
    note(log, Event.FIRST_DECK, gang)


@rule
def draw_card(town: Town, state: State, card: int, log: Log) -> None:
    state.decks[state.deck].cards[card] -= 1
    state.decks[state.deck].size -= 1
    state.card = card
    note(log, Event.CARD, state.deck, card)
    if card == HORSE_CARD and has_rider(town, state, state.deck):
        state.phase, state.side = Phase.RIDE, state.deck
    elif card == HORSE_CARD:
        ask_riders(town, state, 0, log)
    elif card == BLANK or state.men[card - MANS_CARD].dead:
        end_card(town, state, log)
    elif state.men[card - MANS_CARD].down:
        state.men[card - MANS_CARD].down -= 1
        note(log, Event.STAYS_DOWN, card - MANS_CARD, state.men[card - MANS_CARD].down)
        end_card(town, state, log)
    else:
        state.active = card - MANS_CARD
        state.phase, state.side = Phase.ACT, town.profiles[state.active].side


@rule
def has_rider(town: Town, state: State, side: int) -> bool:
    for man in range(town.men):
        if town.profiles[man].side == side and state.men[man].horse != NONE:
            return True
    return False


@rule
def ask_riders(town: Town, state: State, first: int, log: Log) -> None:
    """After the side whose deck the Horse Card came from, the others in seat order."""
    for side in range(first, town.sides):
        if side != state.deck and has_rider(town, state, side):
            state.phase, state.side = Phase.RIDE, side
            return
    end_card(town, state, log)


@rule
def roll(town: Town, state: State, number: int, log: Log) -> None:
    hit = number <= state.percent
    note(log, Event.HIT if hit else Event.MISS, state.active, state.target, number, state.percent)
    if hit:
        state.phase = Phase.WOUND
    else:
        miss(town, state, log)
        end_card(town, state, log)


@rule
def roll_wound(town: Town, state: State, die: int, log: Log) -> None:
    wound(town, state, die, log)
    mourn(town, state, state.target, log)
    if gangs_are_dead(town, state):
        finish_for_the_law(town, state, Ending.WIPED_OUT, log)
    else:
        end_card(town, state, log)


@rule
def end_card(town: Town, state: State, log: Log) -> None:
    if state.active != NONE:
        call_in_warning(town, state, state.active, log)
        flush_out(town, state, log)
    watch(town, state, log)
    state.active = state.target = NONE
    state.ridden = state.percent = 0
    state.phase = Phase.CARD
    state.deck = (state.deck + 1) % town.gangs
    # The decks are level and drawn in turn, so an empty one means that all are.
    if state.decks[state.deck].size:
        return
    if state.bound == last_bound(town, state):
        run_out_of_time(town, state, log)
    else:
        state.bound += 1
        reshuffle(town, state)
        note(log, Event.BOUND, state.bound)
