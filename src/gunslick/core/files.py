"""Reading files as people save them, and writing files whole or not at all."""

import errno
import json
import os
import secrets
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from gunslick.core.errors import GunslickError, SystemFailed

T = TypeVar("T")

WESTERN = "cp1252"
SAVE_AS_UTF8 = "save it as UTF-8"
NOT_UNICODE = (
    "The file is not Unicode, and was read as Windows-1252 (Western). "
    f"If any letters look wrong, {SAVE_AS_UTF8} and open it again."
)
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
DISK_TROUBLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """Of a text file. Every command and function reads through here, and so warns alike."""
    data = read_binary(path, limit)
    if note := encoding_note(data):
        warnings.warn(f"{path}: {note}", UnicodeWarning, stacklevel=2)
    return data


def read_binary(path: str | os.PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise GunslickError(f"The file cannot be read: {cause_of(error)}") from None
    if len(data) > limit:
        raise GunslickError(f"The file is larger than the limit of {limit // 1_000_000} MB")
    return data


def decode(data: bytes) -> str:
    """Text in Unicode or Windows-1252, with plain line ends."""
    text, _ = _decoded(data)
    if not text.strip():
        raise GunslickError("The file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_note(data: bytes) -> str | None:
    """What to tell the user of a file that is text, but not Unicode."""
    try:
        return NOT_UNICODE if _decoded(data)[1] == WESTERN else None
    except GunslickError:
        return None


def _decoded(data: bytes) -> tuple[str, str]:
    # JSON's rule serves TOML too: a byte-order mark, or the zeros round a first ASCII letter.
    unicode = json.detect_encoding(data)
    try:
        return data.decode(unicode), unicode
    except UnicodeDecodeError:
        if unicode != "utf-8":
            raise GunslickError(
                "The file is not text, or is cut off in the middle of a letter"
            ) from None
    try:
        return data.decode(WESTERN), WESTERN
    except UnicodeDecodeError:
        raise GunslickError(
            f"The file is not text in Unicode or Windows-1252; if it is text, {SAVE_AS_UTF8}"
        ) from None


def parse(data: bytes, parser: Callable[[str], T]) -> T:
    """The file through a parser that raises our errors."""
    text = decode(data)
    try:
        try:
            return parser(text)
        except GunslickError:
            if NO_BREAK_SPACE not in text:  # as when it is copied from a web page
                raise
            return parser(text.replace(NO_BREAK_SPACE, " "))
    except GunslickError as error:
        if not encoding_note(data):
            raise
        # Half of a Japanese or Chinese letter can read as a backslash.
        raise GunslickError(f"{error}. The file is not Unicode either: {SAVE_AS_UTF8}") from None


def write_text(path: Path, text: str) -> None:
    try:
        data = text.encode()
    except UnicodeEncodeError as error:
        raise unwritable(path, error) from None
    write_bytes(path, data)


def write_bytes(path: Path, data: bytes) -> None:
    try:
        with replacing(path) as temporary, temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary file that then replaces the path: a crash leaves the old file or the new one."""
    temporary = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def unwritable(path: Path, error: Exception) -> GunslickError:
    return failure(error, f"{path}: The file cannot be written: {cause_of(error)}")


def failure(error: Exception, message: str) -> GunslickError:
    """A full or broken disk is the system's fault, and a wrong path the user's."""
    by_sqlite = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR"))
    by_the_disk = by_sqlite or getattr(error, "errno", None) in DISK_TROUBLE
    return SystemFailed(message) if by_the_disk else GunslickError(message)


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
