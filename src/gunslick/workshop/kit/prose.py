"""Sections of text in columns, set as large as their box allows."""

from typing import NamedTuple

from gunslick.workshop.kit.box import Box
from gunslick.workshop.kit.inks import RUST
from gunslick.workshop.kit.lettering import LEADING, PLAIN, SHRINK, STRONG, Style, wrapped
from gunslick.workshop.kit.pen import Pen

GUTTER = 12


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


class Line(NamedTuple):
    column: int
    down: float
    text: str
    style: Style


def write_sections(pen: Pen, sections: list[Section], box: Box, columns: int, size: float) -> None:
    width = (box.width - GUTTER * (columns - 1)) / columns

    def fits(line: Line) -> bool:
        above_the_foot = line.down + line.style.size * LEADING <= box.height
        return line.column < columns and above_the_foot and line.style.width(line.text) <= width

    while not all(map(fits, lines := _flowed(sections, width, box.height, size))):
        size *= (1 + SHRINK) / 2
    for column, down, text, style in lines:
        pen.line_of_type(text, (box.x + column * (width + GUTTER), box.y + down), style)


def _flowed(sections: list[Section], width: float, height: float, size: float) -> list[Line]:
    """A paragraph is never split, nor parted from its heading."""
    title, body = STRONG.sized(size * 1.15).inked(RUST), PLAIN.sized(size)
    lines, column, down = [], 0, 0.0
    for heading, paragraphs in sections:
        for number, paragraph in enumerate(paragraphs):
            block = [(heading.upper(), title)] if number == 0 else []
            block += ((text, body) for text in wrapped(paragraph, body, width))
            if down and down + sum(style.size * LEADING for _, style in block) > height:
                column, down = column + 1, 0
            for text, style in block:
                lines.append(Line(column, down, text, style))
                down += style.size * LEADING
            down += size * 0.35
        down += size * 0.5 if paragraphs else 0
    return lines
