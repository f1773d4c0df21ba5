"""`gunslick play`."""

import random
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from gunslick import catalog
from gunslick.cli import seats as seating
from gunslick.cli.shared import AsJson, Force, ScenarioName, check_output, print_json
from gunslick.cli.terminal import YOU, Terminal
from gunslick.core.errors import GunslickError
from gunslick.core.timeline import Timeline

FLAGS = {"slade": {"rules", "partners", "money"}, "showdown": {"scenario"}}


def play(
    game: Annotated[str, typer.Argument(help="slade or showdown.")],
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="you,deputy",
            help="In seat order: you, a bot's name, or module:name for a bot of your own.",
        ),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="PRESET", help="Slade: slade, quick or maedn.")
    ] = None,
    partners: Annotated[bool, typer.Option("--partners", help="Slade: two teams.")] = False,
    money: Annotated[bool, typer.Option("--money", help="Slade: play for the pot.")] = False,
    scenario: ScenarioName = None,
    load: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play on from a record.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record, finished or not.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For the same dice and bots again.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play at the terminal, against bots or each other."""
    from gunslick.core import files, records

    names = None if seats is None else seating.split(seats)
    given = {"rules": rules, "partners": partners, "money": money, "scenario": scenario}
    timeline = _set_up(game.lower(), {k: v for k, v in given.items() if v}, names, load)
    names = names or [YOU, *["deputy"] * (len(timeline.game.seats) - 1)]
    players = seating.assign(names, timeline.game.seats, (YOU, *timeline.game.bots))
    if save:
        check_output(save, force=force or save == load)
    terminal = Terminal(timeline, players, err=as_json)
    try:
        with suppress(KeyboardInterrupt):
            terminal.play(random.SystemRandom() if seed is None else random.Random(seed))
    finally:
        if save:
            files.write_text(save, records.as_text(records.write(timeline)))
            typer.echo(f"The game is saved in {save}.", err=True)
    if as_json:
        match = terminal.match
        print_json({"to_act": match.to_act, "winners": match.winners, "view": match.view()})


def _set_up(
    game: str, options: dict[str, Any], names: list[str] | None, load: Path | None
) -> Timeline[Any]:
    if load is None:
        if others := options.keys() - FLAGS.get(game, options.keys()):
            raise GunslickError(f"--{min(others)}: This is not an option of {game}")
        if game == "slade" and names:
            options["players"] = len(names)
        return Timeline(catalog.set_up(game, options, may_open_files=True))
    if options:
        raise GunslickError(f"--{min(options)}: A record brings its own options")
    timeline = catalog.open_record(load)
    if timeline.game.name != game:
        raise GunslickError(f"{load}: This is a record of {timeline.game.name}, not of {game}")
    return timeline
