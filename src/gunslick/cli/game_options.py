"""The game, and those of its options that `play` and `simulate` both take as flags."""

from collections.abc import Mapping
from typing import Annotated

import typer

from gunslick.cli import completion
from gunslick.cli.shared import option
from gunslick.core.errors import GunslickError

GameName = Annotated[
    str, typer.Argument(help="slade or showdown.", autocompletion=completion.games)
]
Preset = Annotated[
    str | None, option("PRESET", "Slade: slade, quick or maedn.", autocompletion=completion.presets)
]
Partners = Annotated[bool, typer.Option("--partners", help="Slade: two teams.")]
Money = Annotated[bool, typer.Option("--money", help="Slade: play for the pot.")]

FLAGS = {"slade": {"rules", "partners", "money"}, "showdown": {"scenario"}}


def check_flags(game: str, options: Mapping[str, object]) -> None:
    if others := options.keys() - FLAGS.get(game.lower(), options.keys()):
        raise GunslickError(f"--{min(others)}: This is not an option of {game}")
