"""Errors whose message is meant for the user, and is shown as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class GunslickError(ValueError):
    """Bad input of any kind."""

    labelled = ""  # the same for a page, where fields have labels and not keys, if that differs


class IllegalMove(GunslickError):
    """The rules refuse a move. Nothing has changed."""


class BadOptions(GunslickError):
    """No game can be set up with these options."""


class BadScenario(BadOptions):
    """A scenario cannot be read or played."""


class BadRecord(GunslickError):
    """A record is damaged, or was written by a newer release."""


class SystemFailed(GunslickError):
    """The input was good, but the disk is full or broken, or memory ran out."""


@contextmanager
def reported_as(kind: type[GunslickError], place: object = None) -> Iterator[None]:
    """Re-raise our errors as `kind`, with the file or field in front of the cause."""
    try:
        yield
    except GunslickError as error:
        placed = kind(str(error) if place is None else f"{place}: {error}")
        placed.labelled = error.labelled
        raise placed from None
