"""A print kit's time and memory, each in a process of its own: python -m benchmarks.kit_limits"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from gunslick.core.game import Json
from gunslick.showdown.adapters.kit import showdown_kit
from gunslick.showdown.rules.ground import MAX_SEGMENTS
from gunslick.showdown.scenario import picture, reading
from tests.printing import towns


def at_the_limits(*, with_a_picture: bool) -> Json:
    """48 men of 20 cards, 8,000 segments and 500 zones, on a table of 6 by 8 feet."""
    town: Json = towns.crowded(cards=20)
    town["table"] = {"width": 72, "height": 96}
    town["walls"] = [
        {"points": [[1 + n % 100 * 0.7, 14 + n // 100], [1.4 + n % 100 * 0.7, 14.4 + n // 100]]}
        for n in range(MAX_SEGMENTS)
    ]
    town["zones"] += [
        {"name": f"Pond {n}", "look": "water", "rect": [n / 10, 14, 22 + n / 10, 96]}
        for n in range(499)
    ]
    return town | ({"picture": towns.halves(picture.MAX_SIDE)} if with_a_picture else {})


CASES = {
    "gunslick": lambda: "gunslick",
    "at the limits": lambda: at_the_limits(with_a_picture=False),
    "with the largest picture": lambda: at_the_limits(with_a_picture=True),
}


def measure(case: str) -> str:
    scenario = reading.find(CASES[case](), may_open_files=False)
    start = time.process_time()
    kit = showdown_kit(scenario, "a4")
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return (
        f"{kit.pages} pages, {len(kit.pdf) / 1e6:.1f} MB, {seconds:.1f} s, {megabytes:.0f} MB peak"
    )


def main() -> None:
    for name in CASES:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            print(f"{name}: {process.submit(measure, name).result()}")


if __name__ == "__main__":
    main()
