"""The editor's study of one town, as a program of its own. server/studies.py runs it.

It reads one line of JSON and writes its news as lines of JSON. It ends when its input is closed.
"""

import json
import os
import signal
import sys
import threading
import time

from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.lab.executors import cores
from gunslick.lab.plan import draw_up
from gunslick.lab.progress import Progress
from gunslick.lab.reports.findings import Findings
from gunslick.lab.runner import Run
from gunslick.lab.statistics import Figures
from gunslick.showdown.adapters.lab import ShowdownLabAdapter
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario.narrows import too_narrow
from gunslick.showdown.workshop.balance import verdict, verdict_on_all

NEWS_SECONDS = 0.4


def main() -> None:
    asked = json.loads(sys.stdin.buffer.readline())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it hears the server's Ctrl-C
    threading.Thread(target=_end_with, args=[_input_set_aside()], daemon=True).start()
    try:
        study(asked["scenario"], asked["games"])
    except GunslickError as error:
        _tell({"detail": str(error)})


def study(scenario: Json, games: int) -> None:
    plan = draw_up(ShowdownLabAdapter, {"scenario": scenario}, games=games)
    run = Run(plan, workers=max(1, cores() - 1))  # one is left for the tables
    game, due = plan.studies[0].adapter.game, 0.0
    assert isinstance(game, Showdown)
    # The editor's checks leave these out, since they need the routes.
    _tell({"cautions": [problem.text for problem in too_narrow(game.scenario)]})

    def on_progress(progress: Progress) -> None:
        nonlocal due
        if not progress.games:
            _tell({"compiling": progress.compiling})
        elif time.monotonic() >= due:
            _tell({"balance": _balance(run.report().findings[0])})
            due = time.monotonic() + NEWS_SECONDS

    _tell({"balance": _balance(run.play(on_progress).findings[0]), "finished": True})


def _balance(findings: Findings) -> Json:
    adapter, games = findings.study.adapter, findings.totals.games
    assert isinstance(adapter.game, Showdown)
    document, wins = adapter.game.scenario.document, findings.wins
    gangs = [(gang.name, wins[gang.key]) for gang in document.gangs]
    law = wins[document.law.key] if document.law else None
    if document.gold and len(gangs) > 1:
        judged = verdict(games, gangs, law, findings.endings)
    else:
        judged = verdict_on_all(games, [(side.name, wins[side.key]) for side in document.sides])
    return {
        "games": games,
        "wins": _shares(findings.tables["seats"]),
        "endings": [share for share in _shares(findings.tables["endings"]) if share["value"]],
        "verdict": judged._asdict(),
        "heat": adapter.heat(findings.totals),
    }


def _shares(table: Figures) -> list[Json]:
    cells = ((key, row.label, row.cells["value"]) for key, row in table.rows.items())
    return [
        {"id": key, "name": name, "value": cell.value, "low": cell.low, "high": cell.high}
        for key, name, cell in cells
    ]


def _tell(news: Json) -> None:
    print(json.dumps(news, separators=(",", ":")), flush=True)


def _input_set_aside() -> int:
    """On Windows, loading a library can hang while another thread waits on standard input."""
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    return pipe


def _end_with(pipe: int) -> None:
    """So it outlives no server, not even one that is killed. Compiling has no gentler way out."""
    os.read(pipe, 1)
    os._exit(0)


if __name__ == "__main__":
    main()
