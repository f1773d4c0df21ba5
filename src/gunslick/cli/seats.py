"""Who plays which seat, as `--seats` gives it."""

from collections.abc import Collection

from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.match import Bot
from gunslick.core.own_bots import load_bot
from gunslick.core.wording import listed, unknown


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
        with reported_as(GunslickError, "--seats"):
            return load_bot(name)
    if name.lower() not in known:
        raise GunslickError(f"--seats: {unknown('player', name, known)}")
    return name.lower()
