"""A report as tables for a terminal. Rich is handed `Text`, so that no name is read as markup."""

import io
import math
from collections.abc import Iterator
from dataclasses import replace

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from gunslick.lab.reports.contents import Contents
from gunslick.lab.reports.numerals import spelt
from gunslick.lab.statistics import Figures

UNBOUNDED = 1000  # columns, where no terminal sets a width
NOTE_WIDTH = 80
COLUMN_WIDTH = 14  # enough for an interval


def show(report: Contents, console: Console) -> None:
    console.print(Text(report.title, style="bold"))
    for line in report.preamble:
        console.print(Text(line))
    for table in report.tables:
        console.print()
        console.print(Text(table.title, style="bold"))
        drawn = _drawn(table, " ")
        wanted = console.measure(drawn, options=console.options.update_width(UNBOUNDED)).maximum
        if wanted <= console.width:
            console.print(drawn)
        else:
            console.print(*(_drawn(part, "\n") for part in _parts(table, console.width)))
        if table.note:
            console.print(Text(table.note, style="dim"), width=NOTE_WIDTH)


def as_text(report: Contents) -> str:
    text = io.StringIO()
    show(report, Console(file=text, width=UNBOUNDED, force_terminal=False, force_jupyter=False))
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _parts(table: Figures, width: int) -> Iterator[Figures]:
    """Its columns, as many at a time as there is room for."""
    columns, fit = list(table.columns.items()), max(width // COLUMN_WIDTH - 1, 3)
    size = math.ceil(len(columns) / math.ceil(len(columns) / fit))
    for first in range(0, len(columns), size):
        yield replace(table, columns=dict(columns[first : first + size]))


def _drawn(table: Figures, gap: str) -> rich.table.Table:
    """`gap` goes between a value and its interval."""
    headed = list(table.columns) != ["value"]
    drawn = rich.table.Table(
        box=box.SIMPLE_HEAD if headed else None,
        show_header=headed,
        show_edge=False,
        collapse_padding=headed,
    )
    drawn.add_column(overflow="fold")
    for label in table.columns.values():
        drawn.add_column(Text(label), overflow="fold")

    cells = [[spelt(row.cells.get(key)) for key in table.columns] for row in table.rows.values()]
    widths = [max(len(value) for value, _ in column) for column in zip(*cells, strict=True)]
    for row, texts in zip(table.rows.values(), cells, strict=True):
        padded = (
            Text.assemble(value.rjust(width), gap, (interval, "dim"))
            for (value, interval), width in zip(texts, widths, strict=True)
        )
        drawn.add_row(Text(row.label), *padded)
    return drawn
