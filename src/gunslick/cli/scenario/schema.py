"""`gunslick scenario schema`."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import Force, check_output, option
from gunslick.core import files


def schema(
    out: Annotated[Path | None, option("FILE", "Write it here, and do not print it.")] = None,
    force: Force = False,
) -> None:
    """Print the format's JSON Schema, with which a text editor completes and explains keys."""
    from gunslick.showdown.scenario.schema import as_text

    if out is None:
        typer.echo(as_text(), nl=False)
        return
    check_output(out, force=force)
    files.write_text(out, as_text())
    typer.echo(f"The schema is written to {out}.")
