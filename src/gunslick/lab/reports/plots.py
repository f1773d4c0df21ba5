"""Plots as SVG. They use no pyplot, so they need no screen."""

import io
import math
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from gunslick.lab.statistics import Estimate, Figures, quantile
from gunslick.lab.totals import Counts

INK, FAINT, RUST = "#2b1d12", "#e4d9c3", "#a8431f"
SEAT_COLOURS = {"red": "#c0392b", "blue": "#2563b0", "green": "#2e7d46", "yellow": "#d19a0b"}
COLOURS = (RUST, "#23658c", "#5c7a29", "#7b4b94", "#c28a12", "#555555")
MARKERS = "osD^vP"  # so that colour is not all that tells lines apart
MOST_BARS = 60
STYLE: Any = {
    "font.size": 10,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "svg.fonttype": "none",  # the browser has letters that matplotlib lacks
    "svg.hashsalt": "gunslick",
    "text.parse_math": False,  # a name may hold dollar signs
    "text.usetex": False,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": INK,
    "ytick.color": INK,
    "grid.color": FAINT,
    "legend.frameon": False,
}

_styling = threading.Lock()  # matplotlib's settings are global


@dataclass
class Sheet:
    axes: Axes
    svg: str = ""


@contextmanager
def sheet(height: float, width: float = 5.6) -> Iterator[Sheet]:
    """Draw on `axes` inside the block, and find `svg` after it."""
    with _styling, mpl.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=(width, height), layout="constrained")
        drawn = Sheet(figure.add_subplot())
        yield drawn
        text = io.StringIO()
        blank = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(text, format="svg", transparent=True, metadata=blank)
        drawn.svg = text.getvalue()


def shortened(label: str, letters: int = 24) -> str:
    return label if len(label) <= letters else label[: letters - 1] + "…"


def bars(table: Figures, column: str) -> str:
    """Shares, each with its interval."""
    rows = list(table.rows.values())
    values, lows, highs = _bounds([row.cells[column] for row in rows])
    with sheet(0.75 + 0.32 * len(rows)) as drawn:
        axes, places = drawn.axes, range(len(rows))
        colours = [SEAT_COLOURS.get(key, "#c9a36a") for key in table.rows]
        axes.barh(places, values, height=0.62, color=colours)
        errors = np.clip([values - lows, highs - values], 0, None)
        axes.errorbar(values, places, xerr=errors, fmt="none", color=INK, capsize=3, linewidth=1)
        axes.set_yticks(places, [shortened(row.label) for row in rows])
        axes.invert_yaxis()
        axes.tick_params(axis="y", length=0)
        axes.set(xlim=(0, None), xlabel=table.columns[column])
        _in_per_cent(axes.xaxis)
        axes.grid(axis="x")
    return drawn.svg


def lengths(histogram: Counts, unit: str) -> str:
    """The longest thousandth is left off, as it would squeeze the rest into a corner."""
    first, last = int(histogram.nonzero()[0][0]), quantile(histogram, 0.999)
    width = math.ceil((last + 1 - first) / MOST_BARS)
    edges = np.arange(first, last + width + 1, width) - 0.5
    shares, _ = np.histogram(range(len(histogram)), edges, weights=histogram / histogram.sum())
    with sheet(2.6) as drawn:
        drawn.axes.stairs(shares, edges, fill=True, color="#c9a36a")
        drawn.axes.axvline(quantile(histogram, 0.5), color=INK, linewidth=1, label="Median")
        drawn.axes.set(xlabel=unit.title(), ylabel="Games")
        _in_per_cent(drawn.axes.yaxis)
        drawn.axes.grid(axis="y")
        drawn.axes.legend()
    return drawn.svg


def curves(table: Figures, key: str, values: dict[str, Any]) -> str:
    """A line for each column of a sweep's table, in a band that is its interval."""
    swept = [values[label] for label in table.rows]
    table = _on_one_scale(table)
    numeric = all(type(value) in (int, float) for value in swept)
    places = np.array(swept if numeric else range(len(swept)), float)
    order = places.argsort()
    with sheet(3.3) as drawn:
        axes, lines = drawn.axes, []
        for column, usual, marker in zip(table.columns, cycle(COLOURS), cycle(MARKERS)):
            cells = [row.cells.get(column) for row in table.rows.values()]
            middles, lows, highs = _bounds(cells)[:, order]
            colour = SEAT_COLOURS.get(column, usual)
            lines += axes.plot(places[order], middles, color=colour, marker=marker, markersize=4)
            axes.fill_between(places[order], lows, highs, color=colour, alpha=0.18, linewidth=0)
        if not numeric:
            axes.set_xticks(places, [shortened(label, 12) for label in table.rows])
        elif len(swept) <= 12:
            axes.set_xticks(places)
        else:
            axes.xaxis.set_major_locator(MaxNLocator(integer=all(places % 1 == 0)))
        units = {cell.unit for row in table.rows.values() for cell in row.cells.values()}
        if units <= {"share", "points"}:
            _in_per_cent(axes.yaxis)
        if "points" not in units:
            axes.set_ylim(bottom=0)
        axes.set_xlabel(shortened(key, 60))
        axes.grid(axis="y")
        labels = [shortened(label) for label in table.columns.values()]
        columns = 2 if max(map(len, labels)) > 10 else 4
        axes.figure.legend(lines, labels, loc="outside upper center", ncols=columns)
    return drawn.svg


def _on_one_scale(table: Figures) -> Figures:
    """Shares would lie flat beside counts, so a table that has both is drawn by its shares."""
    cells = [pair for row in table.rows.values() for pair in row.cells.items()]
    shares = {column for column, cell in cells if cell.unit in ("share", "points")}
    if not shares:
        return table
    rows = {
        key: row._replace(cells={c: cell for c, cell in row.cells.items() if c in shares})
        for key, row in table.rows.items()
    }
    return replace(
        table, columns={c: n for c, n in table.columns.items() if c in shares}, rows=rows
    )


def _in_per_cent(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{round(share * 100, 6):zg}%")


def _bounds(cells: Sequence[Estimate | None]) -> np.ndarray:
    """Values, lows and highs, with NaN for what is not known."""
    return np.array([cell[:3] if cell else [None] * 3 for cell in cells], float).T
