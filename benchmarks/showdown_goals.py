"""How each side's deputy does against random rivals, and against deputies, in scenes with goals."""

import sys
from pathlib import Path

from gunslick.core.game import Json
from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario.reading import shipped_names

SCENES = Path(__file__).parents[1] / "tests/showdown/bots/scenes"
BOOK = ("high-noon", "corral", "jailbreak", "bank-job", "stagecoach", "gunslick-club")
GAMES = 1000
NO_CUT_OFF = 1_000_000


def scenes() -> dict[str, Showdown]:
    """The book, and the scenes of the tests."""
    files = {path.stem: str(path) for path in sorted(SCENES.glob("*.toml"))}
    named = {name: name for name in shipped_names()} | files
    games = {name: game_of(source) for name, source in named.items()}
    return {name: game for name, game in games.items() if game.scenario.document.format == 2}


def game_of(scenario: Json | str) -> Showdown:
    return Showdown({"scenario": scenario}, may_open_files=True)


def shares(game: Showdown, bots: list[str], games: int = GAMES) -> list[float]:
    """Of the games, those that each side wins."""
    winners = ShowdownLabAdapter(game).play(bots, 1, range(games), NO_CUT_OFF).winners
    return [float((winners == 1 << side).mean()) for side in range(len(bots))]


def against_random(game: Showdown, side: int, games: int = GAMES) -> float:
    bots = ["deputy" if other == side else "random" for other in range(game.town.sides)]
    return shares(game, bots, games)[side]


def main() -> None:
    print(f"Per cent of {GAMES:,} games that each side wins. The law is in brackets.")
    print(f"{'':16}{'against random rivals':30}{'between deputies':30}drawn")
    for name, game in scenes().items():
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        alone = [against_random(game, side) for side in range(game.town.sides)]
        together = shares(game, ["deputy"] * game.town.sides)
        print(f"{name:16}{row(game, alone):30}{row(game, together):30}{1 - sum(together):5.0%}")


def row(game: Showdown, wins: list[float]) -> str:
    law = game.town.gangs
    return " ".join(
        f"({share:.0%})" if side == law else f"{share:4.0%}" for side, share in enumerate(wins)
    )


if __name__ == "__main__":
    main()
