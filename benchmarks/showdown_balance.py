"""Who wins the default scenario between deputies, and whether any dull strategy pays."""

import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.dull import Plan, Plans, overrule
from gunslick.core.compiler import compiled, pack
from gunslick.core.dice import Dice, seeded
from gunslick.core.rule import rule
from gunslick.showdown.bots.choose import BOTS, choose
from gunslick.showdown.game import Showdown
from gunslick.showdown.playout import Scratch, new_scratch, play_one
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.lawful import allowed
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import Town
from gunslick.showdown.rules.turns import begin, play
from gunslick.showdown.scenario.places import middle_of

DEPUTY = BOTS.index("deputy")


@rule
def play_by_plans(town: Town, state: State, plans: Plans, scratch: Scratch, dice: Dice) -> None:
    begin(town, state)
    known, move = scratch.known, scratch.move
    while state.phase != Phase.OVER:
        if state.phase > Phase.RIDE:
            play_one(town, state, (DEPUTY,), scratch, dice, None)
            continue
        learn(town, state, state.side, known)
        choose(town, scratch.scout, known, DEPUTY, dice, move)
        overrule(town, scratch.scout, known, plans.sides[state.side], move)
        if not allowed(town, state, move):
            raise ValueError("A strategy made an illegal move")
        play(town, state, move, None)


def line_ups(game: Showdown) -> Iterator[tuple[str, list[Plan]]]:
    """Deputies throughout; then each strategy for each side alone, and for both gangs."""
    town, zones = game.town, game.scenario.cast.zones
    strategies = {
        "camp on the bridge": Plan(camp=middle_of(town.ground, zones.find("bridge"))),
        "camp on the gold": Plan(camp=town.gold),
        "camp on the exit": Plan(camp=town.way_out),
        "shoot the She'ff first": Plan(law_first=True),
    }
    gangs, law = game.seats[: town.gangs], game.seats[town.gangs :]
    yield "deputies", [Plan() for _ in game.seats]
    for name, plan in strategies.items():
        for seats in (*zip(gangs), gangs, *(() if plan.law_first else (law,))):
            yield (
                f"{name}: {', '.join(seats)}",
                [plan if s in seats else Plan() for s in game.seats],
            )


def main(games: int = 10_000, scenario: str = "gunslick") -> None:
    game = Showdown({"scenario": scenario}, may_open_files=True)
    town, state = pack(game.town), pack(game.start(None))
    scratch, dice = pack(new_scratch(game.scenario)), pack(seeded(1))
    play_game = compiled(play_by_plans)
    print(f"{f'per cent of {games:,} games':40}", *(f"{c:>8}" for c in (*game.seats, "sundown")))
    for name, sides in line_ups(game):
        plans, wins, sundowns = pack(Plans(sides)), Counter[int](), 0
        for _ in range(games):
            play_game(town, state, plans, scratch, dice)
            wins[int(state["winner"])] += 1
            sundowns += int(state["ending"] == Ending.SUNDOWN)
        counts = (*(wins[side] for side in range(len(game.seats))), sundowns)
        print(f"{name:40}", *(f"{100 * count / games:8.1f}" for count in counts))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:])
