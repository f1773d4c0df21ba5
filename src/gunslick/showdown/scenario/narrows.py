"""Ways that the rules allow but the routes do not find. This surveys the town, so it is slow."""

from collections.abc import Iterator

from gunslick.showdown.inches import to_spot, write_length, write_point
from gunslick.showdown.pathfinding.scout import NO_ROUTE, find_route, new_scout
from gunslick.showdown.pathfinding.survey import CLEARANCE
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import STOPS_MEN
from gunslick.showdown.scenario.draft import Problem
from gunslick.showdown.scenario.prepared import Scenario

ADVICE = f"they need gaps of more than {write_length(2 * CLEARANCE)}"


def too_narrow(scenario: Scenario) -> Iterator[Problem]:
    """For a town that has no problem: bots would play it badly, and a study would mislead."""
    town, scout = scenario.town, new_scout(scenario.roads)

    def leads_to_the_gold(at: Point) -> bool:
        return find_route(town.ground, scout, at, town.gold, STOPS_MEN) != NO_ROUTE

    for number, gang in enumerate(scenario.document.gangs):
        starts = [man.start for man in town.profiles if man.side == number]
        spots = [at for at in starts if at != NOWHERE] + (
            town.hideouts if NOWHERE in starts else []
        )
        if not any(map(leads_to_the_gold, spots)):
            text = f"{gang.name}: Bots find no way to the gold; {ADVICE}"
            yield Problem(text, ("gangs", number), to_spot(spots[0]))
    if not leads_to_the_gold(town.way_out):
        goal = f"{write_point(town.way_out)}, the middle of the exit"
        text = f"Bots find no way from the gold to {goal}; {ADVICE}"
        yield Problem(text, ("gold", "exit"), to_spot(town.way_out))
