"""Rules 2 and 3: the decks."""

from collections.abc import Sequence

from gunslick.core.rule import rule
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import BLANK, HORSE_CARD, MANS_CARD, Deck, Town


def derive_decks(gangs: int, roster: Sequence[tuple[int, int]], horse_cards: int) -> list[Deck]:
    """A deck for each gang, all of one size. The roster gives each man's side and cards."""
    decks = [Deck([0] * (MANS_CARD + len(roster)), 0) for _ in range(gangs)]
    lawmen = [MANS_CARD + man for man, (side, _) in enumerate(roster) if side == gangs]

    def add(deck: Deck, card: int, count: int = 1) -> None:
        deck.cards[card] += count
        deck.size += count

    def share_of_law(deck: Deck) -> tuple[int, int]:
        return sum(deck.cards[card] for card in lawmen), deck.size

    for man, (side, cards) in enumerate(roster):
        if side < gangs:
            add(decks[side], MANS_CARD + man, cards)
    for card in lawmen:
        for _ in range(roster[card - MANS_CARD][1]):
            add(min(decks, key=share_of_law), card)
    for _ in range(horse_cards):
        add(min(decks, key=lambda deck: deck.size), HORSE_CARD)
    level = max(deck.size for deck in decks)
    for deck in decks:
        add(deck, BLANK, level - deck.size)
    return decks


@rule
def reshuffle(town: Town, state: State) -> None:
    for gang in range(town.gangs):
        state.decks[gang].size = town.decks[gang].size
        for card in range(MANS_CARD + town.men):
            state.decks[gang].cards[card] = town.decks[gang].cards[card]


@rule
def nth_card(deck: Deck, place: int) -> int:
    card = 0
    while place >= deck.cards[card]:
        place -= deck.cards[card]
        card += 1
    return card
