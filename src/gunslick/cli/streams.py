"""The standard streams, made safe for any console and any pipe."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from pathlib import Path
from typing import TextIO

PLAIN_SIGNS = {"−": "-", "–": "-", "±": "+/-", "×": "x", "‘": "'", "’": "'", "“": '"', "”": '"'}  # noqa: RUF001
PLAINLY = "gunslick_plainly"
# Typer takes a stream that calls itself ASCII for a mistake, and would send it UTF-8.
SEVEN_BITS = "gunslick_seven_bits"


def prepare() -> None:
    """No letter may stop a game, and nor may a stream that a service was started without."""
    codecs.register_error(PLAINLY, _plainly)
    codecs.register(_seven_bits)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    sys.stdout, sys.stderr = _tolerant(sys.stdout), _tolerant(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def give_up(stream: TextIO) -> None:
    """Python would otherwise complain again when it flushes on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _tolerant(stream: TextIO | None) -> TextIO:
    stream = stream or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if isinstance(stream, io.TextIOWrapper):
        is_ascii = codecs.lookup(stream.encoding).name == "ascii"
        stream.reconfigure(encoding=SEVEN_BITS if is_ascii else None, errors=PLAINLY)
    return stream


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """A letter that the console lacks loses its accent. Failing that, it is a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    parts = PLAIN_SIGNS.get(letter) or unicodedata.normalize("NFKD", letter)
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare if bare.isascii() else "?", error.start + 1


def _seven_bits(name: str) -> codecs.CodecInfo | None:
    if name != SEVEN_BITS:
        return None
    same = codecs.lookup("ascii")
    return codecs.CodecInfo(
        same.encode, same.decode, incrementalencoder=same.incrementalencoder, name=name
    )
