"""Who wins the default scenario between deputies, and whether any dull strategy pays."""

import sys
from collections import Counter
from collections.abc import Mapping

from benchmarks.dull import Plan, Plans, overrule
from gunslick.core.dice import Dice, seeded
from gunslick.core.rule import rule
from gunslick.jit.compiler import compiled, pack
from gunslick.showdown.bots.choose import RANDOM, choose
from gunslick.showdown.bots.playout import Scratch, new_scratch, play_one
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Ending, Phase, State
from gunslick.showdown.rules.town import Town
from gunslick.showdown.rules.turns import play
from gunslick.showdown.scenario.places import middle_of


@rule
def play_by_plans(town: Town, state: State, plans: Plans, scratch: Scratch, dice: Dice) -> None:
    begin(town, state)
    known, move = scratch.known, scratch.move
    while state.phase != Phase.OVER:
        if state.phase > Phase.RIDE:
            play_one(town, state, (RANDOM,), scratch, dice, None)  # chance needs no bot
            continue
        learn(town, state, state.side, known)
        choose(town, scratch.scout, known, plans.sides[state.side].bot, dice, move)
        overrule(town, scratch.scout, known, plans.sides[state.side], move)
        if not allowed(town, state, move):
            raise ValueError("A strategy made an illegal move")
        play(town, state, move, None)


play_game = compiled(play_by_plans)


def strategies(game: Showdown) -> dict[str, Plan]:
    bridge = middle_of(game.town.ground, game.scenario.cast.zones.find("bridge"))
    return {
        "random": Plan(bot=RANDOM),
        "camp on the bridge": Plan(camp=bridge),
        "camp on the gold": Plan(camp=game.town.gold),
        "camp on the exit": Plan(camp=game.town.way_out),
        "shoot the She'ff first": Plan(law_first=True),
    }


def report(game: Showdown, chosen: Mapping[str, Plan], games: int) -> None:
    """Deputies throughout; then each strategy for each gang, for both, and for the law."""
    town, state = pack(game.town), pack(game.start(None))
    scratch, dice = pack(new_scratch(game.town, game.scenario.roads)), pack(seeded(1))
    gangs, law = game.seats[:-1], game.seats[-1:]
    line_ups = {"deputies": [Plan() for _ in game.seats]}
    for name, plan in chosen.items():
        for seats in (*zip(gangs), gangs, *(() if plan.law_first else (law,))):
            sides = [plan if seat in seats else Plan() for seat in game.seats]
            line_ups[f"{name}: {', '.join(seats)}"] = sides
    for name, sides in line_ups.items():
        plans, wins, sundowns = pack(Plans(sides)), Counter[int](), 0
        for _ in range(games):
            play_game(town, state, plans, scratch, dice)
            wins[int(state["winner"])] += 1
            sundowns += int(state["ending"] == Ending.SUNDOWN)
        counts = (*(wins[side] for side in range(len(game.seats))), sundowns)
        print(f"{name:40}", *(f"{100 * count / games:8.1f}" for count in counts))


def main(games: int = 10_000) -> None:
    game = Showdown({})
    print(f"{f'per cent of {games:,} games':40}", *(f"{c:>8}" for c in (*game.seats, "sundown")))
    report(game, strategies(game), games)
    print("Without the posse:")
    options = game.options()
    options["scenario"]["rules"]["posse"] = 0
    report(Showdown(options), {"shoot the She'ff first": Plan(law_first=True)}, games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
