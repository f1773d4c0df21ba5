"""Ordinary playing cards in place of the decks."""

from collections.abc import Iterator

from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import Box
from gunslick.printing.inks import INK, RULE
from gunslick.printing.lettering import ASIDE, CENTRE, PLAIN, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit.billing import Billing
from gunslick.showdown.adapters.kit.cards import in_order
from gunslick.showdown.rules.town import MANS_CARD, Town, is_lawman

PART = "With playing cards"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♠♦♥♣"  # in the order of the gangs' emblems
BLACK, RED = "♠♣", "♦♥"
PACK = len(RANKS) * len(SUITS)
SHARES = {
    **dict(zip(SUITS, ("the spades", "the diamonds", "the hearts", "the clubs"), strict=True)),
    BLACK: "the 26 black cards",
    RED: "the 26 red cards",
    BLACK + RED: "all four suits",
}
RED_INK = "#b92a22"
ROW, CHIP = 20.0, 25.0


def suits_of(town: Town) -> list[tuple[int, str]]:
    """For each deck, which pack it comes from, and which suits. Nothing if no pack holds one."""
    size, gangs = town.decks[0].size, range(town.gangs)
    if size <= len(RANKS) and town.gangs > 2:
        return [(1, SUITS[gang]) for gang in gangs]
    if size <= PACK // 2:
        return [(gang // 2 + 1, RED if gang % 2 else BLACK) for gang in gangs]
    return [(gang + 1, BLACK + RED) for gang in gangs] if size <= PACK else []


def stand_ins(town: Town, gang: int, suits: str) -> Iterator[tuple[int | None, list[str]]]:
    """Each kind of card with its playing cards, then None with those left over."""
    counts = town.decks[gang].cards
    free = [rank + suit for rank in RANKS for suit in suits]
    for card in in_order(counts):
        # The law counts down from the kings, so that it is easy to spot in any deck.
        lawman = card >= MANS_CARD and is_lawman(town, card - MANS_CARD)
        taken = free[-counts[card] :] if lawman else free[: counts[card]]
        free = [each for each in free if each not in taken]
        yield card, taken
    if free:
        yield None, free


def print_stand_ins(booklet: Booklet, billing: Billing) -> None:
    town = billing.scenario.town
    shares = suits_of(town)
    if not shares:
        return
    remark, packs = verdict(town), shares[-1][0]
    room = booklet.headed_page(PART, remark)
    names, pips = room.columns(2, 5)
    a_row = int(pips.width // CHIP)
    y = room.y
    for gang, (pack, suits) in enumerate(shares):
        rows = list(stand_ins(town, gang, suits))
        for number, (card, playing_cards) in enumerate(rows):
            height = ROW * -(-len(playing_cards) // a_row) + 4
            if y + height + (0 if number else 32 + 2 * ROW) > room.bottom:
                y = booklet.headed_page(PART, remark).y
            if number == 0 or y == room.y:
                share = SHARES[suits] + (f" of pack {pack}" if packs > 1 else "")
                _heading(booklet, billing, gang, share, Box(room.x, y + 6, room.width, 22))
                y += 32
            name = "Left in the box" if card is None else billing.card_name(card)
            label = Box(names.x, y, names.width - 8, height)
            booklet.write(name, label, ASIDE.sized(10) if card is None else STRONG.sized(11))
            for place, playing_card in enumerate(playing_cards):
                down, across = divmod(place, a_row)
                _chip(
                    booklet,
                    playing_card,
                    Box(pips.x + across * CHIP, y + 2 + down * ROW, CHIP, ROW),
                )
            y += height
            booklet.lines([[(room.x, y), (room.right, y)]], Stroke(RULE, 0.4))


def verdict(town: Town) -> str:
    shares = suits_of(town)
    several = town.gangs > 1
    decks = f"{f'{town.gangs} decks' if several else 'deck'} of {town.decks[0].size}"
    if not shares:
        do = "do" if several else "does"
        return f"The {decks} {do} not fit ordinary packs of {PACK}: use the printed cards."
    if (packs := shares[-1][0]) > 1:
        return f"The {decks} do not fit one ordinary pack of {PACK}, but {packs} packs will do."
    return f"One ordinary pack of {PACK} playing cards can stand in for the {decks}."


def _heading(pen: Pen, billing: Billing, gang: int, share: str, box: Box) -> None:
    side = billing.sides[gang]
    mark, name, suits = box.columns(1, 16, 8)
    art.emblem(pen, side.colours, mark.middle, 8)
    pen.write(side.name, name.inset(4, 0), POSTER.sized(16).inked(side.colours.hue).aligned(0))
    pen.write(share, suits, PLAIN.sized(11).aligned(1))
    pen.lines([[(box.x, box.bottom + 2), (box.right, box.bottom + 2)]], Stroke(INK, 0.9))


def _chip(pen: Pen, playing_card: str, box: Box) -> None:
    pen.rect(box.inset(1.2, 1.5), Stroke(RULE, 0.6), radius=2.5)
    ink = RED_INK if playing_card[-1] in RED else INK
    pen.write(playing_card, box.inset(2), STRONG.sized(10.5).inked(ink).aligned(CENTRE))
