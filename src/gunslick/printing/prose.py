"""Sections of text in even columns, set as large as their box allows."""

from collections.abc import Iterator
from typing import NamedTuple

from gunslick.printing.box import Box
from gunslick.printing.inks import RUST
from gunslick.printing.lettering import LEADING, PLAIN, STRONG, Style, wrapped
from gunslick.printing.pen import Pen

GUTTER = 12
SHRINK = 0.97


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


class Block(NamedTuple):
    """A paragraph, which is never split, nor parted from its heading."""

    space_above: float
    lines: list[tuple[str, Style]]

    @property
    def height(self) -> float:
        return sum(style.size * LEADING for _, style in self.lines)


def size_to_fit(sections: list[Section], box: Box, columns: int, size: float) -> float:
    """The largest, up to the given one."""
    width = _column_width(box, columns)
    while not _fit(list(_blocks(sections, width, size)), columns, width, box.height):
        size *= SHRINK
    return size


def write_sections(pen: Pen, sections: list[Section], box: Box, columns: int, size: float) -> float:
    """Returns the y at which they end."""
    width, size = _column_width(box, columns), size_to_fit(sections, box, columns, size)
    blocks, height = list(_blocks(sections, width, size)), box.height
    while columns > 1 and _fit(blocks, columns, width, height - size):
        height -= size
    lowest = 0.0
    for block, column, down in _flowed(blocks, height):
        lowest = max(lowest, down + block.height)
        for text, style in block.lines:
            pen.line_of_type(text, (box.x + column * (width + GUTTER), box.y + down), style)
            down += style.size * LEADING
    return box.y + lowest


def _column_width(box: Box, columns: int) -> float:
    return (box.width - GUTTER * (columns - 1)) / columns


def _fit(blocks: list[Block], columns: int, width: float, height: float) -> bool:
    return all(
        column < columns and down + block.height <= height
        for block, column, down in _flowed(blocks, height)
    ) and all(style.width(text) <= width for block in blocks for text, style in block.lines)


def _blocks(sections: list[Section], width: float, size: float) -> Iterator[Block]:
    title, body = STRONG.sized(size * 1.15).inked(RUST), PLAIN.sized(size)
    for heading, paragraphs in sections:
        for number, paragraph in enumerate(paragraphs):
            lines = [(text, body) for text in wrapped(paragraph, body, width)]
            if number:
                yield Block(0.35 * size, lines)
            else:
                yield Block(0.85 * size, [(heading.upper(), title), *lines])


def _flowed(blocks: list[Block], height: float) -> Iterator[tuple[Block, int, float]]:
    """Each with its column, and how far down that it starts."""
    column, down = 0, 0.0
    for block in blocks:
        down += block.space_above if down else 0
        if down and down + block.height > height:
            column, down = column + 1, 0
        yield block, column, down
        down += block.height
