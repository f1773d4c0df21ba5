"""A scenario's background. It is held in the scenario, so that one file is the whole town."""

import base64
import re
import struct
from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING

from gunslick.core.wording import quoted

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

MAX_BYTES = 750_000  # a million letters of base64, which is half of a scenario's limit
MAX_SIDE = 4096
ADDRESS = re.compile(r"data:image/(?:jpeg|png|webp);base64,", re.IGNORECASE)
# What Pillow raises for a damaged file.
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)


def reader_for(data: bytes) -> "Callable[[BytesIO, str], ImageFile] | None":
    """If the data starts as a JPEG, a PNG or a WebP does."""
    from PIL import Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin  # noqa: F401

    # Not Image.open: it takes a damaged file for an unknown one, and its limit on pixels can only
    # be raised for the whole process.
    kinds = (Image.OPEN[kind] for kind in ("JPEG", "PNG", "WEBP"))
    return next((reader for reader, accepts in kinds if accepts and accepts(data)), None)


def opened(data: bytes) -> "ImageFile":
    """Only the header is read, so the caller can refuse the size before any pixel is unpacked."""
    if not (reader := reader_for(data)):
        raise ValueError("The picture is not a JPEG, a PNG or a WebP")
    try:
        return reader(BytesIO(data), "")
    except DAMAGE:
        raise ValueError("The picture is damaged or cut off") from None


def to_address(data: bytes, kind: str) -> str:
    return f"data:image/{kind.lower()};base64,{base64.b64encode(data).decode()}"


def to_bytes(address: str) -> bytes:
    """The picture's file. Its base64 may be wrapped over lines."""
    return base64.b64decode("".join(address.partition(",")[2].split()), validate=True)


def checked(address: str) -> str:
    if not ADDRESS.match(address.lstrip()):
        raise ValueError(
            "Should hold the picture itself, as 'data:image/jpeg;base64,...' (or png, or webp), "
            f"not {quoted(address[:100])}"
        )
    try:
        data = to_bytes(address)
    except ValueError:
        raise ValueError("The picture is damaged or cut off: this is not base64") from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"The picture has {len(data):,} bytes, and the limit is {MAX_BYTES:,}")
    picture = opened(data)
    if max(picture.size) > MAX_SIDE:
        raise ValueError(
            f"The picture is {picture.width:,} by {picture.height:,} pixels, "
            f"and the limit is {MAX_SIDE:,} a side"
        )
    return to_address(data, str(picture.format))
