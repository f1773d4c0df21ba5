"""Counters for those who have no figures, and markers to lay beside a man."""

from collections.abc import Callable
from typing import NamedTuple

from gunslick.printing import art, cutting
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box, Spot
from gunslick.printing.inks import FADED, INK, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER, RIGHT, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit import starts
from gunslick.showdown.adapters.kit.billing import Billing, Player
from gunslick.showdown.adapters.kit.rules_of_play import allows
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.town import Town, has_gold, is_gun

SIZE = INCH, INCH
REMARK = "Measure from the middle of a counter. A rider sits on top of his horse."
NAME = STRONG.sized(8).aligned(CENTRE)


class Token(NamedTuple):
    name: str
    picture: Callable[[Pen, Spot, float], None]
    ink: str
    letter: str = ""
    remark: str = ""


def print_counters(booklet: Booklet, billing: Billing) -> None:
    town = billing.scenario.town
    pieces: list[Player | Token] = [
        *billing.men,
        *(
            Token(m.name, m.picture, FADED, "", starts.of_a_counter(billing, m))
            for m in billing.mounts
        ),
        *(
            Token(p.name, p.picture, INK, p.letter, "" if has_gold(town) else p.remark)
            for p in billing.loot
        ),
        *_markers(town),
    ]
    for piece, cell in cutting.laid_out(booklet, "Counters", pieces, SIZE, remark=REMARK):
        box = cell.inset(3)
        picture, caption = (box.middle[0], box.y + 26), box.band(48, 16).inset(3, 0)
        if isinstance(piece, Player):
            _man(booklet, piece, box)
            art.gunman(booklet, picture, 42, piece.number - 1, piece.side.colours)
        else:
            _token(booklet, piece, box, picture)
        booklet.write(piece.name, caption, NAME)


def _markers(town: Town) -> list[Token]:
    """One for each man who could need it."""
    men, aim, arrest = town.profiles, allows(town, Action.AIM), allows(town, Action.ARREST)
    return [
        *(Token("Aim", art.sights, RUST) for he in men if aim and any(map(is_gun, he.weapons))),
        *(Token("Captive", art.bars, RUST) for he in men if he.captive),
        *(Token("Arrested", art.handcuffs, RUST) for he in men if arrest and he.side < town.gangs),
        *(Token("Broken", art.white_flag, RUST) for he in men if he.nerve),
    ]


def _man(pen: Pen, player: Player, box: Box) -> None:
    colours = player.side.colours
    pen.rect(box, Stroke(colours.hue, 1.8), radius=6)
    pen.write(str(player.number), Box(box.x + 2, box.y + 2, 14, 13), POSTER.sized(10))
    art.emblem(pen, colours, (box.right - 8, box.y + 9), 4.5)


def _token(pen: Pen, token: Token, box: Box, middle: Spot) -> None:
    pen.rect(box, Stroke(token.ink, 1), radius=6)
    if not token.remark:
        token.picture(pen, middle, 40)
        return
    token.picture(pen, (middle[0], middle[1] + 5), 34)
    letter, remark = box.band(2, 11).inset(3, 0).columns(1, 4)
    pen.write(token.letter, letter, POSTER.sized(10))
    pen.write(token.remark, remark, ASIDE.sized(7).inked(INK).aligned(RIGHT))
