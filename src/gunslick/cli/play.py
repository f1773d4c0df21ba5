"""`gunslick play`."""

import random
import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from gunslick import catalog
from gunslick.cli import seats as seating
from gunslick.cli.game_options import GameName, Money, Partners, Preset, check_flags
from gunslick.cli.shared import (
    AsJson,
    Force,
    ScenarioName,
    check_output,
    option,
    print_json,
    same_file,
    standing,
)
from gunslick.cli.terminal import YOU, Terminal
from gunslick.core.errors import GunslickError
from gunslick.core.timeline import Timeline

SLADE_SEATS = (2, 3, 4)


def play(
    game: GameName,
    seats: Annotated[
        str | None,
        option(
            "you,deputy", "In seat order: you, a bot's name, or module:name for a bot of your own."
        ),
    ] = None,
    rules: Preset = None,
    partners: Partners = False,
    money: Money = False,
    scenario: ScenarioName = None,
    load: Annotated[Path | None, option("FILE", "Play on from a record.")] = None,
    save: Annotated[Path | None, option("FILE", "Keep the record here, finished or not.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the same dice and bots again.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play at the terminal, against bots or each other."""
    from gunslick.cli.autosave import Keeper, keep_the_original

    names = None if seats is None else seating.split(seats)
    given = {"rules": rules, "partners": partners, "money": money, "scenario": scenario}
    timeline = _set_up(game.strip().lower(), {k: v for k, v in given.items() if v}, names, load)
    names = names or [YOU, *["deputy"] * (len(timeline.game.seats) - 1)]
    if save:
        check_output(save, force=force or same_file(save, load))
        if load and same_file(save, load):
            keep_the_original(load)
    # With --json nothing else may reach standard output, not even what a user's bot prints.
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        players = seating.assign(names, timeline.game.seats, (YOU, *timeline.game.bots))
        terminal, keeper = Terminal(timeline, players), Keeper(timeline, save, names)
        rng = random.SystemRandom() if seed is None else random.Random(seed)

        def keep() -> None:
            if save or terminal.person_moved:
                keeper.keep()

        try:
            terminal.play(rng, before_waiting=keep)
        finally:
            keeper.close(played=terminal.person_moved)
    if as_json:
        print_json(standing(timeline, None))


def _set_up(
    game: str, options: dict[str, Any], names: list[str] | None, load: Path | None
) -> Timeline[Any]:
    if load is None:
        check_flags(game, options)
        if game == "slade" and names:
            if len(names) not in SLADE_SEATS:
                raise GunslickError(f"--seats: This game has 2, 3 or 4 seats, not {len(names)}")
            options["players"] = len(names)
        return Timeline(catalog.set_up(game, options, may_open_files=True))
    if options:
        raise GunslickError(f"--{min(options)}: A record brings its own options")
    timeline = catalog.open_record(load)
    if timeline.game.name != game:
        raise GunslickError(f"{load}: This is a record of {timeline.game.name}, not of {game}")
    return timeline
