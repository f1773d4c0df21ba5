import unicodedata

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from gunslick.printing import fonts
from gunslick.printing.lettering import LEADING, POSTER, fitted
from gunslick.printing.right_to_left import as_drawn
from tests.printing import towns
from tests.printing.pages import printed

PARTS = ("Cover", "Roster", "With playing cards", "Cards")


def with_names(*names, **changes):
    return printed(
        towns.plain([[(name, 1) for name in names], [("Bob", 1)]], **changes), tiled=False
    )


def test_names_stay_text():
    names = [
        "<b>Al</b> &amp; co",
        '<img src="x"/>',
        r"Jo) Tj (\ %s {0}",
        "Ковбой Ваня",
        "Νίκος",
        "Đặng",
    ]
    read = with_names(*names, name="A (town) </title>")
    assert read.kit.notes == []
    assert all(name in read.text(part) for name in names for part in PARTS)
    assert read.pages[0].page.pdf.get_metadata_value("Title") == "A (town) </title>"


def test_east_asian_names_are_text_and_bring_a_note():
    names = ["荒野の用心棒", "김철수", "张麻子"]
    read = with_names(*names)
    assert all(name in read.text("Roster") for name in names)
    assert "PDF reader's own fonts" in read.kit.notes[0]


def test_a_name_that_no_font_has_gives_way_to_its_id_or_number():
    read = with_names("Tex 🤠", "गब्बर", story="กาลครั้งหนึ่ง")
    assert "1. tex" in read.text("Roster")
    assert "2. Man 2" in read.text("Roster")
    assert "story, so it is left out" in read.text("Cover")
    assert "prints 'tex' and 'Man 2' in their place" in read.text("Cover")


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("3. אבג דה", "3. הד גבא"),
        ("אב (גד) 12", "12 (דג) בא"),
        ("1. אב (גד)", "1. (דג) בא"),
        ("\u05d0\u05b8\u05d1", "\u05d1\u05b8\u05d0"),  # with a vowel point
        ("Dan (אב) rides", "Dan (בא) rides"),
        ("אב 105 גד", "דג 105 בא"),
    ],
)
def test_hebrew_runs_from_right_to_left(written, drawn):
    assert as_drawn(written) == drawn


def test_arabic_letters_join():
    names = [unicodedata.name(letter).removeprefix("ARABIC ") for letter in as_drawn("بسلام")]
    assert names == [
        "LETTER MEEM ISOLATED FORM",
        "LIGATURE LAM WITH ALEF FINAL FORM",
        "LETTER SEEN MEDIAL FORM",
        "LETTER BEH INITIAL FORM",
    ]


@seed(1)
@settings(max_examples=150, database=None, deadline=None)
@given(st.text("Wi .é用אبلا(1", max_size=80), st.floats(5, 300), st.floats(3, 80))
def test_any_text_fits_any_box_and_keeps_its_letters(text, width, height):
    fonts.load()
    lines, style = fitted(text, POSTER, width, height)
    assert max(map(style.width, lines)) <= width
    assert len(lines) * style.size * LEADING <= height + 0.001
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
