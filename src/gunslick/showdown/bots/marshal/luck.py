"""Chance in a playout: common random numbers, so that moves are compared under the same luck.

With one stream of dice, a single extra shot would change every card after it. So the cards have a
stream of their own, and each man has one each for his volleys, his aimed shots, his wounds and his
nerve.
"""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.dice import Dice, draw, reseed
from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.nerve import next_shaken
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import MAX_MEN, Town

PerMan: TypeAlias = Annotated[list[Dice], Capacity(MAX_MEN)]


def _for_each_man() -> list[Dice]:
    return [Dice() for _ in range(MAX_MEN)]


@dataclass(slots=True)
class Luck:
    whim: Dice = field(default_factory=Dice)  # for the set-up, and for guessing secrets
    first_deck: Dice = field(default_factory=Dice)
    cards: Dice = field(default_factory=Dice)
    volleys: PerMan = field(default_factory=_for_each_man)
    snap_shots: PerMan = field(default_factory=_for_each_man)
    wounds: PerMan = field(default_factory=_for_each_man)
    nerves: PerMan = field(default_factory=_for_each_man)


@rule
def deal_luck(town: Town, state: State, luck: Luck, seed: int, playout: int) -> None:
    reseed(luck.whim, seed, playout)
    reseed(luck.first_deck, draw(luck.whim), playout)
    reseed(luck.cards, draw(luck.whim), playout)
    for man in range(town.men):
        reseed(luck.volleys[man], draw(luck.whim), playout)
        reseed(luck.wounds[man], draw(luck.whim), playout)
        # Only where they are needed, as each draw changes a seed's playouts.
        if town.gunfire.aim:
            reseed(luck.snap_shots[man], draw(luck.whim), playout)
        if town.profiles[man].nerve:
            reseed(luck.nerves[man], draw(luck.whim), playout)
    # Positions a few cards apart then meet the same throws on the cards that both have to come.
    for gang in range(town.gangs):
        for _ in range(state.bound * town.decks[gang].size - state.decks[gang].size):
            draw(luck.cards)


@rule
def dice_for(town: Town, state: State, luck: Luck) -> Dice:
    """For the next move, a side's or chance's."""
    if state.phase == Phase.CARD:
        return luck.cards
    if state.phase == Phase.ROLL:
        return luck.volleys[state.firer] if state.quarry == NONE else luck.snap_shots[state.firer]
    if state.phase == Phase.WOUND:
        return luck.wounds[state.target]
    if state.phase == Phase.NERVE:
        return luck.nerves[next_shaken(town, state)]
    return luck.first_deck if state.phase == Phase.DECK else luck.whim
