"""A kit read back with PDFium, the reader in Chromium."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import pypdfium2

from gunslick.showdown.adapters.kit import showdown_kit
from gunslick.showdown.scenario import reading


class Page:
    """Places are in points from the top left corner."""

    def __init__(self, page):
        self.page = page
        self.width, self.height = page.get_size()

    @cached_property
    def letters(self):
        return self.page.get_textpage()

    @cached_property
    def text(self):
        return " ".join(self.letters.get_text_range().split())

    def text_in(self, x, y, width, height):
        found = self.letters.get_text_bounded(
            x, self.height - y - height, x + width, self.height - y
        )
        return " ".join(found.split())

    def pieces(self):
        """Each piece of type with its left, top, right and bottom, outside any stamp."""
        for piece in self.page.get_objects(
            [pypdfium2.raw.FPDF_PAGEOBJ_TEXT], 1, textpage=self.letters
        ):
            left, bottom, right, top = piece.get_bounds()
            yield piece.extract().strip(), (left, self.height - top, right, self.height - bottom)

    def rows(self):
        """The pieces that share a baseline, from left to right."""
        rows = defaultdict(list)
        for piece in self.page.get_objects(
            [pypdfium2.raw.FPDF_PAGEOBJ_TEXT], 1, textpage=self.letters
        ):
            place = piece.get_matrix()
            rows[round(place.f)].append((place.e, piece.extract().strip()))
        return [[text for _, text in sorted(rows[y])] for y in sorted(rows, reverse=True)]

    def stamps(self):
        """Where each has its origin."""
        found = self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], 1)
        return [(place.e, self.height - place.f) for place in (each.get_matrix() for each in found)]

    def pixels(self, scale=1):
        return np.asarray(self.page.render(scale=scale).to_pil().convert("RGB")).astype(int)


class Read:
    def __init__(self, kit):
        self.kit = kit
        self.pages = [Page(page) for page in pypdfium2.PdfDocument(kit.pdf)]

    def __getitem__(self, part):
        first, last = self.kit.contents[part]
        return self.pages[first - 1 : last]

    def text(self, part):
        return " ".join(page.text for page in self[part])


def printed(source, paper="a4", **wishes):
    return Read(showdown_kit(reading.find(source, may_open_files=False), paper, **wishes))


def assert_on_the_paper(read, paper):
    """Every page has the paper's size, and no ink within 0.35 inches of an edge."""
    assert len(read.pages) == read.kit.pages
    for page in read.pages:
        size = {"a4": (595.28, 841.89), "letter": (612, 792)}[paper]
        assert np.allclose(sorted((page.width, page.height)), size, atol=0.01)
        ink = page.pixels(20 / 72).min(axis=2) < 250
        assert 0 < ink.sum() == ink[7:-7, 7:-7].sum()
