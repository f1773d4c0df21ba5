"""The smallest change of cards that evens the sides out, found one card at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gunslick.core.checking import KeyPath
from gunslick.core.wording import counted, listed
from gunslick.showdown.bots.marshal.mix import Mix
from gunslick.showdown.bots.marshal.playouts import Playouts
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.scenario.values import MOST_CARDS
from gunslick.showdown.workshop.fairness.balance import GRADES
from gunslick.showdown.workshop.fairness.bench import afforded, won

Cards: TypeAlias = tuple[int, ...]  # of each man

MOST_CHANGED = 8
MEN_TRIED = 4  # of the best side and of the worst, at each step
A_GLANCE, A_CLOSE_LOOK = 1_200, 5_000  # games
EVEN = GRADES["fair"]


class Change(NamedTuple):
    path: KeyPath
    name: str
    before: int
    after: int


class Evening(NamedTuple):
    changes: list[Change]
    ratio: float  # of the best side's wins to the worst's, in games that did not pick it

    @property
    def text(self) -> str:
        deal = listed(f"{c.name} {counted(c.after, 'card')} (now {c.before})" for c in self.changes)
        left = f"The best side then has {10 * self.ratio:.0f} wins for every 10 of the worst's."
        if round(10 * self.ratio) == 10:
            left = "The sides then win about as often as each other."
        if self.ratio <= EVEN:
            return f"the smallest change found that evens it is to give {deal}. {left}"
        return f"no change of up to {MOST_CHANGED} cards evens it. The nearest gives {deal}. {left}"


def even_out(playouts: Playouts, mix: Mix, sides: Sequence[int]) -> Evening | None:
    """None if no change helps. Every side goes on playing by `mix`."""
    scenario = playouts.scenario

    def wins(cards: Cards, games: int, seed: int) -> list[float]:
        dealt = won(Playouts(_dealt(scenario, cards)), mix, afforded(playouts, games), seed)
        return [float(dealt[side].sum()) + 0.5 for side in sides]

    first = cards = best = tuple(man.cards for _, man in scenario.cast.roster)
    standing = wins(cards, A_CLOSE_LOOK, 0)
    least = _ratio(standing)
    for step in range(1, MOST_CHANGED + 1):
        worst, top = (sides[standing.index(pick(standing))] for pick in (min, max))
        tried = [
            *_steps(scenario, first, cards, worst, 1),
            *_steps(scenario, first, cards, top, -1),
        ]
        if least <= EVEN or not tried:
            break
        cards = min(tried, key=lambda each: _ratio(wins(each, A_GLANCE, step)))
        standing = wins(cards, A_CLOSE_LOOK, MOST_CHANGED + step)
        if _ratio(standing) < least:
            best, least = cards, _ratio(standing)
    return Evening([*_changes(scenario, best)], least) if best != first else None


def _ratio(wins: Sequence[float]) -> float:
    return max(wins) / min(wins)


def _steps(scenario: Scenario, first: Cards, cards: Cards, side: int, step: int) -> list[Cards]:
    """One card more or fewer for a man of the side, but never one that is taken back."""
    men = [
        man
        for man, (its_side, _) in enumerate(scenario.cast.roster)
        if its_side == side and 1 <= cards[man] + step <= MOST_CARDS
        if (cards[man] - first[man]) * step >= 0
    ]
    men.sort(key=lambda man: -cards[man])
    return [(*cards[:man], cards[man] + step, *cards[man + 1 :]) for man in men[:MEN_TRIED]]


def _dealt(scenario: Scenario, cards: Cards) -> Scenario:
    document = scenario.document.model_dump(exclude={"picture"}, warnings=False)
    sides = [*document["gangs"], *([document["law"]] if scenario.document.law else [])]
    for man, count in zip((man for side in sides for man in side["men"]), cards, strict=True):
        man["cards"] = count
    return Scenario(type(scenario.document).model_validate(document), scenario.roads)


def _changes(scenario: Scenario, cards: Cards) -> Iterator[Change]:
    document, counts = scenario.document, iter(cards)
    for number, side in enumerate(document.sides):
        where: KeyPath = ("gangs", number) if number < len(document.gangs) else ("law",)
        for place, man in enumerate(side.men):
            if (count := next(counts)) != man.cards:
                yield Change((*where, "men", place, "cards"), man.name, man.cards, count)
