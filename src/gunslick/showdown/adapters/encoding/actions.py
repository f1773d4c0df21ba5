"""One fixed list of actions for a scenario. The lawful ones are the moves of `legal()`."""

from gunslick.showdown.adapters.encoding.entries import Intent, offered
from gunslick.showdown.bots.aims import AIMS
from gunslick.showdown.bots.choices import declare_offer
from gunslick.showdown.bots.destinations import TO_A_GOAL, TO_A_MAN, TO_A_PIECE, all_offers
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import A_PATH, ROWS, Action, Move
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.rules.town import Town, is_lawman
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import VERBS, write_move

# Trained agents depend on these and their order, so a new action needs a new version of the
# environment. A scenario of format 1 has only the first two lines, as `showdown_v0` does.
ORDER = (
    "wait draw holster reload prone stand dismount seize done move drag "
    "ride mount sling unsling fire yell ready hide "
    "place take drop switch aim free arrest leave"
)
HEADINGS = "north north-east east south-east south south-west west north-west"
V0_AIMS = ("to the sack", "to the exit", "to a horse", "to a rival", *HEADINGS.split())
V1_AIMS = ("to a prize", "to a zone", *V0_AIMS[2:])


def intents_of(town: Town) -> list[Intent]:
    chambers = max(weapon.volley for profile in town.profiles for weapon in profile.weapons)
    phases = Phase.SETUP, Phase.ACT, Phase.RIDE
    every = {Intent(*each) for phase in phases for each in all_offers(town, phase, chambers)}
    places = {VERBS[verb]: place for place, verb in enumerate(ORDER.split())}
    listed = (each for each in every if each.action in places and _has_a_use(town, each))
    return sorted(listed, key=lambda each: (places[Action(each.action)], each))


def _has_a_use(town: Town, intent: Intent) -> bool:
    """False if it names what it can never apply to, or a spot for the second time."""
    action, named, variant = offered(intent)
    match action:
        case Action.HIDE:
            return town.profiles[named].hides
        case Action.PLACE:
            man = town.profiles[named]
            return man.zone != NONE and man.spots[variant] not in man.spots[:variant]
        case Action.TAKE:
            return not town.loot[named].heavy
        case Action.FREE:
            return town.profiles[named].captive
        case Action.ARREST:
            return not is_lawman(town, named)
    return True


def name_of(scenario: Scenario, intent: Intent, aims: tuple[str, ...]) -> str:
    """The move's own notation, with an aim in place of a path."""
    declare_offer(scenario.town, offered(intent), move := Move())
    written, aim = write_move(scenario.cast, move), intent.variant
    if ROWS[Action(move.action)].takes != A_PATH:
        return written
    return f"{written} {aims[aim] if aim < AIMS else _to_a_thing(scenario, aim)}"


def _to_a_thing(scenario: Scenario, aim: int) -> str:
    cast = scenario.cast
    if aim >= TO_A_GOAL:
        return f"to zone {cast.zones.ids[scenario.town.goals[aim - TO_A_GOAL].zone]}"
    if aim >= TO_A_MAN:
        return f"to man {cast.men.ids[aim - TO_A_MAN]}"
    return f"to loot {cast.loot.ids[aim - TO_A_PIECE]}"
