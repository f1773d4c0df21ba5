"""Options and output that several commands have in common."""

import json
import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from gunslick.cli import completion
from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline


def option(metavar: str, text: str, *names: str, **more: Any) -> Any:
    """One that takes a value, which `--help` calls `metavar`."""
    return typer.Option(*names, metavar=metavar, help=text, **more)


AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is in the way.")]
ScenarioName = Annotated[
    str | None,
    option(
        "S",
        "Showdown: a shipped scenario's name, or a file.",
        "--scenario",
        autocompletion=completion.scenarios,
    ),
]
DataFolder = Annotated[
    Path | None, option("DIR", "Where tables are stored.  [default: your data folder]", "--data")
]


def data_folder(given: Path | None) -> Path:
    import platformdirs

    return given or platformdirs.user_data_path("gunslick", appauthor=False)


def print_json(result: object) -> None:
    typer.echo(json.dumps(result))


def print_rows(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """In columns. Only the last may hold users' text, whose width on a screen is unknown."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for row in (heads, *rows) if rows else ():
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def standing(timeline: Timeline[Any], seat: str | None) -> Json:
    match = Match(timeline)
    progress = {"game": match.game, "moves": len(timeline.moves), "to_act": match.to_act}
    ending = {"winners": match.winners, "closed": timeline.closed}
    return {**progress, **ending, "view": match.view(seat)}


def same_file(one: Path, other: Path | None) -> bool:
    try:
        return other is not None and one.samefile(other)
    except OSError:
        return False


def check_output(path: Path, *, force: bool) -> None:
    """Before the work, so that none is lost to a file that cannot be written."""
    try:
        kind = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        kind = stat.S_IFREG
    except OSError as error:
        cause = str(error.strerror).lower()
        raise GunslickError(f"{path}: The file cannot be written: {cause}") from None
    if not stat.S_ISREG(kind):  # writing replaces it, which must never befall /dev/null
        what = "a folder" if stat.S_ISDIR(kind) else "a device or a pipe"
        raise GunslickError(f"{path}: This is {what}, not a file")
    if os.path.lexists(path) and not force:
        raise GunslickError(f"{path}: This file exists already; add --force to replace it")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise GunslickError(f"{path}: Its folder does not exist, or cannot be written to")
