"""Compiled Shotgun Slade beside OpenSpiel's C++ playouts, one core each."""

import time
from itertools import count

from benchmarks.yardstick import Contender, games_a_second, openspiel
from gunslick.core.compiler import compiled, pack
from gunslick.core.packing import blank_rows
from gunslick.slade.bots import BOTS
from gunslick.slade.game import Slade
from gunslick.slade.outcome import Outcome
from gunslick.slade.playout import Batch, play_batch
from gunslick.slade.state import SEATS

YARDSTICK = "OpenSpiel: maedn, random"

play = compiled(play_batch, inline=True)


def ours(bot: str, games: int, **options: object) -> Contender:
    game = Slade({"first": "red", **options})  # OpenSpiel has no opening spins
    rules, start = pack(game.rules), pack(game.start(None))
    firsts = count(0, games)

    def contender() -> int:
        batch = pack(Batch(seed=1, first=next(firsts), stride=1, games=games, cut_off=50_000))
        play(rules, start, (BOTS.index(bot),) * SEATS, batch, blank_rows(Outcome, games))
        return games

    return contender


def main() -> None:
    started = time.process_time()
    ours("random", 1)()
    print(f"Compiled in {time.process_time() - started:.1f} s")
    speeds = games_a_second(
        {
            YARDSTICK: openspiel(),
            "maedn, random": ours("random", 15_000, rules="maedn"),
            "slade, random": ours("random", 10_000),
            "slade, random, partners, money": ours("random", 5_000, partners=True, money=True),
            "slade, deputy": ours("deputy", 2_000),
        }
    )
    print(f"{'four players':32}{'games a second':>16}{'ratio':>8}")
    for name, speed in speeds.items():
        print(f"{name:32}{speed:16,.0f}{speed / speeds[YARDSTICK]:8.1f}")


if __name__ == "__main__":
    main()
