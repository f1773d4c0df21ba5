"""From the goals as they are written to one for each side, with every name looked up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunslick.showdown.scenario.people import Side
from gunslick.showdown.scenario.stakes import Goal, Gold, Loot

THE_GOLD = "gold"  # the id of the piece that `[gold]` stands for


class Parties:
    """The sides in seat order, of which so many are gangs, and their men by the rules' numbers."""

    def __init__(self, sides: Sequence[Side], gangs: int) -> None:
        self.men = [(seat, man) for seat, side in enumerate(sides) for man in side.men]
        groups = {"gangs": list(range(gangs)), "law": list(range(gangs, len(sides)))}
        self.seats = {key: seats for key, seats in groups.items() if seats}
        self.seats |= {side.key: [seat] for seat, side in enumerate(sides)}

    def sides_called(self, keys: Sequence[str]) -> list[int]:
        return sorted({seat for key in keys for seat in self.seats.get(key, ())})

    def men_called(self, keys: Sequence[str]) -> list[int]:
        """Where a man and a side share an id, it is the man who is meant."""
        ids = {man.key for _, man in self.men}
        seats = self.sides_called([key for key in keys if key not in ids])
        return [n for n, (seat, man) in enumerate(self.men) if man.key in keys or seat in seats]


class SidesGoal(NamedTuple):
    place: int  # among those written
    written: Goal
    side: int
    loot: list[int]
    men: list[int]


def for_each_side(
    goals: Sequence[Goal], parties: Parties, loot: Sequence[Loot]
) -> Iterator[SidesGoal]:
    """Names of nothing are passed over."""
    for place, goal in enumerate(goals):
        named = goal.what or [piece.key for piece in loot if goal.kind == "bring"]
        pieces = [number for number, piece in enumerate(loot) if piece.key in named]
        for side in parties.sides_called(goal.sides):
            yield SidesGoal(place, goal, side, pieces, _men(goal, side, parties))


def _men(goal: Goal, side: int, parties: Parties) -> list[int]:
    """No side scores for the defeat of its own men, so 'gangs' can be set on 'gangs'."""
    ours = [number for number, (seat, _) in enumerate(parties.men) if seat == side]
    if goal.kind == "defeat":
        named = parties.men_called(goal.who) if goal.who else range(len(parties.men))
        return [man for man in named if man not in ours]
    if goal.who:
        return parties.men_called(goal.who)
    return ours if goal.kind == "escape" else []


def loot_of(gold: Gold) -> list[Loot]:
    return [Loot.model_construct(name="The sack", id=THE_GOLD, at=gold.at)]


def goals_of(gold: Gold, gangs: Sequence[Side], law: Side | None) -> list[Goal]:
    """What `[gold]` is shorthand for."""
    side = [gang.key for gang in gangs]
    bring = Goal.model_construct(side=side, kind="bring", zone=gold.exit, wins=True)
    if not law:
        return [bring]
    return [bring, Goal.model_construct(side=law.key, kind="keep", what=[THE_GOLD])]
