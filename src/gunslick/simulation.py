"""`gunslick.simulate`."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from gunslick import catalog
from gunslick.lab import exports
from gunslick.lab.plan import GAMES, LONGEST_GAME, SEED, Entrant, draw_up
from gunslick.lab.progress import COMPILING, Progress
from gunslick.lab.reports.report import Report
from gunslick.lab.runner import Run


def simulate(
    game: str,
    games: int = GAMES,
    seats: Sequence[Entrant] | None = None,
    *,
    seed: int = SEED,
    rotate: bool = False,
    tournament: Sequence[Entrant] | None = None,
    changes: Mapping[str, Any] | None = None,
    sweep: Mapping[str, Iterable[Any]] | None = None,
    cut_off: int = LONGEST_GAME,
    playouts: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[Progress], None] | None = None,
    rows: str | PathLike[str] | None = None,
    steps: str | PathLike[str] | None = None,
    **options: Any,
) -> Report:
    """Play many games between bots, and report on them. Options are those of `gunslick.new`.

    A bot is one of ours by name, `"module:name"`, or a function `bot(view, legal, rng)`.
    `rows` is a CSV file for a row a game, and `steps` a folder for every move as an agent sees it.
    Raises BadOptions before any game is played. A KeyboardInterrupt is passed on, with the
    finished games as its `report`.
    """
    plan = draw_up(
        catalog.lab_adapter(game),
        options,
        games=games,
        seed=seed,
        cut_off=cut_off,
        playouts=playouts,
        seats=seats,
        rotate=rotate,
        tournament=tournament,
        changes=changes,
        sweep=sweep,
        trusted=True,
    )
    plan = exports.asking_for(
        plan, rows=bool(rows), encoder=catalog.encoder_type(game) if steps else None
    )
    run = Run(plan, workers, scheduler)
    try:
        with exports.exporting(plan, *(Path(to) if to else None for to in (rows, steps))) as sink:
            return run.play(progress or _tell_of_compiling, sink)
    except KeyboardInterrupt as interrupt:
        interrupt.report = run.report()  # type: ignore[attr-defined]
        raise


def _tell_of_compiling(progress: Progress) -> None:
    if progress.compiling:
        print(COMPILING, file=sys.stderr)
