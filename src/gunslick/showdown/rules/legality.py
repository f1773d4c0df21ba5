"""Whether a side may make a move. No answer depends on where another side's man hides."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.goals import is_a_way_out
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.hiding import hideout_refusal
from gunslick.showdown.rules.loot import bearer_of, cargo, piece_at_hand
from gunslick.showdown.rules.move import Action, Move, column
from gunslick.showdown.rules.paths import path_refusal
from gunslick.showdown.rules.presence import spot_refusal
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, Status, gold_rider, held, sack
from gunslick.showdown.rules.targets import (
    aim_refusal,
    arrest_refusal,
    free_refusal,
    shot_refusal,
    yell_refusal,
)
from gunslick.showdown.rules.town import Town, has_gold, in_reach, is_gun, is_lawman, may_handle

ON_HIS_CARD = column(lambda row: Phase.ACT in row.phases)
ON_A_HORSE_CARD = column(lambda row: Phase.RIDE in row.phases)
IN_THE_SET_UP = column(lambda row: Phase.SETUP in row.phases)
DONE_STANDING = column(lambda row: row.standing)


@rule
def refusal(town: Town, state: State, move: Move) -> Refusal:
    if not town.actions >> move.action & 1:
        return Refusal.NOT_IN_THIS_SCENE
    if state.phase == Phase.ACT and ON_HIS_CARD >> move.action & 1:
        return card_refusal(town, state, move)
    if state.phase == Phase.RIDE and ON_A_HORSE_CARD >> move.action & 1:
        return horse_card_refusal(town, state, move)
    if state.phase == Phase.SETUP and IN_THE_SET_UP >> move.action & 1:
        return setup_refusal(town, state, move)
    return Refusal.NOT_NOW


@rule
def allowed(town: Town, state: State, move: Move) -> bool:
    return refusal(town, state, move) == Refusal.NONE


@rule
def still_to_place(town: Town, state: State, side: int) -> int:
    """A man of the side who has yet to be hidden or placed, or NONE."""
    for man in range(town.men):
        if town.profiles[man].side == side and state.men[man].at == NOWHERE:
            return man
    return NONE


@rule
def setup_refusal(town: Town, state: State, move: Move) -> Refusal:
    if move.action == Action.DONE:
        ready = still_to_place(town, state, state.side) == NONE
        return Refusal.NONE if ready else Refusal.STILL_TO_PLACE
    man, profile = state.men[move.named], town.profiles[move.named]
    if profile.side != state.side:
        return Refusal.NOT_YOURS
    if move.action == Action.READY:
        if not profile.weapon_count:
            return Refusal.UNARMED
        if man.status == Status.CAPTIVE:
            return Refusal.CAPTIVE
        return Refusal.DRAWN if man.drawn else Refusal.NONE
    if move.action == Action.PLACE:
        if profile.zone == NONE or man.at != NOWHERE:
            return Refusal.NOT_TO_BE_PLACED
        return spot_refusal(town.ground, profile.zone, profile.horse != NONE, move.path[0])
    if move.action == Action.HIDE:
        if not man.hidden:
            return Refusal.DOES_NOT_HIDE
        return hideout_refusal(town, move.path[0]) if man.at == NOWHERE else Refusal.ALREADY_HIDING
    raise NotImplementedError("No rule says when this action is allowed")


@rule
def horse_card_refusal(town: Town, state: State, move: Move) -> Refusal:
    """Rule 4."""
    if move.action == Action.DONE:
        return Refusal.NONE
    if move.action == Action.RIDE:
        horse = state.horses[move.named]
        if horse.rider == NONE or town.profiles[horse.rider].side != state.side:
            return Refusal.NOT_YOURS
        if state.ridden >> move.named & 1:
            return Refusal.ALREADY_RIDDEN
        return path_refusal(town, move, horse.at)
    raise NotImplementedError("No rule says when this action is allowed")


@rule
def card_refusal(town: Town, state: State, move: Move) -> Refusal:
    action, man = move.action, state.men[state.active]
    if DONE_STANDING >> action & 1 and (man.horse != NONE or man.prone):
        return Refusal.LYING if man.horse == NONE else Refusal.MOUNTED
    if action == Action.WAIT or action == Action.PRONE:
        return Refusal.NONE
    if action == Action.FIRE:
        return shot_refusal(town, state, state.active, move.named, move.rounds)
    if action == Action.YELL:
        return yell_refusal(town, state, move.named)
    if action == Action.DRAW or action == Action.HOLSTER or action == Action.RELOAD:
        return gun_refusal(town, state, action)
    if action == Action.DISMOUNT:
        return Refusal.ON_FOOT if man.horse == NONE else Refusal.NONE
    if action == Action.STAND:
        return Refusal.NONE if man.prone else Refusal.NOT_LYING
    if action == Action.MOVE:
        return path_refusal(town, move, man.at)
    if action == Action.SEIZE:
        return seize_refusal(town, state)
    if action == Action.DRAG or action == Action.SLING or action == Action.UNSLING:
        return sack_refusal(town, state, move)
    if action == Action.MOUNT:
        if cargo(town, state, move.named) & ~town.handled[state.side]:
            return Refusal.LAW_KEEPS_HANDS_OFF
        return horse_refusal(town, state, move.named)
    return feature_refusal(town, state, move)


@rule
def feature_refusal(town: Town, state: State, move: Move) -> Refusal:
    """The actions that a scenario turns on."""
    action = move.action
    if action == Action.AIM:
        return aim_refusal(town, state, move.named, move.rounds)
    if action == Action.TAKE:
        return take_refusal(town, state, move.named)
    if action == Action.DROP:
        return Refusal.HANDS_EMPTY if state.men[state.active].load == NONE else Refusal.NONE
    if action == Action.SWITCH:
        has_one = slot_of(town, state, move.named) != NONE
        return Refusal.NONE if has_one else Refusal.NO_SUCH_WEAPON
    if action == Action.FREE:
        return free_refusal(town, state, move.named)
    if action == Action.ARREST:
        return arrest_refusal(town, state, move.named)
    if action == Action.LEAVE:
        return leave_refusal(town, state)
    raise NotImplementedError("No rule says when this action is allowed")


@rule
def gun_refusal(town: Town, state: State, action: int) -> Refusal:
    man = state.men[state.active]
    if not town.profiles[state.active].weapon_count:
        return Refusal.UNARMED
    if action == Action.RELOAD:
        weapon = held(town, state, state.active)
        if not is_gun(weapon):
            return Refusal.NOT_A_GUN
        full = man.rounds == weapon.chambers
        return Refusal.FULLY_LOADED if full else Refusal.NONE
    if is_lawman(town, state.active):
        return Refusal.ALWAYS_READY
    if action == Action.DRAW:
        return Refusal.DRAWN if man.drawn else Refusal.NONE
    return Refusal.NONE if man.drawn else Refusal.HOLSTERED


@rule
def slot_of(town: Town, state: State, weapon: int) -> int:
    """The weapon of this kind that he would switch to: of two, the fuller. NONE if he has none."""
    man, profile, best = state.men[state.active], town.profiles[state.active], NONE
    for slot in range(profile.weapon_count):
        fits = slot != man.hand and profile.weapons[slot].number == weapon
        if fits and (best == NONE or man.stowed[slot] > man.stowed[best]):
            best = slot
    return best


@rule
def leave_refusal(town: Town, state: State) -> Refusal:
    for goal in range(town.goal_count):
        if is_a_way_out(town, state, town.goals[goal], state.active):
            return Refusal.NONE
    return Refusal.NO_WAY_OUT


@rule
def take_refusal(town: Town, state: State, piece: int) -> Refusal:
    man, loot = state.men[state.active], state.loot[piece]
    if loot.gone_with != NONE:
        return Refusal.PIECE_GONE
    if not may_handle(town, state.active, piece):
        return Refusal.LAW_KEEPS_HANDS_OFF
    if town.loot[piece].heavy:
        return Refusal.TOO_HEAVY
    if man.load != NONE:
        return Refusal.HANDS_FULL
    bearer = bearer_of(state, piece)
    if bearer != NONE and bearer != state.active:
        return Refusal.PIECE_BORNE
    return Refusal.NONE if in_reach(town, man.at, loot.at) else Refusal.PIECE_OUT_OF_REACH


@rule
def seizable(town: Town, state: State) -> Refusal:
    """Whether the sack is where a lawman who got to it could seize it."""
    if not town.seize:
        return Refusal.NO_SEIZING
    if gold_rider(state) != NONE:
        return Refusal.SACK_ON_A_HORSE
    return Refusal.NONE if house_at(town.ground, sack(state).at) == NONE else Refusal.SACK_INDOORS


@rule
def seize_refusal(town: Town, state: State) -> Refusal:
    if not is_lawman(town, state.active):
        return Refusal.NOT_A_LAWMAN
    if town.seize and not in_reach(town, state.men[state.active].at, sack(state).at):
        return Refusal.SACK_OUT_OF_REACH
    return seizable(town, state)


@rule
def sack_refusal(town: Town, state: State, move: Move) -> Refusal:
    """Dragging, slinging and unslinging."""
    man = state.active
    if is_lawman(town, man) and not town.handled[state.side]:
        return Refusal.LAW_KEEPS_HANDS_OFF
    if move.action == Action.UNSLING:
        reason = horse_refusal(town, state, move.named)
        if reason != Refusal.NONE and cargo(town, state, move.named):
            return reason
        laden = piece_at_hand(town, state, man, move.named) != NONE
        return Refusal.NONE if laden else Refusal.SACK_NOT_ON_IT
    if piece_at_hand(town, state, man, NONE) == NONE:
        slung = has_gold(town) and sack(state).horse != NONE
        return Refusal.SACK_ON_A_HORSE if slung else Refusal.SACK_OUT_OF_REACH
    if move.action == Action.DRAG:
        return path_refusal(town, move, state.men[man].at)
    return horse_refusal(town, state, move.named)


@rule
def horse_refusal(town: Town, state: State, horse: int) -> Refusal:
    if state.horses[horse].rider != NONE:
        return Refusal.HORSE_TAKEN
    near = in_reach(town, state.men[state.active].at, state.horses[horse].at)
    return Refusal.NONE if near else Refusal.HORSE_OUT_OF_REACH
