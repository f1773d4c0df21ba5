"""How many decisions deputies make in each shipped scene, beside the front page's estimate."""

from gunslick.core.dice import Dice, reseed
from gunslick.core.rule import rule
from gunslick.jit.compiler import compiled, pack
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.playout import Scratch, new_scratch, play_one
from gunslick.showdown.campaign import reading as campaigns
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Phase, State, blank_state, side_is_asked
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario import length, reading
from gunslick.showdown.scenario.prepared import Scenario

GAMES = 500


@rule
def count_decisions(town: Town, state: State, scratch: Scratch, dice: Dice, games: int) -> int:
    decisions = 0
    for game in range(games):
        reseed(dice, 1, game)
        begin(town, state)
        while state.phase != Phase.OVER:
            decisions += side_is_asked(state)
            play_one(town, state, (DEPUTY, DEPUTY, DEPUTY, DEPUTY, DEPUTY), scratch, dice, None)
    return decisions


count = compiled(count_decisions)


def measured(scenario: Scenario) -> float:
    town = scenario.town
    tools = pack(new_scratch(town, scenario.roads)), pack(Dice())
    return count(pack(town), pack(blank_state(town)), *tools, GAMES) / GAMES


def shipped() -> list[Scenario]:
    chained = (campaigns.find(name).scenes.values() for name in campaigns.shipped_names())
    return [*map(reading.shipped, reading.shipped_names()), *(s for each in chained for s in each)]


def main() -> None:
    print(f"{'':28}measured  estimate  minutes")
    for scenario in shipped():
        figures = measured(scenario), length.decisions(scenario), length.minutes(scenario)
        print(f"{scenario.document.name:26}", *(f"{figure:9.0f}" for figure in figures))


if __name__ == "__main__":
    main()
