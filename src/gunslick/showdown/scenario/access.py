"""Whether the gold can be fetched and carried out. A game can be set up even if it cannot."""

from collections.abc import Iterator

from gunslick.core.checking import KeyPath
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.naming import called
from gunslick.showdown.scenario.people import Man
from gunslick.showdown.scenario.problems import GOLD_AT
from gunslick.showdown.scenario.whereabouts import NO_WAY, Whereabouts, mark


class Access:
    """`problems` leave a gang no way to win. `warnings` may be just what the author meant."""

    def __init__(self, draft: Draft, where: Whereabouts) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._draft, self._where, self._gold = draft, where, where.spot(draft.gold.at)
        if self._gold is not None:
            self._fetch()
            self.problems += self._carry()

    def _fetch(self) -> None:
        draft, where = self._draft, self._where
        cut_off: list[list[tuple[KeyPath, Man]]] = [[] for _ in draft.sides]
        for man, seat, start in zip(draft.men, where.seats, where.starts, strict=True):
            if not where.joined(start, self._gold):
                cut_off[seat].append(man)
        walled_in = [0 < len(gang.men) == len(cut_off[n]) for n, gang in enumerate(draft.gangs)]
        if walled_in and all(walled_in):
            text = f"The gold cannot be reached: {NO_WAY} keep every gang from it"
            self.problems.append(Problem(text, GOLD_AT, mark(self._gold)))
            return
        for (path, side), men, all_of_it in zip(
            draft.sides, cut_off, [*walled_in, False], strict=False
        ):
            if all_of_it:
                cause = "This gang is walled in: none of its men can reach the gold"
                at = next((man.spot for _, man in men if man.spot), None)
                self.problems.append(Problem(f"{called(side, path)}: {cause}", path, at))
            else:
                self.warnings += (_stranded(*man) for man in men)

    def _carry(self) -> Iterator[Problem]:
        where, key = self._where, self._draft.gold.exit
        zone, place = where.zone(key), ("gold", "exit")
        gunmen = [man for man, seat in enumerate(where.seats) if seat < len(self._draft.gangs)]
        if not where.joined(self._gold, zone):
            cause = f"The gold cannot be carried out: {NO_WAY} cut it off from {where.name_of(key)}"
            yield Problem(cause, place, mark(zone))
        elif far := where.too_far_to_carry(gunmen, True, self._gold, zone):
            cause = f"The gold cannot be carried out before sundown: the exit is {far}"
            yield Problem(cause, place, mark(zone))


def _stranded(path: KeyPath, man: Man) -> Problem:
    where = ", wherever he hides" if man.hides else ""
    text = f"{called(man, path)}: {NO_WAY.capitalize()} keep him from the gold{where}"
    return Problem(text, (*path, "hides" if man.hides else "at"), man.spot)
