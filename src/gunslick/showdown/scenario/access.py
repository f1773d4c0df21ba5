"""Whether the gold can be fetched and carried out. A game can be set up even if it cannot."""

from collections.abc import Iterator

import shapely

from gunslick.core.checking import KeyPath
from gunslick.core.wording import counted, within
from gunslick.showdown.inches import to_inches, to_point, to_spot, to_tenths, write_length
from gunslick.showdown.rules.geometry import Point, xy
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.scenario.draft import Draft, Problem, men_of
from gunslick.showdown.scenario.enclosures import Enclosures
from gunslick.showdown.scenario.layout import Layout
from gunslick.showdown.scenario.naming import called
from gunslick.showdown.scenario.people import Man, Side
from gunslick.showdown.scenario.places import middle_of, polygon_of
from gunslick.showdown.scenario.problems import GOLD_AT

NO_WAY = "Walls, fences or banks"


class Access:
    """`problems` leave a gang no way to win. `warnings` may be just what the author meant."""

    def __init__(self, draft: Draft, layout: Layout) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        if not (draft.gold.at and draft.on_table(draft.gold.at)):
            return
        self._draft, self._layout, self._gold = draft, layout, to_point(draft.gold.at)
        self._enclosures = Enclosures(layout.ground)
        self._by_the_gold = self._enclosures.at(self._gold)
        self._hiders_get_there = self._can_hide_near_the_gold()
        self._fetch()
        if (way_out := layout.zone(draft.gold.exit)) != NONE:
            self.problems += self._carry(way_out)

    def _can_hide_near_the_gold(self) -> bool:
        ground = self._layout.ground
        if not any(man.hides for _, man in self._draft.men):
            return True
        houses = [
            polygon_of(ground, number)
            for number, zone in enumerate(ground.zones)
            if zone.conceals and not inside(ground, number, self._gold)
        ]
        # Having no house at all is a problem of its own.
        return not houses or self._enclosures.overlap(self._by_the_gold, shapely.union_all(houses))

    def _is_cut_off(self, man: Man) -> bool:
        if man.spot and self._draft.on_table(man.spot):
            return not self._enclosures.at(to_point(man.spot)) & self._by_the_gold
        return bool(man.hides) and not self._hiders_get_there

    def _all_cut_off(self, side: Side) -> bool:
        return bool(side.men) and all(map(self._is_cut_off, side.men))

    def _fetch(self) -> None:
        gangs = self._draft.gangs
        if gangs and all(map(self._all_cut_off, gangs)):
            text = f"The gold cannot be reached: {NO_WAY.lower()} keep every gang from it"
            self.problems.append(Problem(text, GOLD_AT, to_spot(self._gold)))
            return
        for path, side in self._draft.sides:
            men = men_of(path, side)
            if path[0] == "gangs" and self._all_cut_off(side):
                cause = "This gang is walled in: none of its men can reach the gold"
                at = next((man.spot for _, man in men if man.spot), None)
                self.problems.append(Problem(f"{called(side, path)}: {cause}", path, at))
            else:
                self.warnings += (_stranded(p, man) for p, man in men if self._is_cut_off(man))

    def _carry(self, way_out: int) -> Iterator[Problem]:
        ground, name = self._layout.ground, within(self._layout.areas[way_out].name)
        zone, place = polygon_of(ground, way_out), ("gold", "exit")
        at = to_spot(middle_of(ground, way_out))
        if not self._enclosures.overlap(self._by_the_gold, zone):
            cause = f"The gold cannot be carried out: {NO_WAY.lower()} cut it off from {name}"
            yield Problem(cause, place, at)
        elif cause := _too_far(self._draft, self._gold, zone):
            yield Problem(cause, place, at)


def _stranded(path: KeyPath, man: Man) -> Problem:
    where = "" if man.spot else ", wherever he hides"
    text = f"{called(man, path)}: {NO_WAY} keep him from the gold{where}"
    return Problem(text, (*path, "at" if man.spot else "hides"), man.spot)


def _too_far(draft: Draft, gold: Point, way_out: shapely.Geometry) -> str:
    """Even if every card of every gang went to carrying it, as the crow flies."""
    rules, cards = draft.rules, [man.cards for path, man in draft.men if path[0] == "gangs"]
    if not rules or not cards or not all(cards):
        return ""
    # A man may stand an arm's length ahead of the sack, and a horse as far again.
    a_bound = sum(cards) * (to_tenths(rules.drag) + 2 * to_tenths(rules.reach))
    if draft.horses or any(man.mounted for _, man in draft.men):
        a_bound += rules.horse_cards * to_tenths(rules.ride)
    way = int(shapely.distance(way_out, shapely.Point(xy(gold))))
    if way <= rules.bounds * a_bound:
        return ""
    return (
        f"The gold cannot be carried out before sundown: the exit is {write_length(way)} off, and "
        f"in {counted(rules.bounds, 'bound')} it goes {to_inches(rules.bounds * a_bound)} at most"
    )
