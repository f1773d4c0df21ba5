"""What a page or a terminal shows of a report."""

from typing import NamedTuple

from gunslick.lab.plan import Plan
from gunslick.lab.reports.findings import Findings
from gunslick.lab.statistics import Figures


class Contents(NamedTuple):
    title: str
    preamble: list[str]
    plan: Plan
    tables: list[Figures]
    findings: list[Findings]
