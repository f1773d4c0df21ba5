"""What each action does. Moves come checked."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.ending import finish_for_the_law
from gunslick.showdown.rules.events import Crime, Event, Secret
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.hiding import acts_in_secret, gives_him_away, hide, reveal
from gunslick.showdown.rules.law import law_hears, notice_shot, notice_theft, want
from gunslick.showdown.rules.legality import slot_of
from gunslick.showdown.rules.loot import burden, let_go, piece_at_hand, shift
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.presence import defeat, leave, place, unhorse
from gunslick.showdown.rules.state import Ending, Phase, State, Status, held
from gunslick.showdown.rules.town import Town, is_gun
from gunslick.showdown.rules.travel import carry, ride, walk


@rule
def perform(town: Town, state: State, move: Move, log: Log) -> None:
    """Any action but `done`, which only passes the turn. His card does not end here."""
    if acts_in_secret(state) and gives_him_away(town, state, move):
        reveal(state, state.active, log)
    secret = acts_in_secret(state)
    if secret:
        note(log, Event.SECRET, state.active, Secret.STAYS_HIDDEN)
    active = state.active
    take_effect(town, state, move, log)
    if active != NONE and move.action != Action.AIM:
        state.men[active].aim = 0
    if secret:
        note(log, Event.END_SECRET)


@rule
def take_effect(town: Town, state: State, move: Move, log: Log) -> None:
    action, active, named = move.action, state.active, move.named
    man = state.men[active]  # for the actions of a man's own card
    if action == Action.MOVE or action == Action.DRAG:
        walk(town, state, move, log)
    elif action == Action.RIDE:
        ride(town, state, move, log)
    elif action == Action.FIRE:
        chance = percent(town, state, active, named, move.rounds)
        fire(town, state, active, named, move.rounds, chance, log)
    elif action == Action.WAIT:
        note(log, Event.WAIT, active)
    elif action == Action.DRAW or action == Action.HOLSTER:
        man.drawn = action == Action.DRAW
        note(log, Event.DRAW if man.drawn else Event.HOLSTER, active, man.hand)
    elif action == Action.PRONE or action == Action.STAND:
        man.prone = action == Action.PRONE
        note(log, Event.PRONE if man.prone else Event.STAND, active)
    elif action == Action.RELOAD:
        man.rounds = held(town, state, active).chambers
        note(log, Event.RELOAD, active)
    elif action == Action.DISMOUNT:
        note(log, Event.DISMOUNT, active, man.horse)
        unhorse(state, active)
    elif action == Action.MOUNT:
        note(log, Event.MOUNT, active, named)
        state.horses[named].rider = active
        man.horse, man.at = named, state.horses[named].at
        shift(town, state, burden(town, state, active), man.at)
    elif action == Action.SLING:
        piece = piece_at_hand(town, state, active, NONE)
        note(log, Event.SLING, active, named, piece)
        state.loot[piece].horse, state.loot[piece].at = named, state.horses[named].at
        notice_theft(town, state, active, move, man.at, log)
    elif action == Action.UNSLING:
        piece = piece_at_hand(town, state, active, named)
        note(log, Event.UNSLING, active, named, piece)
        state.loot[piece].horse = NONE
    elif action == Action.YELL:
        yell(town, state, named, log)
    elif action == Action.SEIZE:
        note(log, Event.SEIZE, active)
        finish_for_the_law(town, state, Ending.SEIZED, log)
    elif action == Action.HIDE:
        hide(town, state, named, move.path[0], log)
    elif action == Action.READY:
        state.men[named].drawn = True
        note(log, Event.READY, named, state.men[named].hand)
    else:
        use_a_feature(town, state, move, log)


@rule
def use_a_feature(town: Town, state: State, move: Move, log: Log) -> None:
    """The actions that a scenario turns on."""
    action, active, named = move.action, state.active, move.named
    man = state.men[active]
    if action == Action.AIM:
        man.aim, man.aim_at = move.rounds, named
        note(log, Event.AIM, active, named, move.rounds)
    elif action == Action.TAKE:
        man.load, state.loot[named].man, state.loot[named].horse = named, active, NONE
        note(log, Event.TAKE, active, named)
        carry(town, state, active, 1 << named, move, man.at, log)
    elif action == Action.DROP:
        let_go(state, active, log)
    elif action == Action.SWITCH:
        slot = slot_of(town, state, named)
        man.stowed[man.hand] = man.rounds
        man.hand, man.rounds = slot, man.stowed[slot]
        note(log, Event.SWITCH, active, named)
    elif action == Action.FREE:
        state.men[named].status = Status.PRESENT
        note(log, Event.FREE, active, named)
    elif action == Action.ARREST:
        note(log, Event.ARREST, active, named)
        defeat(town, state, named, Status.ARRESTED, log)
    elif action == Action.LEAVE:
        pieces = burden(town, state, active)
        if pieces:  # he may have mounted inside the zone
            carry(town, state, active, pieces, move, man.at, log)
        leave(town, state, active, log)
    elif action == Action.PLACE:
        place(town, state, named, move.path[0], log)
    else:
        raise NotImplementedError("No rule says what this action does")


@rule
def fire(
    town: Town, state: State, man: int, target: int, rounds: int, chance: int, log: Log
) -> None:
    state.firer, state.target, state.percent, state.phase = man, target, chance, Phase.ROLL
    weapon = held(town, state, man)
    if is_gun(weapon):
        state.men[man].rounds -= rounds
        note(log, Event.FIRE, man, target, rounds, chance)
    else:
        note(log, Event.STRIKE, man, target, weapon.number, chance)
    notice_shot(town, state, man, target, log)


@rule
def yell(town: Town, state: State, named: int, log: Log) -> None:
    heard = law_hears(town, state)
    note(log, Event.YELL, state.active, named, heard)
    if heard:
        want(town, state, named, Crime.NAMED, log)
