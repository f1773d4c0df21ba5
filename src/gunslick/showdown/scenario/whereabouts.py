"""Where a draft's men and loot may start, and how far they could get if all went their way.

What cannot be read is None, which is near to everything: so one fault raises no false alarm.
"""

import math
from collections.abc import Iterator
from functools import cache, cached_property

import shapely
from shapely import Geometry

from gunslick.core.wording import counted, within
from gunslick.showdown.inches import to_inches, to_point, to_spot, to_tenths, write_length
from gunslick.showdown.rules.geometry import point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, inside
from gunslick.showdown.scenario.cast import horse_of
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.enclosures import Enclosures
from gunslick.showdown.scenario.layout import Layout
from gunslick.showdown.scenario.naming import called
from gunslick.showdown.scenario.people import Man
from gunslick.showdown.scenario.places import polygon_of
from gunslick.showdown.scenario.stakes import Loot

Place = Geometry | None
NO_WAY = "walls, fences or banks"


class Whereabouts:
    """Men are known by the rules' numbers, and distances are in tenths."""

    def __init__(self, draft: Draft, layout: Layout | None) -> None:
        self._draft, self._layout = draft, layout
        self.men = [man for _, man in draft.men]
        self.seats = [seat for seat, (_, side) in enumerate(draft.sides) for _ in side.men]
        self.reach = to_tenths(draft.rules.reach) if draft.rules else 0
        self.zone, self._cut, self._parts = cache(self._zone), cache(self._by), cache(self._of)
        self.starts = [self._start(man) for man in self.men]
        self.in_play = self._free_or_freed()

    def spot(self, at: list[float] | None) -> Place:
        return shapely.Point(xy(to_point(at))) if at and self._draft.on_table(at) else None

    def name_of(self, zone: str | None) -> str:
        return next((within(area.name) for _, area in self._draft.areas if area.key == zone), "")

    def rider_with(self, piece: Loot) -> int | None:
        horses = [horse_of(man.key) if man.mounted is True else man.horse for man in self.men]
        return horses.index(piece.on) if piece.on and piece.on in horses else None

    def of_loot(self, piece: Loot) -> Place:
        if (rider := self.rider_with(piece)) is not None:
            return self.starts[rider]
        return self._stall(piece.on) if piece.on else self.spot(piece.at)

    def joined(self, one: Place, other: Place, barriers: int = STOPS_MEN) -> bool:
        if one is None or other is None or not self._layout:
            return True
        ours, theirs = self._parts(one, barriers), self._parts(other, barriers)
        return not (ours and theirs) or bool(ours & theirs)

    def too_far(self, men: list[int], to: Place, short: int = 0) -> str:
        """Why none of them gets to within `short` of there by sundown, if none does."""
        ways = [(gap(self.starts[man], to), self._range(self.men[man])) for man in men]
        if not ways or any(way - short <= most for way, most in ways):
            return ""
        return self._falls_short(*min(ways, key=lambda each: each[0] - each[1]), "he")

    def too_far_to_carry(self, men: list[int], heavy: bool, start: Place, to: Place) -> str:
        """Even if every card of theirs went to carrying it, as the crow flies."""
        rules, cards = self._draft.rules, [self.men[man].cards for man in men]
        if not (rules and cards and all(cards) and self._draft.has_every_man):
            return ""
        # A man may stand an arm's length ahead of it, and a horse as far again.
        a_card = to_tenths(rules.drag if heavy else max(rules.walk, rules.drag)) + 2 * self.reach
        way, most = gap(start, to), rules.bounds * (sum(cards) * a_card + self._ridden_a_bound)
        return "" if way <= most else self._falls_short(way, most, "it")

    def stranded_captives(self) -> Iterator[Problem]:
        for number, (path, man) in enumerate(self._draft.men):
            if number not in self.in_play:
                cause = f"Nobody can free him: {self._unfreed(number, self.in_play)}"
                yield Problem(f"{called(man, path)}: {cause}", (*path, "captive"), man.spot)

    def _free_or_freed(self) -> set[int]:
        free = {number for number, man in enumerate(self.men) if not man.captive}
        everyone = set(range(len(self.men)))
        while freed := {man for man in everyone - free if not self._unfreed(man, free)}:
            free |= freed
        return free

    def _unfreed(self, captive: int, free: set[int]) -> str:
        cell = self.starts[captive]
        friends = [man for man in free if self.seats[man] == self.seats[captive]]
        if not friends:
            return "that takes a man of his own side who is not a captive"
        if not (near := [man for man in friends if self.joined(self.starts[man], cell)]):
            return f"{NO_WAY} keep every friend from him. A cell needs a door"
        cause = self.too_far(near, cell, self.reach)
        return cause and f"his nearest friend is {cause}"

    def _falls_short(self, way: int, most: float, mover: str) -> str:
        bounds = counted(self._draft.rules.bounds if self._draft.rules else 0, "bound")
        return (
            f"{write_length(way)} off, and in {bounds} {mover} goes {to_inches(int(most))} at most"
        )

    def _range(self, man: Man) -> float:
        rules = self._draft.rules
        if not (rules and man.cards) or man.arrives > rules.bounds:
            return math.inf
        a_card = to_tenths(max(rules.walk, rules.drag, rules.reach))  # to mount is to move
        return (rules.bounds - man.arrives + 1) * (man.cards * a_card + self._ridden_a_bound)

    @cached_property
    def _ridden_a_bound(self) -> float:
        draft, horses = self._draft, [horse for _, horse in self._draft.horses]
        unread = any(draft.unread(thing, "pace", "mounted") for thing in [*horses, *self.men])
        if unread or not (draft.rules and draft.has_every_horse):
            return math.inf
        paces = [horse.pace or draft.rules.ride for horse in horses]
        paces += [draft.rules.ride for man in self.men if man.mounted is True]
        return draft.rules.horse_cards * to_tenths(max(paces, default=0))

    def _start(self, man: Man) -> Place:
        if man.zone:
            return self.zone(man.zone)
        if man.horse:
            return self._stall(man.horse)
        return self._hideouts if man.hides and not man.spot else self.spot(man.spot)

    def _stall(self, key: str) -> Place:
        return self.spot(next((h.at for _, h in self._draft.horses if h.key == key), None))

    @cached_property
    def _hideouts(self) -> Place:
        if not (self._layout and self._draft.has_every_area):
            return None
        ground, prizes = self._layout.ground, [to_point(at) for at in self._draft.prizes]
        houses = [
            polygon_of(ground, number)
            for number, zone in enumerate(ground.zones)
            if zone.conceals and not any(inside(ground, number, at) for at in prizes)
        ]
        return shapely.union_all(houses) if houses else None  # which is a problem of its own

    def _zone(self, key: str | None) -> Place:
        number = self._layout.zone(key) if self._layout else NONE
        return polygon_of(self._layout.ground, number) if self._layout and number != NONE else None

    def _by(self, barriers: int) -> Enclosures | None:
        return self._layout and Enclosures(self._layout.ground, barriers)

    def _of(self, place: Geometry, barriers: int) -> set[int]:
        enclosures = self._cut(barriers)
        return enclosures.of(place) if enclosures else set()


def gap(one: Place, other: Place) -> int:
    return 0 if one is None or other is None else int(shapely.distance(one, other))


def mark(place: Place) -> list[float] | None:
    """A spot to show for it on the map."""
    if place is None:
        return None
    spot = shapely.point_on_surface(place)
    return to_spot(point(round(spot.x), round(spot.y)))
