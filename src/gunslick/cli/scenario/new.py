"""`gunslick scenario new`."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import Force, check_output, option
from gunslick.core import files
from gunslick.core.errors import GunslickError, reported_as


def new(
    out: Annotated[Path, option("FILE", "Where to write it: town.toml, say.")],
    model: Annotated[
        str | None, option("NAME", "Copy this shipped scenario, not the default.", "--from")
    ] = None,
    force: Force = False,
) -> None:
    """Start a scenario from a commented copy of one of ours."""
    from gunslick.showdown.scenario import reading

    with reported_as(GunslickError, "--from"):
        data = reading.shipped_file(model or reading.DEFAULT)
    check_output(out, force=force)
    files.write_bytes(out, data)
    typer.echo(f"The scenario is written to {out}. Edit it, then run `gunslick scenario check`.")
