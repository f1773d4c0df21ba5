"""The `gunslick` command. Each subcommand imports what it needs when it runs, to start quickly."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from gunslick.cli import (
    analyse,
    backup,
    odds,
    people,
    play,
    replay,
    scenario,
    serve,
    simulate,
    solve,
    stopping,
    streams,
    tables,
    train,
)
from gunslick.cli.stopping import BAD_INPUT, FAILED
from gunslick.core import memory
from gunslick.core.errors import GunslickError, SystemFailed

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    play.play,
    replay.replay,
    analyse.analyse,
    odds.odds,
    simulate.simulate,
    solve.solve,
    train.train,
    backup.backup,
):
    app.command()(command)
app.add_typer(scenario.app, name="scenario")
app.add_typer(tables.app, name="tables")
app.add_typer(people.app, name="people")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"gunslick {version('gunslick')}")
        raise typer.Exit


@app.callback()
def _gunslick(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Two western tabletop games: Shotgun Slade and Showdown at Gunslick."""


def main() -> None:
    streams.prepare()
    stopping.unwind_on_signals()
    try:
        app(prog_name="gunslick")
    except GunslickError as error:
        streams.complain(error)
        sys.exit(FAILED if isinstance(error, SystemFailed) else BAD_INPUT)
    except Exception as error:
        if memory.ran_out(error):
            streams.complain("There is not enough memory for this")
        elif not isinstance(error, OSError):  # which is a closed pipe or a full disk, as a rule
            raise
        elif not streams.is_closed_pipe(error):
            streams.complain(error)
        streams.give_up(sys.stdout)
        sys.exit(FAILED)
