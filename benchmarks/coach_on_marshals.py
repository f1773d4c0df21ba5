"""How often the coach faults a marshal's moves, beside how often it faults a deputy's."""

import random

import typer

import gunslick
from gunslick import catalog
from gunslick.coach.analysis import analyse


def main(scenario: str = "gunslick", games: int = 3, bots: str = "marshal,deputy") -> None:
    for bot in bots.split(","):
        decisions, losses, changes, variance = 0, [], 0.0, 0.0
        for seed in range(games):
            match, rng = gunslick.new("showdown", scenario=scenario), random.Random(seed)
            while match.to_act:
                match.roll(rng) if match.to_act == "chance" else match.play(
                    match.suggest(bot, seed)
                )
            played = catalog.open_record(match.record())
            report = analyse(catalog.coach_adapter(played.game), played, played.game.judge())
            for seat in report["seats"].values():
                decisions += seat["decisions"]
                losses += [f"{m['played']['move']}: {m['cost']}" for m in seat["mistakes"]]
                changes += seat["moves"]["change"]
                variance += seat["moves"]["error"] ** 2
        print(f"{bot}: {len(losses)} mistakes in {decisions} decisions: {', '.join(losses)}")
        print(f"  the moves gained {100 * changes:+.0f} ± {200 * variance**0.5:.0f} points in all")


if __name__ == "__main__":
    typer.run(main)
