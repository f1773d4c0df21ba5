"""Compiles what a game's marshal and judge need, into the cache.

A server runs this as a process of its own: compiling holds the GIL, and would stall every table.
"""

import sys

from gunslick import catalog
from gunslick.core.game import Json

# One set of options for each way in which a game is judged.
KINDS: dict[str, list[Json]] = {"slade": [{}, {"rules": "maedn"}], "showdown": [{}]}


def warm_up(game: str) -> None:
    for options in KINDS[game]:
        catalog.set_up(game, options).judge()


if __name__ == "__main__":
    warm_up(sys.argv[1])
