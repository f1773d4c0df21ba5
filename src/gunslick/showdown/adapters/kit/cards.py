"""The decks, as cards to cut out."""

from functools import partial

from gunslick.core.wording import counted
from gunslick.printing import art, cutting
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.inches import write_length
from gunslick.showdown.rules.town import HORSE_CARD, MANS_CARD

POKER = Box(0, 0, 2.5 * INCH, 3.5 * INCH)
# With its emblem, the border tells a deck from the others without colour.
BORDERS = ((), (7, 4), (0.01, 5), (13, 5, 0.01, 5))


def print_cards(booklet: Booklet, billing: Billing) -> None:
    decks = billing.scenario.town.decks
    cards = [
        (gang, card)
        for gang, deck in enumerate(decks)
        for card in in_order(deck.cards)
        for _ in range(deck.cards[card])
    ]
    size = POKER.width, POKER.height
    for (gang, card), place in cutting.laid_out(booklet, "Cards", cards, size, sideways=True):
        with booklet.placed((place.x, place.y)):
            booklet.stamp(f"card{gang}x{card}", POKER, partial(_card, booklet, billing, gang, card))


def in_order(counts: list[int]) -> list[int]:
    """The kinds of card in a deck: men first, then Horse Cards and blanks."""
    held = [card for card, count in enumerate(counts) if count]
    return sorted(held, key=lambda card: card < MANS_CARD)


def _card(pen: Pen, billing: Billing, gang: int, card: int) -> None:
    deck, holder, town = billing.sides[gang], billing.holder(card), billing.scenario.town
    hue = deck.colours.hue
    art.frame(pen, POKER.inset(10), Stroke(hue, 2.4, BORDERS[gang]), 9)
    face = POKER.inset(20, 20)
    left, middle, right = face.band(2, 26).columns(1, 4, 1)
    for corner in (left, right):
        art.emblem(pen, deck.colours, corner.middle, 9)
    pen.write(deck.name, middle, STRONG.sized(9).inked(hue).aligned(CENTRE))

    picture = face.middle[0], face.y + 88
    art.sunburst(pen, picture, 42, 58)
    if holder:
        art.gunman(pen, picture, 96, holder.number - 1, holder.side.colours)
        remark = f"No. {holder.number} · {holder.weapon} · {counted(holder.man.cards, 'card')}"
    elif card == HORSE_CARD:
        art.horseshoe(pen, picture, 82)
        paces = {steed.pace for steed in town.steeds} or {town.ride}
        far = write_length(*paces) if len(paces) == 1 else "at his horse's pace"
        remark = f"Every rider may move {far}" if town.horses or billing.classic else "Nobody rides"
    else:
        art.cactus(pen, picture, 80)
        remark = "Nothing stirs"
    pen.write(billing.card_name(card), face.band(147, 38), POSTER.sized(23))
    art.flourish(pen, face.band(185, 10), hue)
    pen.write(remark, face.band(196, 16).inset(4, 0), ASIDE.aligned(CENTRE))
