"""A kit as it is put together: its pages, their headings and footers, and its contents."""

import io
from dataclasses import dataclass
from typing import Any, Literal

from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas

from gunslick.printing import art, fonts
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import RUST
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER, RIGHT
from gunslick.printing.pen import Pen

Paper = Literal["a4", "letter"]
PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 0.4 * INCH  # nothing is drawn nearer to an edge, so that home printers miss nothing
FOOTER = 13

# Left on, every stream goes through ASCII85 in pure Python, and grows by a quarter.
rl_config.useA85 = 0


@dataclass(frozen=True)
class Kit:
    pdf: bytes
    pages: int
    contents: dict[str, tuple[int, int]]  # each part's first and last page
    notes: list[str]  # what could not be printed as it was asked for


class Booklet(Pen):
    def __init__(self, title: str, paper: Paper) -> None:
        fonts.load()
        # `invariant` leaves out the date, so that the same input gives the same bytes.
        settings: dict[str, Any] = {"invariant": 1, "initialFontName": fonts.BOOK}
        self._file = io.BytesIO()
        super().__init__(Canvas(self._file, PAPERS[paper], **settings))
        self.title, self.paper = title, paper
        self.pages = 0
        self.contents: dict[str, tuple[int, int]] = {}
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("A print kit")
        self.canvas.setCreator("Gunslick")
        self.canvas.setViewerPreference("PrintScaling", "None")

    def room(self, *, sideways: bool = False) -> Box:
        """What a page has between its margins and its footer."""
        width, height = sorted(PAPERS[self.paper], reverse=sideways)
        return Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - FOOTER)

    def page(self, part: str, *, sideways: bool = False) -> Box:
        canvas, room = self.canvas, self.room(sideways=sideways)
        if self.pages:
            canvas.showPage()
        self.pages += 1
        width, height = sorted(PAPERS[self.paper], reverse=sideways)
        canvas.setPageSize((width, height))
        if part not in self.contents:
            canvas.bookmarkPage(f"page{self.pages}")
            canvas.addOutlineEntry(part, f"page{self.pages}")
        self.contents[part] = self.contents.get(part, (self.pages,))[0], self.pages
        canvas.transform(1, 0, 0, -1, 0, height)
        left, right = room.band(room.height + 4, FOOTER - 4).columns(2, 1)
        self.write(self.title, left, ASIDE.sized(7))
        self.write(f"{part} · page {self.pages}", right, ASIDE.sized(7).aligned(RIGHT))
        return room

    def headed_page(self, part: str, remark: str = "") -> Box:
        """Returns the room below the heading."""
        room = self.page(part)
        self.write(part.upper(), room.band(0, 30), POSTER.inked(RUST))
        art.flourish(self, room.band(30, 10))
        if not remark:
            return room.below(room.y + 48)
        self.write(remark, room.band(42, 24).inset(20, 0), ASIDE.sized(9).aligned(CENTRE))
        return room.below(room.y + 72)

    def bound(self, notes: list[str]) -> Kit:
        self.canvas.showPage()
        with fonts.IN_USE:
            self.canvas.save()
        return Kit(self._file.getvalue(), self.pages, self.contents, notes)
