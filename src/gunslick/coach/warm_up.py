"""Compiles what a game's marshal and judge need, or loads it from the cache."""

from gunslick import catalog
from gunslick.core.game import Json

# One set of options for each way in which a game is judged.
KINDS: dict[str, list[Json]] = {"slade": [{}, {"rules": "maedn"}], "showdown": [{}]}


def warm_up(game: str) -> None:
    for options in KINDS[game]:
        catalog.set_up(game, options).judge()
