"""The name of each number of an observation: `showdown_v0`'s, then the facts that v1 adds."""

from collections.abc import Iterator
from typing import TypeAlias

from gunslick.showdown.adapters.encoding.facts import Fact, Kind
from gunslick.showdown.adapters.encoding.observation import OF_A_HORSE, OF_A_MAN, OF_THE_GAME
from gunslick.showdown.rules.goals import subjects, worth
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import Status
from gunslick.showdown.rules.town import GoalKind, Town, are_rivals, is_gun
from gunslick.showdown.scenario.prepared import Scenario

Facts: TypeAlias = Iterator[tuple[str, Fact]]

STATUSES = Status.AWAITED, Status.CAPTIVE, Status.ARRESTED, Status.BROKEN, Status.LEFT


def first_names(scenario: Scenario) -> Iterator[str]:
    """In the order in which `describe` writes them."""
    town, cast = scenario.town, scenario.cast
    yield from (*OF_THE_GAME, "sack.x", "sack.y", "exit.x", "exit.y")
    yield from (f"sides.{side}.{fact}" for side in cast.sides.ids for fact in ("ours", "turn"))
    yield from (f"men.{man}.{fact}" for man in cast.men.ids for fact in OF_A_MAN)
    yield from (f"horses.{horse}.{fact}" for horse in cast.horses.ids for fact in OF_A_HORSE)
    for gang, deck in zip(cast.decks.ids, town.decks, strict=True):
        yield f"decks.{gang}.turn"
        cards = zip(cast.cards.ids, deck.cards, strict=True)
        yield from (f"decks.{gang}.cards.{card}" for card, count in cards if count)
    zones = zip(cast.zones.ids, town.ground.zones, strict=True)
    yield from (f"searched.{house}" for house, zone in zones if zone.conceals)


def facts_of(scenario: Scenario) -> Facts:
    town, cast = scenario.town, scenario.cast
    most = max(1, *(_all_points(town, side) for side in range(town.sides)))
    for side, key in enumerate(cast.sides.ids):
        yield f"sides.{key}.points", Fact(Kind.POINTS, side, most)
    for goal, stated in enumerate(cast.goals):
        yield from _under(f"goals.{cast.sides.ids[stated.side]}.{stated.place}", _goal(town, goal))
    for man, key in enumerate(cast.men.ids):
        yield from _under(f"men.{key}", _man(scenario, man))
    for horse, key in enumerate(cast.horses.ids):
        yield f"horses.{key}.seen", Fact(Kind.HORSE_SEEN, horse)
    for piece, key in enumerate(cast.loot.ids):
        yield from _under(f"loot.{key}", _piece(scenario, piece))


def _under(name: str, facts: Facts) -> Facts:
    return ((f"{name}.{part}", fact) for part, fact in facts)


def _all_points(town: Town, side: int) -> int:
    """As if it met each of its goals in full."""
    total = 0
    for goal in (goal for goal in town.goals if goal.side == side):
        counted = [n for n in range(subjects(goal).bit_length()) if subjects(goal) >> n & 1]
        times = [NONE] * town.bounds if goal.kind == GoalKind.HOLD else counted
        total += sum(worth(town, goal, subject) for subject in times)
    return total


def _goal(town: Town, number: int) -> Facts:
    goal = town.goals[number]
    if goal.kind == GoalKind.HOLD:
        yield "held", Fact(Kind.HELD, number)
    else:
        yield "met", Fact(Kind.MET, number, max(1, subjects(goal).bit_count()))
    if goal.zone != NONE:
        yield from (("x", Fact(Kind.GOAL_AT, number, 0)), ("y", Fact(Kind.GOAL_AT, number, 1)))


def _man(scenario: Scenario, man: int) -> Facts:
    town, profile = scenario.town, scenario.town.profiles[man]
    yield from ((status.name.lower(), Fact(Kind.STATUS, man, status)) for status in STATUSES)
    for slot, weapon in enumerate(profile.weapons if profile.weapon_count > 1 else ()):
        yield f"weapons.{slot}.held", Fact(Kind.IN_HAND, man, slot)
        if is_gun(weapon):
            yield f"weapons.{slot}.rounds", Fact(Kind.LOADED, man, slot)
    if town.actions >> Action.AIM & 1:
        yield "aim", Fact(Kind.AIM, man)
        for other, key in enumerate(scenario.cast.men.ids):
            if are_rivals(town, man, other):
                yield f"aims_at.{key}", Fact(Kind.AIMS_AT, man, other)


def _piece(scenario: Scenario, piece: int) -> Facts:
    cast = scenario.cast
    yield from (("x", Fact(Kind.LOOT_AT, piece, 0)), ("y", Fact(Kind.LOOT_AT, piece, 1)))
    yield from (("seen", Fact(Kind.LOOT_SEEN, piece)), ("brought", Fact(Kind.BROUGHT, piece)))
    for part, kind, keys in (
        ("gone_with", Kind.GONE_WITH, cast.sides.ids),
        ("on", Kind.ON_HORSE, cast.horses.ids),
        ("carrier", Kind.CARRIER, () if scenario.town.loot[piece].heavy else cast.men.ids),
    ):
        yield from ((f"{part}.{key}", Fact(kind, piece, n)) for n, key in enumerate(keys))
