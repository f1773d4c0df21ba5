"""`gunslick scenario print`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gunslick.cli import assignments
from gunslick.cli.shared import AsJson, Force, check_output, option, print_json, same_file
from gunslick.core import files
from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.wording import counted, quoted, unknown

if TYPE_CHECKING:
    from gunslick.slade.rules.state import Rules


def print_kit(
    source: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A scenario's file or shipped name, or slade."),
    ],
    out: Annotated[Path, option("KIT.pdf", "The kit to write.")],
    paper: Annotated[str, option("SIZE", "a4 or letter.")] = "a4",
    no_tiles: Annotated[
        bool, typer.Option("--no-tiles", help="Showdown: leave out the map at true scale.")
    ] = False,
    area: Annotated[
        str | None, option("X1,Y1,X2,Y2", "Showdown: tile only this part of the table, in inches.")
    ] = None,
    rules: Annotated[str | None, option("PRESET", "Slade: slade, quick or maedn.")] = None,
    changes: Annotated[
        list[str] | None, option("KEY=VALUE", "Slade: change a house rule: track=48.", "--set")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make a PDF of all that a game needs on a real table."""
    from gunslick.core.checking import fold
    from gunslick.printing.booklet import PAPERS
    from gunslick.showdown.adapters.kit import showdown_kit
    from gunslick.showdown.scenario import reading
    from gunslick.slade.adapters.kit import slade_kit

    if fold(paper) not in PAPERS:
        raise GunslickError(f"--paper: {unknown('paper', paper, PAPERS)}")
    if same_file(out, Path(source)):
        raise GunslickError(f"{out}: This is the scenario itself; give --out another name")
    check_output(out, force=force)
    if fold(source) == "slade":
        _refuse("slade", {"--no-tiles": no_tiles, "--area": area})
        kit = slade_kit(_house_rules(rules or "slade", changes or []), fold(paper))
    else:
        _refuse("a scenario", {"--rules": rules, "--set": changes})
        if no_tiles and area:
            raise GunslickError("--area: This picks the tiles that --no-tiles leaves out")
        corners = None if area is None else _corners(area)
        scenario = reading.find(source, may_open_files=True)
        with reported_as(GunslickError, source):
            kit = showdown_kit(scenario, fold(paper), tiled=not no_tiles, area=corners)
    files.write_bytes(out, kit.pdf)
    for note in kit.notes:
        typer.echo(f"Note: {note}", err=True)
    if as_json:
        print_json(
            {"out": str(out), "pages": kit.pages, "contents": kit.contents, "notes": kit.notes}
        )
    else:
        typer.echo(
            f"The kit is in {out}: {counted(kit.pages, 'page')}. Print it at 100%, on one side."
        )


def _refuse(what: str, flags: dict[str, object]) -> None:
    for flag, given in flags.items():
        if given:
            raise GunslickError(f"{flag}: This is not an option of the kit for {what}")


def _house_rules(preset: str, changes: list[str]) -> "Rules":
    from gunslick.slade.game import Slade
    from gunslick.slade.options import Switches, amended

    usual = Switches(**Slade({"rules": preset}).options()["rules"])
    return Slade({"rules": amended(usual, assignments.read_changes(changes))}).rules


def _corners(text: str) -> list[float]:
    numbers = [part.strip() for part in text.split(",")]
    if len(numbers) != 4 or not all(re.fullmatch(assignments.NUMBER, part) for part in numbers):
        raise GunslickError(f"--area: {quoted(text)} should read like 0,0,48,36")
    return [float(number) for number in numbers]
