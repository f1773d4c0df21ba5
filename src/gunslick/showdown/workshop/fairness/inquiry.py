"""The whole question, stage by stage, as the news of `schema.StudyNews`."""

import time
from collections.abc import Callable
from typing import TypeAlias

from gunslick.core.game import Json
from gunslick.lab.plan import draw_up
from gunslick.lab.progress import Progress
from gunslick.lab.reports.findings import Findings
from gunslick.lab.reports.numerals import spelt
from gunslick.lab.runner import Run
from gunslick.lab.statistics import Figures
from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.bots.marshal import outlook
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario.narrows import too_narrow
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.workshop.fairness import bench, dullness
from gunslick.showdown.workshop.fairness.balance import Verdict, verdict, verdict_on_all
from gunslick.showdown.workshop.fairness.evening import even_out

Tell: TypeAlias = Callable[[Json], None]

NEWS_SECONDS = 0.4
GAMES_BY_PLANS = 4_000
UNEVEN = ("slight", "clear", "lopsided")


def inquire(scenario: Json, games: int, tell: Tell, *, thorough: bool, workers: int) -> None:
    """Deputies play it. If `thorough`, so do the styles and the marshal's plans."""
    plan = draw_up(ShowdownLabAdapter, {"scenario": scenario}, games=games)
    run, game, due = Run(plan, workers), plan.studies[0].adapter.game, 0.0
    assert isinstance(game, Showdown)
    # The editor's checks leave these out, since they need the routes.
    tell({"cautions": [problem.text for problem in too_narrow(game.scenario)]})

    def on_progress(progress: Progress) -> None:
        nonlocal due
        if not progress.games:
            tell({"compiling": progress.compiling})
        elif time.monotonic() >= due:
            tell({"balance": _balance(game.scenario, run.report().findings[0])})
            due = time.monotonic() + NEWS_SECONDS

    balance = _balance(game.scenario, run.play(on_progress).findings[0])
    if thorough:
        tell({"balance": balance})
        _look_deeper(game.scenario, balance, tell)
    tell({"balance": balance, "finished": True})


def _look_deeper(scenario: Scenario, balance: Json, tell: Tell) -> None:
    playouts, sides = playouts_of(scenario), scenario.cast.sides
    playouts.prepare(lambda: tell({"compiling": True}))
    tell({"stage": "Trying the styles…"})
    trials = list(dullness.try_the_ways(playouts))
    remarks = list(dullness.of_the_ways(sides.names, trials))
    ways = [trial._asdict() | {"side": sides.ids[trial.side]} for trial in trials]
    tell({"ways": ways, "remarks": remarks, "stage": "Finding the marshal's plans…"})

    mix = outlook.find(scenario).mix
    found = bench.studied(playouts, mix, bench.afforded(playouts, GAMES_BY_PLANS), 1)
    remarks, marshals = (
        [*remarks, *dullness.of_good_play(playouts, found)],
        _balance(scenario, found),
    )
    tell({"marshals": marshals, "remarks": remarks, "stage": "Trying other cards…"})

    offers = []
    players = {"deputies": (balance, bench.deputies(scenario.town)), "marshals": (marshals, mix)}
    for name, (judged, played) in players.items():
        uneven = judged["verdict"]["grade"] in UNEVEN
        if uneven and (evening := even_out(playouts, played, _compared(scenario))):
            changes = [change._asdict() for change in evening.changes]
            text = f"Between {name}, {evening.text}"
            offers.append({"between": name, "text": text, "changes": changes})
    tell({"offers": offers})


def _compared(scenario: Scenario) -> range:
    """Where gangs race for the gold, the law plays another game."""
    town = scenario.town
    return range(town.gangs if scenario.document.gold and town.gangs > 1 else town.sides)


def _verdict(scenario: Scenario, findings: Findings) -> Verdict:
    games, sides = findings.totals.games, scenario.cast.sides
    wins = [(name, findings.wins[key]) for key, name in zip(sides.ids, sides.names, strict=True)]
    if not (scenario.document.gold and scenario.town.gangs > 1):
        return verdict_on_all(games, wins)
    law = wins.pop()[1] if scenario.document.law else None
    return verdict(games, wins, law, findings.endings)


def _balance(scenario: Scenario, findings: Findings) -> Json:
    lively = findings.tables["liveliness"].rows.items()
    return {
        "games": findings.totals.games,
        "wins": _shares(findings.tables["seats"]),
        "endings": [share for share in _shares(findings.tables["endings"]) if share["value"]],
        "verdict": _verdict(scenario, findings)._asdict(),
        "heat": findings.study.adapter.heat(findings.totals),
        "liveliness": [
            {"id": key, "name": row.label, "value": cell.value, "text": spelt(cell)[0]}
            for key, row in lively
            for cell in row.cells.values()
        ],
    }


def _shares(table: Figures) -> list[Json]:
    cells = ((key, row.label, row.cells["value"]) for key, row in table.rows.items())
    return [
        {"id": key, "name": name, "value": cell.value, "low": cell.low, "high": cell.high}
        for key, name, cell in cells
    ]
