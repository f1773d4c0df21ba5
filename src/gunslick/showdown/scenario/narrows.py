"""Ways that the rules allow but the routes do not find. This surveys the town, so it is slow."""

from collections.abc import Iterator
from functools import cache

from gunslick.core.wording import within
from gunslick.showdown.inches import to_spot, write_length, write_point
from gunslick.showdown.pathfinding.scout import NO_ROUTE, find_route, new_scout
from gunslick.showdown.pathfinding.survey import CLEARANCE
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, STOPS_MEN
from gunslick.showdown.rules.town import GoalKind, has_gold
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.prepared import Scenario

ADVICE = f"they need gaps of more than {write_length(2 * CLEARANCE)}"


def too_narrow(scenario: Scenario) -> Iterator[Problem]:
    """For a town that has no problem: bots would play it badly, and a study would mislead."""
    ways = _Ways(scenario)
    yield from _to_the_gold(ways) if has_gold(scenario.town) else _to_the_goals(ways)
    for (path, man), profile in zip(Draft(scenario.document).men, ways.town.profiles, strict=True):
        if profile.captive and not ways.lead(profile.side, (profile.spots or [profile.start])[0]):
            yield Problem(f"{man.name}: Bots find no way to free him; {ADVICE}", path, man.spot)


class _Ways:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.town = scenario, scenario.town
        self._scout, self.between = new_scout(scenario.roads), cache(self._between)

    def starts(self, side: int) -> list[Point]:
        men = [man for man in self.town.profiles if man.side == side and not man.captive]
        spots = [at for man in men for at in man.spots or [man.start] if at != NOWHERE]
        return spots + (self.town.hideouts if any(man.hides for man in men) else [])

    def lead(self, side: int, to: Point) -> bool:
        return any(self.between(at, to) for at in self.starts(side))

    def _between(self, start: Point, end: Point) -> bool:
        return find_route(self.town.ground, self._scout, start, end, STOPS_MEN) != NO_ROUTE


def _to_the_gold(ways: _Ways) -> Iterator[Problem]:
    town = ways.town
    for number, gang in enumerate(ways.scenario.document.gangs):
        if (starts := ways.starts(number)) and not ways.lead(number, town.gold):
            text = f"{gang.name}: Bots find no way to the gold; {ADVICE}"
            yield Problem(text, ("gangs", number), to_spot(starts[0]))
    if not ways.between(town.way_out, town.gold):
        goal = f"{write_point(town.way_out)}, the middle of the exit"
        text = f"Bots find no way from the gold to {goal}; {ADVICE}"
        yield Problem(text, ("gold", "exit"), to_spot(town.way_out))


def _to_the_goals(ways: _Ways) -> Iterator[Problem]:
    town, cast = ways.town, ways.scenario.cast
    for goal, written in zip(town.goals, cast.goals, strict=True):
        if goal.zone == NONE or any(cast.roster[man][0] != goal.side for man in written.men):
            continue
        zone = f"{write_point(goal.spot)}, the middle of {within(cast.zones.names[goal.zone])}"
        pieces = written.loot if goal.kind == GoalKind.BRING else []
        places = [(zone, goal.spot)]
        places += [(within(cast.loot.names[piece]), town.loot[piece].start) for piece in pieces]
        for name, at in places:
            if at != NOWHERE and not ways.lead(goal.side, at):
                side = within(cast.sides.names[goal.side])
                text = f"Goal {written.place + 1}: Bots find no way for {side} to {name}; {ADVICE}"
                yield Problem(text, ("goals", written.place), to_spot(at))
