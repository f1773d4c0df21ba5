"""Counts the clicks that a gang takes in a whole Showdown against deputies, in a real browser.

python -m benchmarks.showdown_clicks [GAMES A GANG]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from tests.support import gunhand
from tests.support.screen import Screen, launched
from tests.support.serving import Server

GANGS = ("butters", "doud")


def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:  # noqa: SIM117
        with launched() as browser:
            screen = Screen(browser, server.url)
            for gang in GANGS:
                played = [play(screen, gang) for _ in range(games)]
                clicks, moves, wins = zip(*played, strict=True)
                print(
                    f"{gang}: median {statistics.median(clicks):.0f} clicks "
                    f"({min(clicks)} to {max(clicks)}; under 60 in "
                    f"{sum(count < 60 for count in clicks)} of {games} games) for "
                    f"{statistics.median(moves):.0f} moves of all sides and chance; won {sum(wins)}"
                )


def play(screen: Screen, gang: str) -> tuple[int, int, bool]:
    screen.page.goto(screen.url)
    screen.sit_down("showdown", seats={s: "deputy" for s in (*GANGS, "law") if s != gang})
    screen.clicks = 0
    gunhand.play_to_the_end(screen)
    status = screen.status()
    return screen.clicks, status["ply"], gang in status["winners"]


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 11)
