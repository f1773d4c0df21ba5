"""One fixed list of actions for a scenario. The lawful ones are the moves of `legal()`."""

from collections.abc import Iterator
from dataclasses import dataclass

from gunslick.core.rule import rule
from gunslick.showdown.bots.choices import AIMS, path_choice
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move, add_waypoint, declare
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.text.notation import write_move

AIM_NAMES = (
    *("to the sack", "to the exit", "to a horse", "to a rival"),
    *("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"),
)


@dataclass(frozen=True, slots=True)
class Intent:
    """A move without its path, which is found when the action is taken."""

    action: int
    named: int = NONE
    rounds: int = 0
    aim: int = NONE
    hideout: Point = NOWHERE


def intents_of(town: Town) -> Iterator[Intent]:
    """Those that every scenario has come first, and so have the same numbers in all."""
    men, horses, aims = range(town.men), range(town.horses), range(AIMS)
    volleys = range(1, max(profile.chambers for profile in town.profiles) + 1)
    hiders = [man for man in men if town.profiles[man].start == NOWHERE]
    yield from (Intent(action) for action in (*range(Action.MOUNT), Action.DONE))
    yield from (Intent(action, aim=aim) for action in (Action.MOVE, Action.DRAG) for aim in aims)
    yield from (Intent(Action.RIDE, horse, aim=aim) for horse in horses for aim in aims)
    for action in (Action.MOUNT, Action.SLING, Action.UNSLING):
        yield from (Intent(action, horse) for horse in horses)
    yield from (Intent(Action.FIRE, man, rounds) for man in men for rounds in volleys)
    yield from (Intent(action, man) for action in (Action.YELL, Action.READY) for man in men)
    yield from (Intent(Action.HIDE, man, hideout=at) for man in hiders for at in town.hideouts)


def name_of(cast: Cast, intent: Intent) -> str:
    """The move's own notation, with an aim in place of a path."""
    move = Move()
    state_intent(intent, move)
    written = write_move(cast, move)
    return written if intent.aim == NONE else f"{written} {AIM_NAMES[intent.aim]}"


@rule
def state_intent(intent: Intent, move: Move) -> None:
    declare(move, intent.action, intent.named)
    move.rounds = intent.rounds
    if intent.hideout != NOWHERE:
        add_waypoint(move, intent.hideout)


@rule
def work_out(town: Town, scout: Scout, known: State, intent: Intent, move: Move) -> bool:
    """Fill in the whole move, and say whether it is allowed and leads anywhere."""
    state_intent(intent, move)
    if intent.aim == NONE:
        return allowed(town, known, move)
    return path_choice(town, scout, known, intent.aim, move)
