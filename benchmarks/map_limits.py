"""The CPU time and memory of `gunslick scenario import`, at its limits and past them."""

import base64
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from gunslick.showdown.workshop.maps import MAX_BYTES
from gunslick.showdown.workshop.maps.background import MAX_PIXELS
from tests.showdown.workshop.charts import chart, line, painted, rooms, street


def grainy(side: int) -> str:
    """Noise, which no format can pack."""
    pixels = np.random.default_rng(1).integers(0, 256, (side, side, 3), np.uint8)
    Image.fromarray(pixels).save(file := BytesIO(), "png", compress_level=0)
    return base64.b64encode(file.getvalue()).decode()


def vast(kind: str, more: int = 0) -> bytes:
    side = int(MAX_PIXELS[kind] ** 0.5) + more
    return chart((40, 40), image=painted((side, side), kind))


def lattice(count: int) -> bytes:
    """Walls from edge to edge, each of which crosses half of the others."""
    steps = [2 * n + 1 for n in range(count // 2)]
    walls = [line((n, 0), (n, 340)) for n in steps] + [line((0, n), (340, n)) for n in steps]
    return chart((360, 360), walls)


CASES: dict[str, Callable[[], bytes]] = {
    "a street of six houses": lambda: chart(**street(), image=painted((3800, 2800))),
    "63 MB, 7,690 segments": lambda: chart(**rooms(31, 31), image=grainy(3950), **objects()),
    "360 by 360 inches, 900 rooms": lambda: chart(**rooms(30, 30, side=12)),
    "a PNG of 150 million pixels": lambda: vast("PNG"),
    "a JPEG of 150 million pixels": lambda: vast("JPEG"),
    "a WebP of 70 million pixels": lambda: vast("WEBP"),
    "300,000 points, cropped away": lambda: chart(walls=[outside(300_000)]),
    "19,600 crossings": lambda: lattice(280),
    "past: 65 MB": lambda: chart().ljust(MAX_BYTES + 1_000_000),
    "past: 20 million values": lambda: b'{"lights": [' + b"[]," * 20_000_000,
    "past: pixels": lambda: vast("PNG", more=1),
    "past: 300,000 segments": lambda: chart((360, 360), [scribble(300_000)]),
    "past: crossings": lambda: chart(
        (360, 360),
        [line((n / 10, y), (360 - n / 10, 360 - y)) for n in range(2800) for y in (0, 9)],
    ),
}


def objects() -> dict[str, object]:
    corners = [(x, y) for x in range(1, 124, 4) for y in range(1, 124, 4)]
    return {"objects_line_of_sight": [line((x, y), (x + 0.5, y), (x, y + 0.5)) for x, y in corners]}


def outside(points: int) -> list[dict[str, float]]:
    return line(*((20 + n % 500, n // 500) for n in range(points)))


def scribble(points: int) -> list[dict[str, float]]:
    return line(*(((n % 600) / 2, (n // 600) / 2) for n in range(points)))


def measure(source: Path) -> tuple[float, float, str]:
    """CPU seconds, peak megabytes, and the last thing that the command said."""
    command = [sys.executable, "-m", "gunslick", "scenario", "import", source.name]
    before, peak = os.times(), 0
    with psutil.Popen(
        [*command, "--out", "town.toml", "--force"],
        cwd=source.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
        said = process.stdout.read().splitlines()[-1]
    return sum(os.times()[2:4]) - sum(before[2:4]), peak / 1e6, said


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "map.uvtt")
        for name, make in CASES.items():
            size = source.write_bytes(make())
            seconds, megabytes, said = measure(source)
            print(f"{name:32} {size / 1e6:5.1f} MB {seconds:5.1f} s {megabytes:6.0f} MB  {said}")


if __name__ == "__main__":
    main()
