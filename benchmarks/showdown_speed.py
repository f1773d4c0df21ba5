"""Compiled showdowns beside OpenSpiel's C++ playouts, one core each."""

import time
from itertools import product
from typing import Any

from benchmarks.showdown_goals import BOOK
from benchmarks.yardstick import games_a_second, openspiel
from gunslick.core.dice import Dice, reseed
from gunslick.core.game import Json
from gunslick.core.rule import rule
from gunslick.jit.compiler import compiled, pack
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.playout import Scratch, new_scratch, play_out
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import MAX_MEN, Town

YARDSTICK = "OpenSpiel: maedn, random"
COLUMNS, ROWS = 5, 2  # copies of the town's buildings
BLOCK = (36, 36)


@rule
def play_games(
    town: Town, state: State, bot: int, scratch: Scratch, dice: Dice, first: int, games: int
) -> int:
    moves = 0
    for game in range(first, first + games):
        reseed(dice, 1, game)
        begin(town, state)
        moves += play_out(town, state, (bot, bot, bot), scratch, dice, None)
    return moves


play = compiled(play_games)


class Showdowns:
    """A contender that also counts its moves."""

    def __init__(self, scenario: Json | str, bot: str, games: int) -> None:
        game = Showdown({"scenario": scenario})
        self.table = pack(game.town), pack(game.start(None)), BOTS.index(bot)
        self.tools = pack(new_scratch(game.town, game.scenario.roads)), pack(Dice())
        self.games, self.played, self.moves = games, 0, 0

    def __call__(self) -> int:
        self.moves += play(*self.table, *self.tools, self.played, self.games)
        self.played += self.games
        return self.games


def moved(part: Any, east: float, south: float) -> Any:
    """A part of a scenario, with every spot in it shifted."""
    if isinstance(part, dict):
        return {key: moved(value, east, south) for key, value in part.items()}
    if isinstance(part, list) and part and isinstance(part[0], int | float):
        return [number + (east, south)[place % 2] for place, number in enumerate(part)]
    return [moved(item, east, south) for item in part] if isinstance(part, list) else part


def ten_towns(men: int = 0) -> Json:
    """Ten copies of Gunslick behind one bridge, the gold in the far row, the gangs filled up."""
    town = Showdown({}).options()["scenario"]
    width, height = BLOCK
    home = (COLUMNS // 2 * width, (ROWS - 1) * height)
    big = town | {key: moved(town[key], *home) for key in ("gangs", "law", "zones")}
    big["table"] = {"width": COLUMNS * width, "height": ROWS * height}
    big["rules"] = town["rules"] | {"bounds": 10}
    big["gold"] = moved(town["gold"], home[0], 0)
    big["buildings"] = []
    big["walls"] = [moved(wall, *home) for wall in town["walls"] if wall["kind"] == "bank"]
    for bank in big["walls"]:
        edges = {home[0]: 0, home[0] + width: COLUMNS * width}
        bank["points"] = [[edges.get(x, x), y] for x, y in bank["points"]]
    for column, row in product(range(COLUMNS), range(ROWS)):
        shift = (column * width, row * height)
        for house in moved(town["buildings"], *shift):
            big["buildings"].append(house | {"name": f"{house['name']} {column} {row}"})
        big["walls"] += (moved(wall, *shift) for wall in town["walls"] if wall["kind"] != "bank")
    for number in range(men - sum(len(side["men"]) for side in (*big["gangs"], big["law"]))):
        gang, rank = big["gangs"][number % 2], number // 2
        at = [home[0] + (10 - 2 * rank, 26 + 2 * rank)[number % 2], home[1] + 34.5]
        gang["men"].append(gang["men"][0] | {"name": f"Hired Gun {number}", "at": at})
    return big


def main() -> None:
    started = time.process_time()
    Showdowns("gunslick", "deputy", 1)()
    print(f"Compiled in {time.process_time() - started:.1f} s")
    ours = {
        "Gunslick, deputy": Showdowns("gunslick", "deputy", 500),
        "Gunslick, random": Showdowns("gunslick", "random", 50),
        "ten towns, deputy": Showdowns(ten_towns(), "deputy", 100),
        f"ten towns, {MAX_MEN} men, deputy": Showdowns(ten_towns(MAX_MEN), "deputy", 5),
        **{f"{name}, deputy": Showdowns(name, "deputy", 300) for name in BOOK},
    }
    speeds = games_a_second({YARDSTICK: openspiel(), **ours})
    print(f"{'':32}{'games a second':>16}{'ratio':>8}{'moves a game':>14}")
    for name, speed in speeds.items():
        length = f"{ours[name].moves / ours[name].played:14,.0f}" if name in ours else ""
        print(f"{name:32}{speed:16,.0f}{speed / speeds[YARDSTICK]:8.3f}{length}")


if __name__ == "__main__":
    main()
