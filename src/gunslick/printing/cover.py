"""A kit's first page: a handbill with its contents, what else to bring, and a test ruler."""

from collections.abc import Callable

from gunslick.printing import art, tiles
from gunslick.printing.booklet import Booklet
from gunslick.printing.box import INCH, Box
from gunslick.printing.inks import INK, RUST
from gunslick.printing.lettering import ASIDE, CENTRE, POSTER
from gunslick.printing.pen import Stroke
from gunslick.printing.prose import Section, write_sections

PART = "Cover"
FOOT = 215


def begin_cover(
    booklet: Booklet, story: str, sections: list[Section]
) -> tuple[Box, Callable[[], None]]:
    """Returns the room for a picture, and what to call when the page numbers are known."""
    page = booklet.page(PART).inset(1.5)
    art.frame(booklet, page, Stroke(INK, 3), 20)
    room = page.inset(30, 24)
    booklet.write("★ A GAME TO PRINT, CUT OUT AND PLAY ★", room.band(0, 20), POSTER.sized(13))
    booklet.write(booklet.title, room.band(22, 78), POSTER.sized(54).inked(RUST))
    art.flourish(booklet, room.band(104, 10))
    height = min(130, 44 + len(story) / 12) if story else 0
    if story:
        style = ASIDE.sized(12).inked(INK).aligned(CENTRE)
        booklet.write(story, room.band(120, height).inset(14, 0), style)
    foot = room.below(room.bottom - FOOT)
    art.flourish(booklet, foot.band(0, 10))
    tiles.ruler(booklet, room.middle[0] - 3 * INCH, room.bottom - 24, 6)
    words = foot.band(20, FOOT - 54)

    def list_the_contents() -> None:
        parts = [
            f"{part}: page {first}" if first == last else f"{part}: pages {first}–{last}"
            for part, (first, last) in booklet.contents.items()
            if part != PART
        ]
        left, right = words.columns(2, 3)
        write_sections(booklet, [Section("In this kit", parts)], left, 1, 10.5)
        write_sections(booklet, sections, right, 1, 10.5)

    top = room.y + 128 + height
    return Box(room.x, top, room.width, foot.y - 8 - top), booklet.later(
        "contents", words, list_the_contents
    )
