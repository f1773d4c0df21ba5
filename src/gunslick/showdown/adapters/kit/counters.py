"""Counters for those who have no figures: the men, the horses and the gold."""

from gunslick.printing import art, cutting
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import FADED, INK
from gunslick.printing.lettering import CENTRE, POSTER, STRONG
from gunslick.printing.pen import Pen, Stroke
from gunslick.showdown.adapters.kit.billing import Billing, Player

SIZE = INCH, INCH
REMARK = "Measure from the middle of a counter. A rider sits on top of his horse."
NAME = STRONG.sized(8).aligned(CENTRE)


def print_counters(booklet: Booklet, billing: Billing) -> None:
    mounts = [f"Horse of No. {player.number}" for player in billing.men if player.man.mounted]
    pieces: list[Player | str | None] = [*billing.men, *mounts, *billing.horses, None]
    for piece, cell in cutting.laid_out(booklet, "Counters", pieces, SIZE, remark=REMARK):
        box = cell.inset(3)
        picture, caption = (box.middle[0], box.y + 26), box.band(48, 16).inset(3, 0)
        if isinstance(piece, Player):
            _man(booklet, piece, box)
            art.gunman(booklet, picture, 42, piece.number - 1, piece.side.colours)
            booklet.write(piece.name, caption, NAME)
        else:
            booklet.rect(box, Stroke(FADED if piece else INK, 1), radius=6)
            (art.horseshoe if piece else art.sack)(booklet, picture, 40)
            booklet.write(piece or "The gold", caption, NAME)


def _man(pen: Pen, player: Player, box: Box) -> None:
    colours = player.side.colours
    pen.rect(box, Stroke(colours.hue, 1.8), radius=6)
    pen.write(str(player.number), Box(box.x + 2, box.y + 2, 14, 13), POSTER.sized(10))
    art.emblem(pen, colours, (box.right - 8, box.y + 9), 4.5)
