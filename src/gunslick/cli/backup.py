"""`gunslick backup`."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, DataFolder, Force, check_output, data_folder, print_json


def backup(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The copy to write.")],
    data: DataFolder = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Copy all the server's tables to one file, even while it runs."""
    from gunslick.server.store import database

    check_output(out, force=force)
    database.back_up(data_folder(data), out)
    if as_json:
        print_json({"out": str(out)})
    else:
        typer.echo(f"The tables are copied to {out}.")
