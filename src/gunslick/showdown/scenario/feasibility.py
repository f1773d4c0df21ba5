"""Goals that can never be met, and sides that cannot score. A game can be set up even so."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

import shapely

from gunslick.core.wording import listed, opening, within
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.goals import SidesGoal, for_each_side
from gunslick.showdown.scenario.harm import Harm
from gunslick.showdown.scenario.naming import called, numbered
from gunslick.showdown.scenario.references import parties_of
from gunslick.showdown.scenario.whereabouts import NO_WAY, Place, Whereabouts, mark


class Bar(NamedTuple):
    """What stands in the way of one piece, one man or one zone."""

    cause: str
    key: str  # of the goal
    place: Place
    total: bool = True  # or else another side might do the deed


class Feasibility:
    """A goal that only falls short of some of its points gets a warning."""

    def __init__(self, draft: Draft, where: Whereabouts) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._draft, self._where, self._parties = draft, where, parties_of(draft)
        self._harm, self._loot = Harm(draft, where), [piece for _, piece in draft.loot]
        # Forty goals for five sides ask the same things many times.
        self._bring, self._escape = cache(self._bar_to_bringing), cache(self._bar_to_escaping)
        goals = list(for_each_side([goal for _, goal in draft.goals], self._parties, self._loot))
        open_to = {goal.side for goal in goals if self._judge(goal) and self._pays(goal)}
        if draft.goals and "gold" not in draft.stakes:
            self.problems += self._unable_to_score(goals, open_to)

    def _judge(self, goal: SidesGoal) -> bool:
        """Notes what bars it, and says whether any of it can be done."""
        draft, written = self._draft, goal.written
        subjects = list(self._bars(goal)) if draft.has_every_man else []
        barred = [(name, key, bar) for name, key, bar in subjects if bar]
        hopeless = bool(subjects) and sum(bar.total for *_, bar in barred) == len(subjects)
        named = [*(written.what or ()), *(written.who or ())]
        alone = len(self._parties.sides_called(written.sides)) == 1
        found: dict[tuple[str, bool], list[tuple[str, Bar]]] = {}
        for name, key, bar in barred:
            grave = bar.total and (hopeless or written.wins or (alone and key in named))
            found.setdefault((bar.cause, grave), []).append((name, bar))
        path, (side_path, side) = draft.goals[goal.place][0], draft.sides[goal.side]
        for (cause, grave), alike in found.items():
            names, bar = listed(within(name) for name, _ in alike), alike[0][1]
            deed = {
                "bring": f"bring {names} to {self._where.name_of(written.zone) or 'its zone'}",
                "escape": f"get {names} away",
            }.get(written.kind, f"{written.kind} {names}")
            doer = opening(called(side, side_path))
            text = f"{numbered(path).capitalize()}: {doer} can never {deed}: {cause}"
            problem = Problem(text, (*path, bar.key), mark(bar.place))
            (self.problems if grave else self.warnings).append(problem)
        return not hopeless

    def _bars(self, goal: SidesGoal) -> Iterator[tuple[str, str, Bar | None]]:
        """The name and the id of each thing that it is about."""
        draft, side, kind, zone = self._draft, goal.side, goal.written.kind, goal.written.zone
        unsure = draft.unread(goal.written, "what", "who")
        if kind == "hold" or (unsure and kind == "bring"):
            name = self._where.name_of(zone) if kind == "hold" else "any loot"
            yield name, "", self._bar_to_entering(self._men_of(side), zone)
        elif kind == "bring":
            for path, piece in (draft.loot[number] for number in goal.loot):
                yield called(piece, path), piece.key, self._bring(side, int(path[1]), zone)
        elif kind in ("escape", "defeat") and not unsure:
            for number in goal.men:
                path, man = draft.men[number]
                bar = (
                    self._escape(number, zone)
                    if kind == "escape"
                    else self._bar_to_defeating(side, number)
                )
                yield called(man, path), man.key, bar

    def _men_of(self, side: int) -> list[int]:
        return [man for man in self._where.in_play if self._where.seats[man] == side]

    def _bar_to_entering(self, men: list[int], key: str | None) -> Bar | None:
        where, zone, name = self._where, self._where.zone(key), self._where.name_of(key)
        near = [man for man in men if where.joined(where.starts[man], zone)]
        if not men:
            return Bar("all its men are captives", "side", zone)
        if not near:
            return Bar(f"{NO_WAY} bar the way to {name}", "zone", zone)
        far = where.too_far(near, zone)
        return Bar(f"the nearest man is {far}", "zone", zone) if far else None

    def _bar_to_bringing(self, side: int, number: int, key: str | None) -> Bar | None:
        where, piece, men = self._where, self._loot[number], self._men_of(side)
        start, zone, rider = where.of_loot(piece), where.zone(key), where.rider_with(piece)
        # A rival may ride in with it by the very road on which it is to leave.
        at_hand = rider is None or where.seats[rider] == side
        if at_hand and start is not None and zone is not None and shapely.covers(zone, start):
            return Bar("the loot is there from the start", "zone", start)
        near = [man for man in men if where.joined(where.starts[man], start)]
        if men and not near:
            return Bar(f"{NO_WAY} keep its men from the loot", "what", start)
        if not where.joined(start, zone):
            return Bar(f"{NO_WAY} bar the way to {where.name_of(key)}", "zone", zone)
        anybody = sorted(where.in_play)  # rivals may carry it part of the way
        if far := where.too_far(anybody, start, where.reach):
            return Bar(f"the man nearest to the loot is {far}", "what", start)
        heavy = piece.heavy and not self._draft.unread(piece, "heavy")
        if far := where.too_far_to_carry(anybody, heavy, start, zone):
            return Bar(f"the loot is {far}", "zone", start)
        return self._bar_to_entering(near, key)

    def _bar_to_escaping(self, man: int, key: str | None) -> Bar | None:
        where = self._where
        if man not in where.in_play:
            return Bar("a captive must be freed first, and nobody can", "who", where.starts[man])
        if far := where.too_far([man], where.zone(key)):
            return Bar(f"{where.name_of(key)} is {far}", "zone", where.starts[man])
        return self._bar_to_entering([man], key)

    def _bar_to_defeating(self, side: int, man: int) -> Bar | None:
        where = self._where
        if not (cause := self._harm.why_not(side, man)):
            return None
        rivals = set(where.seats) - {where.seats[man]}
        total = all(self._harm.why_not(rival, man) for rival in rivals)
        cause += "" if total else ". It scores only if another side does the deed"
        return Bar(cause, "who", where.starts[man], total)

    def _pays(self, goal: SidesGoal) -> bool:
        written, values = goal.written, [self._loot[piece].value for piece in goal.loot]
        if written.wins or self._draft.unread(written, "wins", "what"):
            return True
        return bool(written.points) and (not values or any(values))

    def _unable_to_score(self, goals: list[SidesGoal], able: set[int]) -> Iterator[Problem]:
        draft, seats = self._draft, self._parties.seats
        if any(draft.unread(goal, "side") for _, goal in draft.goals) or not draft.has_every_side:
            return
        misspelt = {key for _, goal in draft.goals for key in goal.sides if key not in seats}
        meant = self._parties.sides_called(
            [near for key in misspelt for near in get_close_matches(key, seats)]
        )
        for seat, (path, side) in enumerate(draft.sides):
            if seat in able or seat in meant:
                continue
            its = [goal for goal in goals if goal.side == seat]
            cause = "give it a goal" if not its else "its goals are worth no points"
            if any(map(self._pays, its)):
                cause = "no goal that would bring it points can be met"
            at = next((man.spot for man in side.men if man.spot), None)
            text = f"{called(side, path)}: This side has no way to score: {cause}"
            yield Problem(text, ("goals",), at)
