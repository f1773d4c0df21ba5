"""One fixed list of actions for a scenario. The lawful ones are the moves of `legal()`."""

from dataclasses import dataclass

from gunslick.core.rule import rule
from gunslick.showdown.bots.choices import Offer, declare_offer, offers
from gunslick.showdown.rules.move import A_PATH, ROWS, Action, Move
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import VERBS, write_move

# Trained agents depend on these and their order, so a new action needs a new version of the
# environment. Those that every scenario has come first, and have the same numbers in all.
V0 = (
    "wait draw holster reload prone stand dismount seize done move drag "
    "ride mount sling unsling fire yell ready hide"
)
AIM_NAMES = (
    *("to the sack", "to the exit", "to a horse", "to a rival"),
    *("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"),
)


@dataclass(frozen=True, order=True, slots=True)
class Intent:
    """One of the move generator's offers, in a form that can be packed."""

    action: int
    named: int
    variant: int


def intents_of(town: Town) -> list[Intent]:
    chambers = max(weapon.volley for profile in town.profiles for weapon in profile.weapons)
    phases = Phase.SETUP, Phase.ACT, Phase.RIDE
    every = sorted({Intent(*each) for phase in phases for each in offers(town, phase, chambers)})
    return [
        intent
        for verb in V0.split()
        for intent in every
        if intent.action == VERBS[verb]
        and (intent.action != Action.HIDE or town.profiles[intent.named].hides)
    ]


def name_of(scenario: Scenario, intent: Intent) -> str:
    """The move's own notation, with an aim in place of a path."""
    declare_offer(scenario.town, offered(intent), move := Move())
    written, aimed = write_move(scenario.cast, move), ROWS[Action(move.action)].takes == A_PATH
    return f"{written} {AIM_NAMES[intent.variant]}" if aimed else written


@rule
def offered(intent: Intent) -> Offer:
    return intent.action, intent.named, intent.variant
