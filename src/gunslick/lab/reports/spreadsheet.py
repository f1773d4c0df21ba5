"""Every figure as a line of CSV."""

import csv
import io
import re
from collections.abc import Iterable

from gunslick.lab.statistics import Figures

HEADER = ("study", "table", "row", "column", "value", "low", "high", "cases", "unit")
FORMULA = re.compile(r"(?!-[\d.]+$)[=+\-@\t\r]")


def as_csv(studies: Iterable[tuple[str, Iterable[Figures]]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    writer.writerows(
        [*map(inert, (study, table.key, key, column)), *estimate]
        for study, tables in studies
        for table in tables
        for key, row in table.rows.items()
        for column, estimate in row.cells.items()
    )
    return text.getvalue()


def inert(text: str) -> str:
    """A spreadsheet would run a name that looks like a formula."""
    return f"'{text}" if FORMULA.match(text) else text
