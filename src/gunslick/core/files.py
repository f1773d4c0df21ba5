"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gunslick.core.errors import GunslickError

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What word processors put in: curly quotes and dashes.
LOOKALIKES = ("Pi", "Pf", "Pd")
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise GunslickError(f"The file cannot be read: {cause_of(error)}") from None
    if len(data) > limit:
        raise GunslickError(f"The file is larger than the limit of {limit // 1_000_000} MB")
    return data


def decode(data: bytes) -> str:
    """Text in any encoding that editors save in, with plain line ends."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not text.strip():
            raise GunslickError("The file is empty")
        return text.replace("\r\n", "\n").replace("\r", "\n")
    raise GunslickError("The file is not text, or is cut off in the middle of a letter")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    # Our formats begin with an ASCII character, which gives unmarked UTF-16 away.
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]


def odd_letter(text: str, line: int, column: int) -> str:
    """A word on the letter that a parser stopped at, if it only looks like the right one."""
    letter = text.split("\n")[line - 1][column - 1 : column]
    if not letter or unicodedata.category(letter) not in LOOKALIKES or letter.isascii():
        return ""
    return f"; a {unicodedata.name(letter).lower()} stands there, where a plain one must"


def write_text(path: Path, text: str) -> None:
    try:
        data = text.encode()
    except UnicodeEncodeError as error:
        raise unwritable(path, error) from None
    write_bytes(path, data)


def write_bytes(path: Path, data: bytes) -> None:
    try:
        with replacing(path) as draft, draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then replaces the file: a crash leaves the old one or the new one."""
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unwritable(path: Path, error: Exception) -> GunslickError:
    return GunslickError(f"{path}: The file cannot be written: {cause_of(error)}")


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
