import numpy as np
import pytest

from gunslick.core.errors import GunslickError
from gunslick.showdown.scenario import picture
from tests.printing import towns
from tests.printing.pages import assert_on_the_paper, printed

pytestmark = pytest.mark.slow

TILES = "Map at true scale"
# A cross of walls, whose arms meet at 11,14 and run over several sheets.
WALLS = [{"points": [[4, 14], [19, 14]]}, {"points": [[11, 12], [11, 23]]}]


def taped_together(read, columns):
    """What lies inside the sheets' frames, at a pixel to a point."""
    pieces = []
    for page in read[TILES]:
        pixels = page.pixels()[56:-42]  # without the label and the footer
        ink = pixels.min(axis=2) < 250
        ys, xs = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
        pieces.append(pixels[ys[0] : ys[-1], xs[0] : xs[-1]])
    rows = [pieces[first : first + columns] for first in range(0, len(pieces), columns)]
    return np.vstack([np.hstack(row) for row in rows])


def walls_in(pixels):
    """The ends of the long dark row and of the long dark column, in inches."""
    dark = pixels.max(axis=2) < 60
    across = np.flatnonzero(dark[dark.sum(axis=1).argmax()])
    down = np.flatnonzero(dark[:, dark.sum(axis=0).argmax()])
    return [ends[end] / 72 for ends in (across, down) for end in (0, -1)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheets_make_the_table_at_72_points_to_the_inch(paper):
    read = printed(towns.duel(size=(22, 27), walls=WALLS), paper)
    labels = [page.text_in(25, 25, 50, 30) for page in read[TILES]]
    assert labels == [column + row for row in "123" for column in "ABC"]
    assert "← A2 · ↑ B1 · → C2 · ↓ B3" in read[TILES][4].text
    assert "A1 B1 C1 A2 B2 C2 A3 B3 C3" in read.text("Map and set-up")
    table = taped_together(read, 3)
    assert table.shape[:2] == pytest.approx((27 * 72, 22 * 72), abs=4)
    assert walls_in(table) == pytest.approx([4, 19, 12, 23], abs=0.1)


def test_the_ruler_is_as_long_as_it_says():
    page = printed(towns.duel())[TILES][0]
    assert "this is 3 inches" in page.text
    assert (page.pixels(4).max(axis=2) < 128)[: 55 * 4].sum(axis=1).max() / 4 == pytest.approx(
        216, abs=1
    )


def test_a_table_past_the_limit_is_printed_on_one_page_and_by_parts():
    vast = towns.duel(size=(360, 360), walls=WALLS)
    read = printed(vast)
    assert TILES not in read.kit.contents
    assert "and the limit is 120" in read.kit.notes[0]
    assert "--area" in read.text("Cover")
    part = taped_together(printed(vast, area=[3, 10, 24, 28]), 3)
    assert walls_in(part) == pytest.approx([1, 16, 2, 13], abs=0.1)
    with pytest.raises(GunslickError, match=r"area: It would take [\d,]+ sheets"):
        printed(vast, area=[0, 0, 300, 300])


@pytest.mark.parametrize("area", [[0, 0, 13, 5], [5, 5, 2, 8], [-1, 0, 5, 5], [3, 3, 3, 8]])
def test_an_area_lies_on_the_table(area):
    with pytest.raises(GunslickError, match="within the table of 12 by 12 inches"):
        printed(towns.duel(), area=area)


def test_a_long_thin_table_fits_too():
    assert_on_the_paper(
        printed(towns.duel(size=(360, 12)), "letter", area=[340, 0, 360, 2]), "letter"
    )


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_picture_is_the_right_way_up_and_stored_once(kind):
    read = printed(towns.duel(size=(14, 18), picture=towns.halves(kind=kind)))
    assert read.kit.pdf.count(b"/Subtype /Image") == 1
    table = taped_together(read, 2)
    assert table[8 * 72, 3 * 72] == pytest.approx([255, 0, 0], abs=20)
    assert table[10 * 72, 13 * 72] == pytest.approx([0, 0, 255], abs=20)


def test_a_picture_that_is_cut_off_is_left_out_with_a_note():
    half = picture.to_bytes(towns.halves(512))[:200]
    kit = printed(towns.duel(picture=picture.to_address(half, "png"))).kit
    assert b"/Subtype /Image" not in kit.pdf
    assert "picture is damaged" in kit.notes[0]
