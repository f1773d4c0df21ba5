"""`gunslick replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick import catalog
from gunslick.cli.shared import AsJson, Force, check_output, option, print_json, same_file, standing
from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.match import Match


def replay(
    file: Annotated[Path, typer.Argument(help="A record.")],
    seat: Annotated[
        str | None, typer.Option(help="Tell it as this seat saw it, not as a spectator.")
    ] = None,
    gazette: Annotated[
        Path | None, option("PAGE.html", "Showdown: write the story as a newspaper page.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Check a record move by move, and tell its game."""
    timeline = catalog.open_record(file)
    with reported_as(GunslickError, "--seat"):
        seat = seat and seat.strip().lower()
        result = standing(timeline, seat)
    if gazette:
        from gunslick.core.files import write_text
        from gunslick.showdown.text.gazette import page

        if same_file(gazette, file):
            raise GunslickError(f"{gazette}: This is the record itself; name another file")
        check_output(gazette, force=force)
        with reported_as(GunslickError, file):
            story = page(timeline)
        write_text(gazette, story)
    if as_json:
        print_json(result)
    elif gazette:
        typer.echo(f"The Gazette is written to {gazette}.")
    else:
        match = Match(timeline)
        unfinished = [f"The game is not over: {match.to_act} is to act."] if match.to_act else []
        typer.echo("\n".join(match.log(seat) + unfinished))
