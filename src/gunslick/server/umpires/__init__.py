"""An umpire for each game."""

from typing import Any

from gunslick.core.game import Game
from gunslick.server.umpires.base import Umpire
from gunslick.server.umpires.showdown import ShowdownUmpire
from gunslick.server.umpires.slade import SladeUmpire


def umpire_for(game: Game[Any]) -> Umpire[Any]:
    umpires: dict[str, Any] = {"slade": SladeUmpire, "showdown": ShowdownUmpire}
    umpire: Umpire[Any] = umpires[game.name](game)
    return umpire
