"""Who plays which seat, as `--seats` gives it."""

import importlib
import sys
from collections.abc import Collection
from pathlib import Path

from gunslick.core.errors import GunslickError
from gunslick.core.match import Bot
from gunslick.core.wording import listed, quoted, unknown


def split(seats: str) -> list[str]:
    return [name.strip() for name in seats.split(",")]


def assign(
    names: list[str], seats: tuple[str, ...], known: Collection[str]
) -> dict[str, str | Bot]:
    if len(names) != len(seats):
        raise GunslickError(
            f"--seats: This game has {len(seats)} seats ({listed(seats)}), not {len(names)}"
        )
    return {seat: _player(name, known) for seat, name in zip(seats, names, strict=True)}


def _player(name: str, known: Collection[str]) -> str | Bot:
    if ":" in name:
        return _own_bot(name)
    if name.lower() not in known:
        raise GunslickError(f"--seats: {unknown('player', name, known)}")
    return name.lower()


def _own_bot(name: str) -> Bot:
    module, _, function = name.partition(":")
    # An installed command, unlike `python`, does not look in the current folder by itself.
    sys.path.append(str(Path.cwd()))
    try:
        bot: Bot = getattr(importlib.import_module(module), function)
    except Exception as error:  # whatever the user's module does wrong
        cause = f"{type(error).__name__}: {error}"
        raise GunslickError(f"--seats: {quoted(name)} cannot be loaded ({cause})") from None
    if not callable(bot):
        raise GunslickError(f"--seats: {quoted(name)} is not a function bot(view, legal, rng)")
    return bot
