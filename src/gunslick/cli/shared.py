"""Options and output that several commands have in common."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from gunslick.core.errors import GunslickError

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is in the way.")]
ScenarioName = Annotated[
    str | None,
    typer.Option("--scenario", metavar="S", help="Showdown: a shipped scenario's name, or a file."),
]
DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where tables are stored.  [default: your data folder]"
    ),
]


def data_folder(given: Path | None) -> Path:
    import platformdirs

    return given or platformdirs.user_data_path("gunslick", appauthor=False)


def print_json(result: object) -> None:
    typer.echo(json.dumps(result))


def check_output(path: Path, *, force: bool) -> None:
    """Before the work, so that none is lost to a file that cannot be written."""
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises on a name that is too long)
        raise GunslickError(f"{path}: This is a folder, not a file")
    if os.path.lexists(path) and not force:
        raise GunslickError(f"{path}: This file exists already; add --force to replace it")
    if not os.access(path.parent, os.W_OK):
        raise GunslickError(f"{path}: Its folder does not exist, or cannot be written to")
