"""`gunslick simulate`."""

import logging
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gunslick.catalog import encoder_type, lab_adapter
from gunslick.cli import assignments
from gunslick.cli.game_options import GameName, Money, Partners, Preset, check_flags
from gunslick.cli.shared import AsJson, Force, ScenarioName, check_output, option, print_json
from gunslick.cli.stopping import INTERRUPTED
from gunslick.core.errors import GunslickError, reported_as

if TYPE_CHECKING:
    from gunslick.lab.reports.report import Report


def simulate(
    game: GameName,
    games: Annotated[int, option("N", "For each value of a sweep, or pair of bots.")] = 10_000,
    seats: Annotated[
        str | None,
        option("BOT,BOT,...", "In seat order: a bot's name, or module:name.  [default: deputies]"),
    ] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Each bot takes each seat.")] = False,
    rules: Preset = None,
    partners: Partners = False,
    money: Money = False,
    scenario: ScenarioName = None,
    changes: Annotated[
        list[str] | None,
        option("KEY=VALUE", "Change any option or scenario value: track=48.", "--set"),
    ] = None,
    sweep: Annotated[
        list[str] | None, option("KEY=VALUES", "A study for each value: sheff.cards=2..8.")
    ] = None,
    tournament: Annotated[
        str | None, option("BOT,BOT,...", "A study for each pair of these bots.")
    ] = None,
    seed: Annotated[int, option("N", "The same seed gives the same totals.")] = 1,
    cut_off: Annotated[
        int, option("N", "Give a game up after this many spins, or moves in Showdown.")
    ] = 50_000,
    playouts: Annotated[
        int | None, option("N", "The marshal's budget a decision, where he uses playouts.")
    ] = None,
    workers: Annotated[int | None, option("N", "Cores to use.  [default: all]")] = None,
    scheduler: Annotated[str | None, option("ADDRESS", "Play on a Dask cluster.")] = None,
    html: Annotated[Path | None, option("FILE", "Write a page with plots.")] = None,
    csv: Annotated[Path | None, option("FILE", "Write the figures for a spreadsheet.")] = None,
    rows: Annotated[Path | None, option("FILE", "Write a row for each game, as CSV.")] = None,
    steps: Annotated[Path | None, option("DIR", "Write every move as an agent sees it.")] = None,
    save: Annotated[Path | None, option("FILE", "Write one game as a record.")] = None,
    pick: Annotated[
        str | None,
        option("GAME", "The game to save: longest, shortest or a number.  [default: longest]"),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report who wins and how."""
    from gunslick.cli.meter import Meter
    from gunslick.core.records import as_text
    from gunslick.lab import exports
    from gunslick.lab.plan import draw_up
    from gunslick.lab.reports.report import check_pick
    from gunslick.lab.runner import Run

    given = {"rules": rules, "partners": partners, "money": money, "scenario": scenario}
    options = {key: value for key, value in given.items() if value not in (None, False)}
    check_flags(game, options)
    if pick is not None and not save:
        raise GunslickError("--pick: Add --save FILE, to say where the game goes")
    # Standard output is for results, whatever a user's bot prints.
    with redirect_stdout(sys.stderr):
        plan = draw_up(
            lab_adapter(game),
            options,
            games=games,
            seed=seed,
            cut_off=cut_off,
            playouts=playouts,
            seats=seats,
            rotate=rotate,
            tournament=tournament,
            changes=assignments.read_changes(changes or []),
            sweep=assignments.read_sweep(sweep or []),
            trusted=True,
        )
    picked = assignments.read_value("longest" if pick is None else pick.lower())
    with reported_as(GunslickError, "--pick"):
        check_pick(plan, picked)
    writers: list[tuple[Path | None, Callable[[Report], str]]] = [
        # Without the mark, Excel takes UTF-8 for the local code page.
        (csv, lambda report: _marked(report.as_csv())),
        (html, lambda report: report.as_html()),
        (save, lambda report: as_text(report.record(picked))),
    ]
    _check_outputs([path for path in (csv, html, save, rows) if path], force=force)
    plan = exports.asking_for(plan, rows=bool(rows), encoder=encoder_type(game) if steps else None)
    if scheduler:
        logging.disable(logging.ERROR)  # Dask logs a traceback for each mishap that we put in words
    run = Run(plan, workers, scheduler)
    try:
        with (
            redirect_stdout(sys.stderr),
            Meter() as meter,
            exports.exporting(plan, rows, steps) as sink,
        ):
            run.play(meter.show, sink)
    except KeyboardInterrupt:
        if not run.report().games:
            typer.echo("Stopped before any game was finished.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    finally:
        if (report := run.report()).games:
            _deliver(report, writers, as_json=as_json)


def _check_outputs(paths: list[Path], *, force: bool) -> None:
    for path in paths:
        check_output(path, force=force)
    if len({path.resolve() for path in paths}) < len(paths):
        raise GunslickError("--html, --csv, --rows and --save each need a file of their own")


def _marked(text: str) -> str:
    return text if text.isascii() else "\N{BYTE ORDER MARK}" + text


def _deliver(
    report: "Report", writers: list[tuple[Path | None, Callable[["Report"], str]]], *, as_json: bool
) -> None:
    from rich.console import Console

    from gunslick.core.files import write_text
    from gunslick.lab.reports.terminal import show

    try:
        if as_json:
            print_json(report.as_json())
        elif sys.stdout.isatty():
            show(report.contents, Console())
        else:
            typer.echo(report)
    finally:  # a closed pipe or terminal must not cost the files
        wanted = {path: write for path, write in writers if path}
        with redirect_stdout(sys.stderr):
            for path, write in wanted.items():
                write_text(path, write(report))
        for path in wanted:
            typer.echo(f"Wrote {path}.", err=True)
