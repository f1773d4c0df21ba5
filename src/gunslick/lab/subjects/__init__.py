"""The games as a study handles them. Each is imported only when it is studied."""

from typing import Any

from gunslick.catalog import GAMES
from gunslick.core.errors import BadOptions
from gunslick.core.wording import unknown
from gunslick.lab.subjects.base import Subject


def subject_of(game: str) -> type[Subject[Any]]:
    match game:
        case "slade":
            from gunslick.lab.subjects.slade import SladeSubject

            return SladeSubject
        case "showdown":
            from gunslick.lab.subjects.showdown import ShowdownSubject

            return ShowdownSubject
    raise BadOptions(unknown("game", game, GAMES))
