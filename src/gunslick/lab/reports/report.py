"""What `gunslick.simulate` returns."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral

from gunslick.core import records
from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.wording import listed, quoted
from gunslick.lab.chunks import bots_of, play_at_table
from gunslick.lab.plan import MOST_GAMES, Plan
from gunslick.lab.reports import overview, spreadsheet
from gunslick.lab.reports.contents import Contents
from gunslick.lab.reports.findings import Findings
from gunslick.lab.statistics import CONFIDENCE, Estimate, Figures
from gunslick.lab.totals import Extreme, Totals

PICKS = ("longest", "shortest")


@dataclass(frozen=True, repr=False)
class Report:
    """docs/simulator.md lists what is public. Counts are summed over a sweep or a tournament."""

    plan: Plan
    totals: tuple[Totals, ...]
    seconds: float

    @property
    def games(self) -> int:
        return sum(totals.games for totals in self.totals)

    @property
    def finished(self) -> bool:
        return self.games == self.plan.games

    @property
    def wins(self) -> dict[str, int]:
        return _summed(findings.wins for findings in self.findings)

    @property
    def draws(self) -> int:
        """Games without a winner, those cut off included."""
        return sum(findings.draws for findings in self.findings)

    @property
    def endings(self) -> dict[str, int]:
        return _summed(findings.endings for findings in self.findings)

    def record(self, pick: int | str = "longest") -> Json:
        """A game played again, for `gunslick.load`: "longest", "shortest", or its number."""
        check_pick(self.plan, pick)
        if not isinstance(pick, str):
            return records.write(play_at_table(self.plan.studies[0], int(pick)))
        games = [(getattr(each.totals, pick), each.study) for each in self.findings]
        if not games:
            raise GunslickError("No game was finished")
        extreme: Extreme
        extreme, study = (max if pick == "longest" else min)(games, key=lambda game: game[0].length)
        return records.write(play_at_table(study, extreme.game))

    def as_json(self) -> Json:
        first = self.plan.studies[0]
        whole = {
            "game": first.game,
            "kind": self.plan.kind,
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "endings": self.endings,
            "seconds": self.seconds,
            "finished": self.finished,
            "seed": first.seed,
            "confidence": CONFIDENCE,
            **({"remarks": self.remarks} if self.remarks else {}),
        }
        if self.plan.kind == "study":
            return whole | (_study_as_json(self.findings[0]) if self.findings else {})
        return whole | {
            **({"swept": self.plan.swept} if self.plan.swept else {}),
            "figures": _figures(self.tables),
            "studies": [
                {"label": each.study.label, "value": each.study.value, **_study_as_json(each)}
                for each in self.findings
            ],
        }

    def as_csv(self) -> str:
        parts = [(each.study.label, list(each.tables.values())) for each in self.findings]
        # A sweep's overview would only repeat its studies.
        return spreadsheet.as_csv([("", self.tables)] * (self.plan.kind == "tournament") + parts)

    def as_html(self) -> str:
        from gunslick.lab.reports.page import page  # matplotlib is slow to import

        return page(self.contents)

    def __str__(self) -> str:
        from gunslick.lab.reports.terminal import as_text

        return as_text(self.contents)

    @property
    def contents(self) -> Contents:
        return Contents(self.title, self.preamble, self.plan, self.tables, self.findings)

    def __repr__(self) -> str:
        return f"<Report of {self.games:,} games: {self.wins}>"

    @cached_property
    def findings(self) -> list[Findings]:
        pairs = zip(self.plan.studies, self.totals, strict=True)
        return [Findings(study, totals) for study, totals in pairs if totals.games]

    @cached_property
    def tables(self) -> list[Figures]:
        """What a reader sees first."""
        if not self.findings:
            return []
        if self.plan.kind == "study":
            return list(self.findings[0].tables.values())
        if self.plan.kind == "sweep":
            return overview.of_sweep(self.plan.swept, self.findings)
        return overview.of_tournament(self.findings)

    @property
    def title(self) -> str:
        return self.plan.studies[0].adapter.title

    @property
    def remarks(self) -> list[str]:
        """In a sweep, one that holds for only some of the values names them."""
        labels: dict[str, list[str]] = {}
        for study in (each.study for each in self.findings):
            for remark in study.adapter.remarks(bots_of(study)):
                labels.setdefault(remark, []).append(study.label)
        return [
            f"With {self.plan.swept} at {listed(some, 'or')}: {remark}"
            if self.plan.swept and len(some) < len(self.findings)
            else remark
            for remark, some in labels.items()
        ]

    @property
    def preamble(self) -> list[str]:
        """What was played, in sentences."""
        plan, study = self.plan, max(self.plan.studies, key=lambda study: len(study.seatings[0]))
        games = f"{self.games:,} {'game' if self.games == 1 else 'games'}"
        if not self.finished:
            games = f"Stopped after {self.games:,} of {plan.games:,} games"
        seated = zip(study.adapter.game.seats, study.seatings[0], strict=True)
        seats = ", ".join(f"{seat}: {player.name}" for seat, player in seated)
        if plan.kind == "tournament":
            seats = f"{len(study.seatings[0])}, in a round robin of {study.games:,} games a pair"
        elif len(study.seatings) > 1:
            seats = f"{listed(player.name for player in study.seatings[0])}, rotated"
        return [
            f"{games} in {self.seconds:.1f} s, seed {study.seed}.",
            f"Set-up: {plan.setting}.",
            f"Seats: {seats}.",
            *self.remarks,
            f"Brackets hold {CONFIDENCE:.0%} confidence intervals.",
        ]


def check_pick(plan: Plan, pick: object) -> None:
    if pick in PICKS:
        return
    if isinstance(pick, bool) or not isinstance(pick, Integral) or not 0 <= int(pick) < MOST_GAMES:
        raise GunslickError(f"Pick longest, shortest or a game's number, not {quoted(pick)}")
    if len(plan.studies) > 1:
        raise GunslickError(
            f"Each study of this {plan.kind} has a game {pick}: ask for the one study by itself"
        )


def _summed(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return dict(total)


def _figures(tables: Iterable[Figures]) -> Json:
    def cell(estimate: Estimate) -> Json:
        return {key: figure for key, figure in estimate._asdict().items() if key != "unit"}

    return {
        table.key: {
            key: cell(row.cells["value"])
            if list(table.columns) == ["value"]
            else {column: cell(estimate) for column, estimate in row.cells.items()}
            for key, row in table.rows.items()
        }
        for table in tables
    }


def _study_as_json(findings: Findings) -> Json:
    study, heat = findings.study, findings.study.adapter.heat(findings.totals)
    return {
        "games": findings.totals.games,
        "wins": findings.wins,
        "draws": findings.draws,
        "endings": findings.endings,
        "bot_wins": findings.bot_wins,
        "seatings": [[player.name for player in seating] for seating in study.seatings],
        "length": findings.length,
        "figures": _figures(findings.tables.values()),
        **({"heat": heat} if heat else {}),
        "options": json.loads(study.options),
    }
