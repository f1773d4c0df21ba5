"""Each ending in words. The Gazette's are in its phrase book, under the ending's name."""

from typing import NamedTuple

from gunslick.showdown.rules.state import Ending


class Words(NamedTuple):
    told: str  # in the log
    counted: str  # in a study's report


ENDINGS = {
    Ending.GOLD: Words("The gold is out of town.", "The gold got out"),
    Ending.SEIZED: Words("The gold is safe.", "The law seized it"),
    Ending.WIPED_OUT: Words("No gunman is left alive.", "The gangs died"),
    Ending.SUNDOWN: Words("The sun goes down with the gold still in town.", "Sundown"),
    Ending.POSSE: Words("The posse rides in with the gold still in town.", "A posse came"),
}


def ending_name(ending: Ending) -> str:
    return ending.name.lower().replace("_", "-")
