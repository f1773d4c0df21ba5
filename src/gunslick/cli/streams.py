"""The standard streams, made safe for any console and any pipe."""

import errno
import io
import os
import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any, TextIO

import typer


def prepare() -> None:
    """No letter may stop a game, and nor may a stream that a service was started without."""
    sys.stdout, sys.stderr = sys.stdout or _nowhere(), sys.stderr or _nowhere()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    _tell_of_encodings()


def complain(words: object) -> None:
    try:
        typer.echo(f"gunslick: {words}", err=True)
    except OSError:  # the exit status must still tell
        give_up(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def give_up(stream: TextIO) -> None:
    """Python would otherwise complain again when it flushes on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


def _tell_of_encodings() -> None:
    """The warning of `core.files`, as one plain line however often the file is read."""
    tell_once, usual = cache(complain), warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *more: Any, **named: Any) -> None:
        if category is UnicodeWarning:
            tell_once(str(message))
        else:
            usual(message, category, *more, **named)

    warnings.simplefilter("always", UnicodeWarning)
    warnings.showwarning = show
