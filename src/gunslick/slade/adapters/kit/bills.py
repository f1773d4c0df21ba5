"""The money."""

from functools import partial

from gunslick.printing import art, cutting
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import PAPER, Colours
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER
from gunslick.printing.pen import Pen, Stroke
from gunslick.slade.rules.money import BILLS, DOLLARS_A_BILL

BILL = Box(0, 0, 3.6 * INCH, 1.9 * INCH)
GREEN = "#25603a"


def print_bills(booklet: Booklet) -> None:
    numbers = range(1, BILLS + 1)
    for number, place in cutting.laid_out(booklet, "Bills", numbers, (BILL.width, BILL.height)):
        with booklet.placed((place.x, place.y)):
            booklet.stamp("bill", BILL, partial(_bill, booklet))
            serial = Box(BILL.right - 86, BILL.bottom - 34, 66, 12)
            booklet.write(f"No. {number}", serial, ASIDE.aligned(CENTRE))


def _bill(pen: Pen) -> None:
    art.frame(pen, BILL.inset(8), Stroke(GREEN, 2), 9)
    face, style = BILL.inset(20, 16), POSTER.inked(GREEN)
    pen.write("★ THE BANK OF GUNSLICK ★", face.band(0, 16), style.sized(11.5))
    left, middle, right = face.below(face.y + 16).columns(3, 4, 3)
    art.sunburst(pen, middle.middle, 36, 43)
    pen.disc(middle.middle, 34, Stroke(GREEN, 1), PAPER)
    art.gunman(pen, middle.middle, 50, 3, Colours(GREEN, "club"))
    pen.write(f"${DOLLARS_A_BILL}", left, style.sized(28))
    pen.write(str(DOLLARS_A_BILL), right, style.sized(28))
    pen.write("Good for one game", left.below(left.bottom - 18).band(0, 12), ASIDE.aligned(CENTRE))
