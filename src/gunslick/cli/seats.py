"""Who plays which seat, as `--seats` gives it."""

from collections.abc import Sequence

from gunslick.core.bot_names import read_name
from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.match import Bot
from gunslick.core.own_bots import load_bot
from gunslick.core.wording import listed


def split(seats: str) -> list[str]:
    return [name.strip() for name in seats.split(",")]


def assign(names: list[str], seats: tuple[str, ...], known: Sequence[str]) -> dict[str, str | Bot]:
    if len(names) != len(seats):
        raise GunslickError(
            f"--seats: This game has {len(seats)} seats ({listed(seats)}), not {len(names)}"
        )
    return {seat: _player(name, known) for seat, name in zip(seats, names, strict=True)}


def _player(name: str, known: Sequence[str]) -> str | Bot:
    if ":" in name:
        with reported_as(GunslickError, "--seats"):
            return load_bot(name)
    with reported_as(GunslickError, "--seats"):
        return read_name(name, known, "player")
