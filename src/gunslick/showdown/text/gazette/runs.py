"""Sorts the small deeds between two key moments into runs, each worth a sentence or two."""

from itertools import groupby

from gunslick.showdown.text.gazette.deeds import Caution, Deed, Feat, Volley, Yell

MOST_HAULS = 2  # told one by one
MISSES_WORTH_TELLING = 3  # volleys; and as many more again each time that some are told


class Sorter:
    def __init__(self) -> None:
        self._told: set[str] = set()
        self._fewest_misses = MISSES_WORTH_TELLING

    def runs(self, deeds: list[Deed]) -> list[list[Deed]]:
        """Hits, hauls and feats keep their order. All else of a kind is told where it first is."""
        gathered: dict[str, list[Deed]] = {}
        order: list[tuple[str, list[Deed]]] = []
        for deed in deeds:
            kind = _kind(deed)
            if kind in gathered:
                gathered[kind].append(deed)
            else:
                order.append((kind, [deed]))
                if kind not in ("hit", "haul") and not isinstance(deed, Feat):
                    gathered[kind] = order[-1][1]
        order = [(kind, run) for kind, run in order if self._is_news(kind, run)]
        if sum(kind == "haul" for kind, _ in order) > MOST_HAULS:
            order.sort(key=lambda pair: (pair[0] == "hit", pair[0] == "haul"))
        return [
            [deed for _, run in alike for deed in run]
            for _, alike in groupby(order, lambda pair: pair[0])
        ]

    def _is_news(self, kind: str, run: list[Deed]) -> bool:
        """An ordinance is explained once, and so is the habit of telling tales."""
        if isinstance(run[0], Caution | Yell):
            told = kind in self._told
            self._told.add(kind)
            return not told
        if kind == "miss":
            if len(run) < self._fewest_misses:
                return False
            self._fewest_misses += MISSES_WORTH_TELLING
        return True


def _kind(deed: Deed) -> str:
    if isinstance(deed, Volley):
        return "miss" if deed.result == "miss" else "hit"
    if isinstance(deed, Feat):
        return deed.what
    if isinstance(deed, Caution):
        return f"against {deed.ordinance.name}"
    if isinstance(deed, Yell):
        return "yell" if deed.heard else "vain yell"
    return type(deed).__name__.lower()
