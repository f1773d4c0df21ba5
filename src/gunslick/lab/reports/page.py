"""A report as one HTML page, which loads nothing and runs no script."""

from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from gunslick.lab.reports import plots
from gunslick.lab.reports.contents import Contents
from gunslick.lab.reports.findings import Findings
from gunslick.lab.reports.numerals import spelt
from gunslick.lab.statistics import Figures

# Tables that get bars, and of which column.
BARS = {"men": "survived", "gunfire": "hit_rate", "shots": "hit_rate"} | dict.fromkeys(
    ("seats", "sides", "bots", "broke", "standings"), "value"
)

_templates = Environment(
    loader=PackageLoader("gunslick.lab.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["spelt"] = spelt
_templates.filters["embedded"] = lambda svg: (
    f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
)


class Panel(NamedTuple):
    title: str
    table: Figures | None = None
    plot: str = ""
    note: str = ""

    @property
    def wide(self) -> bool:
        """Whether its table may have the room of the plot that it lacks."""
        return self.table is not None and len(self.table.columns) > 2 and not self.plot


def page(report: Contents) -> str:
    plan, details = report.plan, []
    if plan.kind == "study":
        panels = [panel for each in report.findings for panel in _panels(each, plotted=True)]
    else:
        values = {study.label: study.value for study in plan.studies}
        panels = [
            Panel(
                t.title, t, plots.curves(t, plan.swept, values) if plan.swept else _bars(t), t.note
            )
            for t in report.tables
        ]
        for each in report.findings:
            label = f"{plan.swept} = {each.study.label}" if plan.swept else each.study.label
            details.append((label, list(_panels(each, plotted=False))))
    template = _templates.get_template("page.html")
    return template.render(report=report, panels=panels, details=details)


def _panels(findings: Findings, *, plotted: bool) -> Iterator[Panel]:
    adapter, totals = findings.study.adapter, findings.totals
    for table in findings.tables.values():
        plot = _bars(table) if plotted else ""
        if plotted and table.key == "length":
            plot = plots.lengths(totals["length"], adapter.unit)
        yield Panel(table.title, table, plot, table.note)
        if table.key == "endings":
            yield from (Panel(title, None, svg, note) for title, svg, note in adapter.plots(totals))


def _bars(table: Figures) -> str:
    varied = table.key == "endings" and len(table.rows) > 2
    return plots.bars(table, BARS.get(table.key, "value")) if varied or table.key in BARS else ""
