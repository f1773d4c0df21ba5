"""Rules 3, 4 and 6: the order of play, from the set-up to sundown. Moves come checked.

SETUP -> DECK -> CARD -> ACT or RIDE -> ROLL -> WOUND -> NERVE

A roll follows a shot, or a move that a man who aims has seen. After the rolls the card ends, or
the riding goes on.
"""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.aiming import hold_fire, provoke, snap_shot
from gunslick.showdown.rules.cards import reshuffle
from gunslick.showdown.rules.ending import end_if_decided, last_bound, mourn, run_out_of_time
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.goals import score_held
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import miss, wound
from gunslick.showdown.rules.hiding import flush_out
from gunslick.showdown.rules.law import call_in_warning, watch
from gunslick.showdown.rules.legality import still_to_place
from gunslick.showdown.rules.move import Action, Move, mover
from gunslick.showdown.rules.nerve import shake, try_nerve
from gunslick.showdown.rules.presence import let_arrive
from gunslick.showdown.rules.state import Phase, State, is_present
from gunslick.showdown.rules.town import BLANK, HORSE_CARD, MANS_CARD, Town


@rule
def play(town: Town, state: State, move: Move, log: Log) -> None:
    """The move of the side that is asked."""
    if move.action == Action.DONE:
        pass_on(town, state, log)
        return
    man = mover(state, move)
    start = state.men[man].at  # of no account in the set-up, where nobody is active
    perform(town, state, move, log)
    if state.phase == Phase.ACT or state.phase == Phase.RIDE:
        if town.gunfire.aim:
            provoke(town, state, man, move, start)
        carry_on(town, state, log)


@rule
def carry_on(town: Town, state: State, log: Log) -> None:
    """After a move or a roll: whatever is still owed, and then the rest of the card."""
    state.firer = state.target = NONE
    state.percent = 0
    if end_if_decided(town, state, log):
        return
    if state.shaken:
        state.phase = Phase.NERVE
    elif snap_shot(town, state, log):
        return
    elif state.card == HORSE_CARD:
        state.phase = Phase.RIDE
        watch(town, state, log)
    else:
        end_card(town, state, log)


@rule
def pass_on(town: Town, state: State, log: Log) -> None:
    """A side is done riding, or setting up. The law sets up only if it has a man to place."""
    following = state.side + 1
    if state.phase == Phase.RIDE:
        ask_riders(town, state, 0 if state.side == state.deck else following, log)
    elif following < town.gangs or still_to_place(town, state, following) != NONE:
        state.side = following
    elif not end_if_decided(town, state, log):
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
    elif card == BLANK or not is_present(state.men[card - MANS_CARD]):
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
    note(log, Event.HIT if hit else Event.MISS, state.firer, state.target, number, state.percent)
    if hit:
        state.phase = Phase.WOUND
    else:
        miss(town, state, log)
        carry_on(town, state, log)


@rule
def roll_wound(town: Town, state: State, die: int, log: Log) -> None:
    wound(town, state, die, log)
    mourn(town, state, state.target, log)
    shake(town, state, state.target)
    hold_fire(town, state)
    carry_on(town, state, log)


@rule
def roll_nerve(town: Town, state: State, die: int, log: Log) -> None:
    try_nerve(town, state, die, log)
    carry_on(town, state, log)


@rule
def end_card(town: Town, state: State, log: Log) -> None:
    if state.active != NONE:
        call_in_warning(town, state, state.active, log)
        flush_out(town, state, log)
    watch(town, state, log)
    state.active, state.ridden = NONE, 0
    state.phase = Phase.CARD
    state.deck = (state.deck + 1) % town.gangs
    # The decks are level and drawn in turn, so an empty one means that all are.
    if not state.decks[state.deck].size:
        end_bound(town, state, log)


@rule
def end_bound(town: Town, state: State, log: Log) -> None:
    score_held(town, state, log)
    if state.bound == last_bound(town, state):
        run_out_of_time(town, state, log)
    else:
        state.bound += 1
        reshuffle(town, state)
        note(log, Event.BOUND, state.bound)
        let_arrive(town, state, log)
        flush_out(town, state, log)
        watch(town, state, log)
