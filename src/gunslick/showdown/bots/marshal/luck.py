"""Chance in a playout: common random numbers, so that moves are compared under the same luck.

With one stream of dice, a single extra shot would change every card after it. So the cards have a
stream of their own, and each man has one for his volleys and one for his wounds.
"""

from dataclasses import dataclass, field
from typing import Annotated

from gunslick.core.dice import Dice, draw, reseed
from gunslick.core.rule import Capacity, rule
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import MAX_MEN, Town


@dataclass(slots=True)
class Luck:
    whim: Dice = field(default_factory=Dice)  # for hiding, and for guessing where others do
    first_deck: Dice = field(default_factory=Dice)
    cards: Dice = field(default_factory=Dice)
    volleys: Annotated[list[Dice], Capacity(MAX_MEN)] = field(
        default_factory=lambda: [Dice() for _ in range(MAX_MEN)]
    )
    wounds: Annotated[list[Dice], Capacity(MAX_MEN)] = field(
        default_factory=lambda: [Dice() for _ in range(MAX_MEN)]
    )


@rule
def deal_luck(town: Town, state: State, luck: Luck, seed: int, playout: int) -> None:
    reseed(luck.whim, seed, playout)
    reseed(luck.first_deck, draw(luck.whim), playout)
    reseed(luck.cards, draw(luck.whim), playout)
    for man in range(town.men):
        reseed(luck.volleys[man], draw(luck.whim), playout)
        reseed(luck.wounds[man], draw(luck.whim), playout)
    # Positions a few cards apart then meet the same throws on the cards that both have to come.
    for gang in range(town.gangs):
        for _ in range(state.bound * town.decks[gang].size - state.decks[gang].size):
            draw(luck.cards)


@rule
def dice_for(state: State, luck: Luck) -> Dice:
    """For the next move, a side's or chance's."""
    if state.phase == Phase.CARD:
        return luck.cards
    if state.phase == Phase.ROLL:
        return luck.volleys[state.firer]
    if state.phase == Phase.WOUND:
        return luck.wounds[state.target]
    return luck.first_deck if state.phase == Phase.DECK else luck.whim
