"""How long things take a man, counted in his own cards."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import HORSE_CARD, MANS_CARD, Town

DETOUR = 1.2  # a route, against the crow's flight


@rule
def in_a_bound(town: Town, card: int) -> int:
    cards = 0
    for gang in range(town.gangs):
        cards += town.decks[gang].cards[card]
    return cards


@rule
def still_to_come(town: Town, known: State, card: int) -> int:
    cards = in_a_bound(town, card) * (town.bounds - known.bound)
    for gang in range(town.gangs):
        cards += known.decks[gang].cards[card]
    return cards


@rule
def cards_left(town: Town, known: State, man: int) -> int:
    """With the one that he is playing."""
    return still_to_come(town, known, MANS_CARD + man) + (man == known.active)


@rule
def gallop(town: Town, man: int, horse: int) -> float:
    """How far the horse would take him for each card of his own."""
    cards = max(1, in_a_bound(town, MANS_CARD + man))
    return town.steeds[horse].pace * in_a_bound(town, HORSE_CARD) / cards


@rule
def speed(town: Town, known: State, man: int) -> float:
    horse = known.men[man].horse
    return float(town.walk) if horse == NONE else max(float(town.walk), gallop(town, man, horse))


@rule
def cards_to(town: Town, known: State, man: int, at: Point) -> float:
    me = known.men[man]
    way = max(0, distance(me.at, at) - town.reach)
    return me.down + (DETOUR * way / speed(town, known, man) + me.prone if way else 0.0)


@rule
def cards_to_bring(town: Town, known: State, man: int, piece: int, to: Point) -> float:
    """Once he has got to it."""
    loot, pace = known.loot[piece], speed(town, known, man)
    way = DETOUR * distance(loot.at, to)
    if not town.loot[piece].heavy:
        return 1 + way / pace
    horse = loot.horse if loot.horse != NONE else known.men[man].horse
    if horse == NONE:
        horse = nearest_free_horse(town, known, loot.at)
    if horse == NONE or not in_a_bound(town, HORSE_CARD):
        return way / town.drag
    rides_up = horse == known.men[man].horse
    to_horse = 0 if rides_up else distance(loot.at, known.horses[horse].at)
    return min(way / town.drag, 2 + to_horse / town.drag + way / gallop(town, man, horse))
