"""Each ending in words. The Gazette's are in its phrase book, under the ending's name."""

from typing import NamedTuple

from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.rules.town import Town, has_gold


class Words(NamedTuple):
    counted: str  # in a study's report
    # In the log, of a game for the gold and of one for goals. None if it cannot end so.
    for_gold: str | None = None
    for_goals: str | None = None


ENDINGS = {
    Ending.GOLD: Words("The gold got out", "The gold is out of town."),
    Ending.SEIZED: Words("The law seized it", "The gold is safe."),
    Ending.WIPED_OUT: Words("The gangs died", "No gunman is left alive."),
    Ending.SUNDOWN: Words(
        "Sundown", "The sun goes down with the gold still in town.", "The sun goes down."
    ),
    Ending.POSSE: Words("A posse came", "The posse rides in with the gold still in town."),
    Ending.GOAL: Words("A goal won at once", for_goals="That settles it."),
    Ending.UNOPPOSED: Words("One side was left", for_goals="The fight is over."),
    Ending.SETTLED: Words("Nothing was left to score", for_goals="There is no more to fight for."),
}


def ending_told(town: Town, ending: Ending) -> str | None:
    if ending == Ending.WIPED_OUT and has_gold(town) and not _fought_to_the_death(town):
        return "No gunman is left in the fight."
    return ENDINGS[ending].for_gold if has_gold(town) else ENDINGS[ending].for_goals


def _fought_to_the_death(town: Town) -> bool:
    """Whether nothing else can put a man out."""
    arrests = town.actions >> Action.ARREST & 1
    return not (arrests or any(man.nerve or man.captive for man in town.profiles))


def ending_name(ending: Ending) -> str:
    return ending.name.lower().replace("_", "-")
