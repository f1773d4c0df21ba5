"""Why a move is refused, in a player's words."""

from gunslick.core.wording import counted, fill, opening, within
from gunslick.showdown.inches import write_length, write_point
from gunslick.showdown.rules.geometry import ends_of
from gunslick.showdown.rules.ground import BANK, COVER, NONE, THRESHOLD, WALL
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.legality import still_to_hide
from gunslick.showdown.rules.move import Action, Move, Refusal, mover
from gunslick.showdown.rules.paths import allowance, obstacle, path_length
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import named_in

# {man} is the one whose card it is, and {named} the man or the horse that the move names.
WORDS = {
    Refusal.DOES_NOT_HIDE: "{Named} does not start in hiding",
    Refusal.ALREADY_HIDING: "{Named} has found his hiding place already",
    Refusal.NOT_IN_A_HOUSE: "{Named} must hide inside a house",
    Refusal.GOLDS_HOUSE: "{Named} cannot hide in the house that holds the gold",
    Refusal.MOUNTED: "{Man} must dismount first",
    Refusal.ON_FOOT: "{Man} is not on a horse",
    Refusal.LYING: "{Man} is prone, and must stand up first",
    Refusal.NOT_LYING: "{Man} is not prone",
    Refusal.DRAWN: "{Man} has his gun drawn already",
    Refusal.HOLSTERED: "{Man} has his gun in its holster",
    Refusal.ALWAYS_READY: "A lawman's gun is always ready",
    Refusal.FULLY_LOADED: "{Man} has a full gun",
    Refusal.OWN_SIDE: "{Man} cannot fire at his own side",
    Refusal.DEAD: "{Named} is dead",
    Refusal.HIDDEN: "{Named} is hidden",
    Refusal.OUT_OF_SIGHT: "{Man} cannot see {named}",
    Refusal.NOT_WANTED: "The law fires only at wanted men, and {named} is not wanted",
    Refusal.NO_LAW_TO_TELL: "{Man} has no lawman to yell to",
    Refusal.NOT_A_SUSPECT: "{Man} can name neither himself nor a lawman",
    Refusal.NOT_AT_THE_SACK: "{Named} does not have the sack in reach",
    Refusal.HORSE_TAKEN: "{Named} has a rider",
    Refusal.HORSE_OUT_OF_REACH: "{Named} is not in reach of {man}",
    Refusal.ALREADY_RIDDEN: "{Named} has moved on this card already",
    Refusal.SACK_OUT_OF_REACH: "The sack is not in reach of {man}",
    Refusal.SACK_ON_A_HORSE: "The sack is on a horse",
    Refusal.SACK_NOT_ON_IT: "The sack is not on {named}",
    Refusal.SACK_INDOORS: "The law cannot seize the sack inside a house",
    Refusal.LAW_KEEPS_HANDS_OFF: "A lawman never carries the gold; he can only seize it",
    Refusal.NOT_A_LAWMAN: "Only a lawman can seize the sack",
    Refusal.NO_SEIZING: "In this scenario the law cannot seize the sack",
}
OBSTACLES = {
    WALL: "The wall from {a} to {b} is in the way",
    COVER: "The window, fence or trough from {a} to {b} is in the way",
    BANK: "The river bank from {a} to {b} is in the way",
    THRESHOLD: "Horses stay out of doors, and so cannot cross from {a} to {b}",
}


def explain(scenario: Scenario, state: State, move: Move, reason: Refusal) -> str:
    town, cast = scenario.town, scenario.cast
    named = named_in(cast, move)
    man = named if state.active == NONE else within(cast.men.names[state.active])
    side = within(cast.sides.names[state.side])
    match reason:
        case Refusal.NOT_NOW if state.phase == Phase.SETUP:
            return f"{opening(side)} must finish setting up first"
        case Refusal.NOT_NOW if state.phase == Phase.RIDE:
            return f"On a Horse Card {side} can only ride, or be done riding"
        case Refusal.NOT_NOW if move.action == Action.RIDE:
            return f"This is a card of {man}; horses move only on a Horse Card"
        case Refusal.NOT_NOW:
            return f"This is a card of {man}; if he is to do nothing, he can wait"
        case Refusal.NOT_YOURS:
            tie = "ridden by" if move.action == Action.RIDE else "one of"
            return f"{opening(named)} is not {tie} {side}"
        case Refusal.STILL_TO_HIDE:
            hider = cast.men.names[still_to_hide(town, state)]
            return f"{opening(hider)} needs a hiding place first"
        case Refusal.TOO_FEW_ROUNDS if loaded := state.men[state.active].rounds:
            rounds = counted(loaded, "round")
            return f"{opening(man)} has {rounds} loaded, and cannot fire {move.rounds}"
        case Refusal.TOO_FEW_ROUNDS:
            return f"{opening(man)} has an empty gun, and must reload"
        case Refusal.SACK_ON_A_HORSE if move.action == Action.SEIZE:
            return "The law cannot seize the sack from a horse that has a rider"
        case Refusal.NO_LAW_TO_TELL if town.sides > town.gangs:
            return f"{opening(man)} is a lawman himself; only a gang's man yells to the law"
        case Refusal.HOPELESS:
            odds = percent(town, state, state.active, move.named, move.rounds)
            return f"{opening(man)} cannot hit {named}: the chance would be {odds}%"
        case Refusal.BLOCKED if move.action == Action.HIDE:
            return f"{opening(named)} cannot stand on a wall or a window"
        case Refusal.TOO_FAR | Refusal.BLOCKED:
            return _bad_path(scenario, state, move, reason)
        case _:
            return fill(WORDS[reason], man=man, named=named)


def _bad_path(scenario: Scenario, state: State, move: Move, reason: Refusal) -> str:
    town = scenario.town
    start = state.men[mover(state, move)].at
    if reason == Refusal.TOO_FAR:
        length, most = path_length(move, start), allowance(town, move.action)
        verb = Action(move.action).name.lower()
        return f"That path is {write_length(length)}, and a {verb} is {write_length(most)} at most"
    segment = town.ground.segments[obstacle(town, move, start)]
    a, b = map(write_point, ends_of(segment))
    return OBSTACLES[segment.kind].format(a=a, b=b)
