"""Whether a side may make a move. No answer depends on where another side's man hides."""

from gunslick.core.rule import rule
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE, house_at, in_sight
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.hiding import hideout_refusal
from gunslick.showdown.rules.move import Action, Move, Refusal, column
from gunslick.showdown.rules.paths import path_refusal
from gunslick.showdown.rules.state import Phase, State, gold_rider
from gunslick.showdown.rules.town import Town, are_rivals, in_reach, is_lawman

ON_HIS_CARD = column(lambda row: Phase.ACT in row.phases)
ON_A_HORSE_CARD = column(lambda row: Phase.RIDE in row.phases)
IN_THE_SET_UP = column(lambda row: Phase.SETUP in row.phases)
DONE_STANDING = column(lambda row: row.standing)


@rule
def refusal(town: Town, state: State, move: Move) -> Refusal:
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
def still_to_hide(town: Town, state: State) -> int:
    for man in range(town.men):
        if town.profiles[man].side == state.side and state.men[man].at == NOWHERE:
            return man
    return NONE


@rule
def setup_refusal(town: Town, state: State, move: Move) -> Refusal:
    if move.action == Action.DONE:
        return Refusal.NONE if still_to_hide(town, state) == NONE else Refusal.STILL_TO_HIDE
    man = state.men[move.named]
    if town.profiles[move.named].side != state.side:
        return Refusal.NOT_YOURS
    if move.action == Action.READY:
        return Refusal.DRAWN if man.drawn else Refusal.NONE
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
        return shot_refusal(town, state, move.named, move.rounds)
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
        if move.named == state.sack_on and is_lawman(town, state.active):
            return Refusal.LAW_KEEPS_HANDS_OFF
        return horse_refusal(town, state, move.named)
    raise NotImplementedError("No rule says when this action is allowed")


@rule
def gun_refusal(town: Town, state: State, action: int) -> Refusal:
    man = state.men[state.active]
    if action == Action.RELOAD:
        full = man.rounds == town.profiles[state.active].weapon.chambers
        return Refusal.FULLY_LOADED if full else Refusal.NONE
    if is_lawman(town, state.active):
        return Refusal.ALWAYS_READY
    if action == Action.DRAW:
        return Refusal.DRAWN if man.drawn else Refusal.NONE
    return Refusal.NONE if man.drawn else Refusal.HOLSTERED


@rule
def target_refusal(town: Town, state: State, man: int, target: int) -> Refusal:
    """Whether he could fire at this man, were his gun drawn and loaded."""
    mark = state.men[target]
    if not are_rivals(town, man, target):
        return Refusal.OWN_SIDE
    if mark.dead:
        return Refusal.DEAD
    if mark.hidden:
        return Refusal.HIDDEN
    if is_lawman(town, man) and not mark.wanted and not state.men[man].dander:
        return Refusal.NOT_WANTED
    seen = in_sight(town.ground, state.men[man].at, mark.at)
    return Refusal.NONE if seen else Refusal.OUT_OF_SIGHT


@rule
def shot_refusal(town: Town, state: State, target: int, rounds: int) -> Refusal:
    man = state.men[state.active]
    if not man.drawn:
        return Refusal.HOLSTERED
    if not 1 <= rounds <= man.rounds:
        return Refusal.TOO_FEW_ROUNDS
    reason = target_refusal(town, state, state.active, target)
    if reason == Refusal.NONE and percent(town, state, state.active, target, rounds) <= 0:
        return Refusal.HOPELESS
    return reason


@rule
def yell_refusal(town: Town, state: State, named: int) -> Refusal:
    suspect = state.men[named]
    if town.sides == town.gangs or is_lawman(town, state.active):
        return Refusal.NO_LAW_TO_TELL
    if named == state.active or is_lawman(town, named):
        return Refusal.NOT_A_SUSPECT
    if suspect.dead:
        return Refusal.DEAD
    if suspect.hidden:
        return Refusal.HIDDEN
    return Refusal.NONE if in_reach(town, suspect.at, state.sack) else Refusal.NOT_AT_THE_SACK


@rule
def seizable(town: Town, state: State) -> Refusal:
    """Whether the sack is where a lawman who got to it could seize it."""
    if not town.seize:
        return Refusal.NO_SEIZING
    if gold_rider(state) != NONE:
        return Refusal.SACK_ON_A_HORSE
    return Refusal.NONE if house_at(town.ground, state.sack) == NONE else Refusal.SACK_INDOORS


@rule
def seize_refusal(town: Town, state: State) -> Refusal:
    if not is_lawman(town, state.active):
        return Refusal.NOT_A_LAWMAN
    if town.seize and not in_reach(town, state.men[state.active].at, state.sack):
        return Refusal.SACK_OUT_OF_REACH
    return seizable(town, state)


@rule
def sack_refusal(town: Town, state: State, move: Move) -> Refusal:
    """Dragging, slinging and unslinging."""
    at = state.men[state.active].at
    if is_lawman(town, state.active):
        return Refusal.LAW_KEEPS_HANDS_OFF
    if move.action == Action.UNSLING:
        if state.sack_on != move.named:
            return Refusal.SACK_NOT_ON_IT
    elif state.sack_on != NONE:
        return Refusal.SACK_ON_A_HORSE
    elif not in_reach(town, at, state.sack):
        return Refusal.SACK_OUT_OF_REACH
    if move.action == Action.DRAG:
        return path_refusal(town, move, at)
    return horse_refusal(town, state, move.named)


@rule
def horse_refusal(town: Town, state: State, horse: int) -> Refusal:
    if state.horses[horse].rider != NONE:
        return Refusal.HORSE_TAKEN
    near = in_reach(town, state.men[state.active].at, state.horses[horse].at)
    return Refusal.NONE if near else Refusal.HORSE_OUT_OF_REACH
