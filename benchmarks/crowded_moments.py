"""Draws the most crowded moment of games between deputies in a real browser, and measures whether
it can be read.

python -m benchmarks.crowded_moments [GAMES] [FOLDER FOR THE PICTURES]
"""

import itertools
import statistics
import sys
import tempfile
from pathlib import Path

from tests.support import crowds
from tests.support.screen import Screen, launched
from tests.support.serving import Server

SIZES = {"desktop": (1280, 800), "phone": (390, 720)}


def main(games: int, pictures: Path | None) -> None:
    scenes = itertools.islice(itertools.cycle(crowds.scenes().items()), games)
    moments = [(name, *crowds.most_crowded(scene, n)) for n, (name, scene) in enumerate(scenes)]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), f"--limit=new_tables_per_hour={4 * games + 10}") as server,
        launched() as browser,
    ):
        for size, (width, height) in SIZES.items():
            screen, readings = Screen(browser, server.url, size), []
            screen.resize(width, height)
            for number, (name, record, seat) in enumerate(moments):
                crowds.sit_in(screen, record, seat)
                readings.append(crowds.read(screen, seat))
                for fault in readings[-1].faults:
                    print(f"{size}, game {number} ({name}): {fault}")
                if pictures:
                    screen.page.screenshot(path=pictures / f"{size}-{number:03}-{name}.png")
            print(f"{width}x{height}: {summary(readings)}; {len(screen.errors)} errors")


def summary(readings: list[crowds.Reading]) -> str:
    steps = [far for reading in readings for far in reading.steps_aside]
    seen = sum(reading.faces_in_view for reading in readings)
    return (
        f"{sum(bool(reading.faults) for reading in readings)} of {len(readings)} pictures have a "
        f"fault; of {len(steps)} men, {statistics.mean(far <= crowds.LOOSE for far in steps):.1%} "
        f"stand within an inch of their spots, and the farthest {max(steps):.1f}; "
        f"{sum(reading.named for reading in readings) / seen:.1%} of the {seen} in view are named"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, Path(sys.argv[2]) if sys.argv[2:] else None)
