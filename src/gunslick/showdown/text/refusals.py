"""Why a move is refused, in a player's words."""

from gunslick.core.wording import counted, fill, opening, within
from gunslick.showdown.inches import write_length, write_point
from gunslick.showdown.rules.geometry import ends_of
from gunslick.showdown.rules.ground import BANK, COVER, NONE, THRESHOLD, WALL
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.legality import still_to_place
from gunslick.showdown.rules.move import ROWS, Action, Feature, Move, mover
from gunslick.showdown.rules.paths import allowance, obstacle, path_length
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, held
from gunslick.showdown.rules.town import has_gold, is_gun
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import named_in

# {man} is the one whose card it is, and {named} the man or the horse that the move names.
WORDS = {
    Refusal.DOES_NOT_HIDE: "{Named} does not start in hiding",
    Refusal.ALREADY_HIDING: "{Named} has found his hiding place already",
    Refusal.NOT_IN_A_HOUSE: "{Named} must hide inside a house",
    Refusal.GOLDS_HOUSE: "{Named} cannot hide in the house that holds {gold}",
    Refusal.CAPTIVES_HOUSE: "{Named} cannot hide where a captive is held",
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
    Refusal.NOT_AT_THE_SACK: "{Named} does not have {sack} in reach",
    Refusal.HORSE_TAKEN: "{Named} has a rider",
    Refusal.HORSE_OUT_OF_REACH: "{Named} is not in reach of {man}",
    Refusal.ALREADY_RIDDEN: "{Named} has moved on this card already",
    Refusal.SACK_OUT_OF_REACH: "{Sack} is not in reach of {man}",
    Refusal.SACK_ON_A_HORSE: "{Sack} is on a horse",
    Refusal.SACK_NOT_ON_IT: "{Sack} is not on {named}",
    Refusal.SACK_INDOORS: "The law cannot seize the sack inside a house",
    Refusal.LAW_KEEPS_HANDS_OFF: "A lawman never carries {gold}{but}",
    Refusal.NOT_A_LAWMAN: "Only a lawman can seize {sack}",
    Refusal.NO_SEIZING: "In this scenario the law cannot seize {sack}",
    Refusal.NOT_TO_BE_PLACED: "{Named} has his spot already",
    Refusal.HORSE_INDOORS: "{Named} is mounted, and horses stay out of doors",
    Refusal.NOT_ARRIVED: "{Named} has not arrived yet",
    Refusal.CAPTIVE: "{Named} is a captive",
    Refusal.OUT_OF_PLAY: "{Named} is out of the fight",
    Refusal.NOT_A_CAPTIVE: "{Named} is not a captive",
    Refusal.MAN_OUT_OF_REACH: "{Named} is not in reach of {man}",
    Refusal.NO_WAY_OUT: "{Man} can leave only from inside a zone that he is to escape by",
    Refusal.ONLY_THE_LAW_ARRESTS: "Only a lawman can make an arrest",
    Refusal.INNOCENT: "The law arrests only wanted men, and {named} is not wanted",
    Refusal.RESISTS: "{Named} has a loaded gun in his hand",
    Refusal.UNARMED: "{Man} has no weapon",
    Refusal.NOT_A_GUN: "{Man} has no gun in his hand",
    Refusal.NO_SUCH_WEAPON: "{Man} has no {named} to switch to",
    Refusal.TOO_HEAVY: "{Named} is too heavy to carry; drag it, or sling it on a horse",
    Refusal.HANDS_FULL: "{Man} can carry only one piece at a time",
    Refusal.HANDS_EMPTY: "{Man} is carrying nothing",
    Refusal.PIECE_GONE: "{Named} has left the table",
    Refusal.PIECE_BORNE: "Another man has {named}",
    Refusal.PIECE_OUT_OF_REACH: "{Named} is not in reach of {man}",
}
WITHOUT_GOLD = {
    Refusal.GOLDS_HOUSE: "{Named} cannot hide where loot lies",
    Refusal.NOT_AT_THE_SACK: "{Named} has no loot in reach",
    Refusal.SACK_OUT_OF_REACH: "No heavy loot that {man} may handle lies in his reach",
    Refusal.SACK_NOT_ON_IT: "{Named} carries no heavy loot that {man} may handle",
    Refusal.LAW_KEEPS_HANDS_OFF: "The law handles only loot that it is to bring, or rode in with",
    Refusal.NOT_A_LAWMAN: "In this scenario there is no sack to seize",
    Refusal.NO_SEIZING: "In this scenario there is no sack to seize",
}
WITH_A_BLADE = {
    Refusal.DRAWN: "{Man} has his {blade} out already",
    Refusal.HOLSTERED: "{Man} has not drawn his {blade}",
    Refusal.ALWAYS_READY: "A lawman's {blade} is always ready",
}
LACKING: dict[Feature | None, str] = {
    "aim": "nobody can aim",
    "arrest": "nobody can be arrested",
    "captives": "there is no captive to free",
    "escape": "nobody can leave the table",
    "light loot": "there is no loot light enough to carry",
    "placing": "every man has his spot, or hides",
    "sidearms": "nobody has a second weapon",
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
        case Refusal.NOT_IN_THIS_SCENE:
            return f"In this scenario {LACKING[ROWS[Action(move.action)].feature]}"
        case Refusal.STILL_TO_PLACE:
            late = still_to_place(town, state, state.side)
            spot = "hiding place" if town.profiles[late].hides else "spot to start from"
            return f"{opening(cast.men.names[late])} needs a {spot} first"
        case Refusal.OUTSIDE_HIS_ZONE:
            zone = within(cast.zones.names[town.profiles[move.named].zone])
            return f"{opening(named)} must start inside {zone}"
        case Refusal.NOT_IN_A_HOUSE if town.brush:
            return f"{opening(named)} must hide inside a house, or a zone that conceals"
        case Refusal.NOT_TO_BE_PLACED if town.profiles[move.named].hides:
            return f"{opening(named)} starts in hiding, so the move is to hide him"
        case Refusal.OUT_OF_RANGE | Refusal.TOO_LONG_A_VOLLEY:
            return _beyond_his_weapon(scenario, state, named, reason)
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
        case Refusal.BLOCKED if move.action in (Action.HIDE, Action.PLACE):
            return f"{opening(named)} cannot stand on a wall or a window"
        case Refusal.TOO_FAR | Refusal.BLOCKED:
            return _bad_path(scenario, state, move, reason)
        case _:
            return _set_phrase(scenario, state, move, reason, man)


def _set_phrase(scenario: Scenario, state: State, move: Move, reason: Refusal, man: str) -> str:
    town, cast = scenario.town, scenario.cast
    phrase, blade = (WORDS if has_gold(town) else WORDS | WITHOUT_GOLD)[reason], ""
    if reason in WITH_A_BLADE:
        weapon = held(town, state, move.named if state.active == NONE else state.active)
        if not is_gun(weapon):
            phrase, blade = WITH_A_BLADE[reason], cast.weapons.names[weapon.number]
    but = "; he can only seize it" if town.seize else ""
    things = {"sack": cast.sack, "gold": cast.gold, "blade": blade}
    return fill(phrase, man=man, named=named_in(cast, move), but=but, **things)


def _beyond_his_weapon(scenario: Scenario, state: State, named: str, reason: Refusal) -> str:
    weapon = held(scenario.town, state, state.active)
    name = scenario.cast.weapons.names[weapon.number]
    if reason == Refusal.OUT_OF_RANGE:
        return f"{opening(named)} is beyond the {name}'s range of {write_length(weapon.range)}"
    if is_gun(weapon):
        return f"The {name} fires {counted(weapon.volley, 'round')} at a time at most"
    return f"The {name} strikes once on a card: give 1 for the rounds"


def _bad_path(scenario: Scenario, state: State, move: Move, reason: Refusal) -> str:
    town = scenario.town
    start = state.men[mover(state, move)].at
    if reason == Refusal.TOO_FAR:
        length, most = path_length(move, start), allowance(town, move)
        verb = Action(move.action).name.lower()
        return f"That path is {write_length(length)}, and a {verb} is {write_length(most)} at most"
    segment = town.ground.segments[obstacle(town, move, start)]
    a, b = map(write_point, ends_of(segment))
    return OBSTACLES[segment.kind].format(a=a, b=b)
