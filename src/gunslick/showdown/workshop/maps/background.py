"""A map's picture, shrunk until a scenario can hold it."""

import base64
import math
import threading
from contextlib import closing
from io import BytesIO

from PIL import Image

from gunslick.core import memory
from gunslick.core.errors import BadScenario
from gunslick.core.wording import quoted
from gunslick.showdown.scenario import picture

# Pillow holds a WebP four times over while it unpacks one, and can unpack a JPEG smaller.
BYTES_A_PIXEL = {"JPEG": 1, "PNG": 4, "WEBP": 16}
OTHER_BYTES = 200_000_000  # for the libraries, the file and the shrunken picture
MAX_PIXELS = {"JPEG": 150_000_000, "PNG": 150_000_000, "WEBP": 70_000_000}
MAX_SIDE = 32_000
LONGEST_SIDE = 2560
# Under the scenario's own limit, so that the file still opens if an editor saves it as UTF-16.
MOST_BYTES = 500_000
QUALITY = 80
STRIP_ROWS = 256
SAND = "#d8b476"
LONGEST_PATH = 2048

_one_at_a_time = threading.Lock()  # a server's memory must not grow with its visitors


def background(image: object, table: tuple[int, int], notes: list[str]) -> str | None:
    """A picture that is missing or broken only earns a note; one past the limit is refused."""
    if not image or not isinstance(image, str):
        notes.append("The map has no picture, so the town stands on bare sand.")
        return None
    data = b""
    try:
        source = picture.opened(data := _unpacked(image))
    except ValueError as error:
        notes.append(f"{error}{_or_memory(data)}, so the town stands on bare sand.")
        return None
    most = MAX_PIXELS[str(source.format)]
    if source.width * source.height > most or max(source.size) > MAX_SIDE:
        raise BadScenario(
            f"image: The picture is {source.width:,} by {source.height:,} pixels, and the limit "
            f"for a {source.format} is {most:,} in all and {MAX_SIDE:,} a side; "
            "export the map with fewer pixels to a square"
        )
    stretched = not math.isclose(source.width / source.height, table[0] / table[1], rel_tol=0.02)
    try:
        with _one_at_a_time, closing(source):
            needed = OTHER_BYTES + source.width * source.height * BYTES_A_PIXEL[str(source.format)]
            if needed > memory.free():  # or the system would kill us without a word
                raise MemoryError
            small = _reduced(source)
    except picture.DAMAGE as error:
        if memory.ran_out(error):
            raise
        cause = f"The picture is damaged or cut off{_or_memory(data)}"
        notes.append(f"{cause}, so the town stands on bare sand.")
        return None
    if stretched:
        notes.append("The picture has another shape than the map, and is stretched to fit.")
    return picture.to_address(_packed(small), "webp")


def _or_memory(data: bytes) -> str:
    """The WebP library has one error for both."""
    return ", or too large for the memory that is free" if data[8:12] == b"WEBP" else ""


def _unpacked(image: str) -> bytes:
    letters = image.partition(",")[2] if image.startswith("data:") else image
    try:
        return base64.b64decode("".join(letters.split()), validate=True)
    except ValueError:
        if len(image) > LONGEST_PATH:
            raise ValueError("The picture is damaged or cut off") from None
        raise ValueError(f"The map only names its picture, {quoted(image)}") from None


def _reduced(source: Image.Image) -> Image.Image:
    """Strip by strip, since changing the mode of the whole would take its memory again."""
    source.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG can be unpacked smaller
    factor = max(1, max(source.size) // LONGEST_SIDE)
    small = Image.new("RGB", [math.ceil(side / factor) for side in source.size], SAND)
    rows = STRIP_ROWS * factor
    for top in range(0, source.height, rows):
        strip = source.crop((0, top, source.width, min(top + rows, source.height)))
        if strip.mode == "I;16":  # which would be clipped to white
            strip = strip.point(lambda grey: grey / 256)
        strip = strip.convert("RGBA").reduce(factor)
        small.paste(strip, (0, top // factor), strip)
    return small


def _packed(small: Image.Image) -> bytes:
    side = min(LONGEST_SIDE, max(small.size))
    while True:
        small.thumbnail((side, side), Image.Resampling.LANCZOS)
        small.save(file := BytesIO(), "webp", quality=QUALITY, method=2)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
        side = int(side * 0.95 * math.sqrt(MOST_BYTES / file.tell()))
