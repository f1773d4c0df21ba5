"""Firefox and WebKit do all that Chromium does, and lay it out alike.

Each run leaves its screenshots in pytest's temporary folder: give `--basetemp` to find them.
"""

from contextlib import contextmanager
from functools import cache

import pytest

from tests.engines import drivers, tour
from tests.engines.visitor import Visitor
from tests.support.screen import SIZES
from tests.support.serving import Server

pytestmark = pytest.mark.slow

# Engines measure letters a little differently, so a line may break elsewhere, and all below moves.
SLACK_PX, SLACK_SHARE = 24, 0.15
PICTURE_SLACK_PX = 3
UNSIZE_THE_CYLINDER = """() => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const { style } = rules.find((rule) => rule.selectorText === ".cylinder");
    style.width = style.height = "";
}"""


def differences(seen, usual):
    found = []
    for screen, boxes in usual.items():
        for part in sorted(boxes.keys() | seen[screen].keys()):
            box, model = seen[screen].get(part), boxes.get(part)
            if not (box and model and alike(box, model, part.startswith(("svg", "img")))):
                found.append(f"{screen}: {part} is at {box}, and in Chromium at {model}")
    return found


def alike(box, model, picture):
    """Each is x, y, width and height. A picture holds no running text, so its size must match."""
    slack = [SLACK_PX + SLACK_SHARE * length for length in model]
    if picture:
        slack[2:] = [PICTURE_SLACK_PX + SLACK_SHARE * length for length in model[2:]]
    return all(abs(a - b) <= most for a, b, most in zip(box, model, slack, strict=True))


@pytest.fixture(scope="module")
def visiting(tmp_path_factory):
    @contextmanager
    def visit(engine, size):
        folder = tmp_path_factory.mktemp(f"{engine}-{size}-")
        (home := folder / "browser").mkdir()
        with Server(folder) as server, getattr(drivers, engine)(home) as driver:
            yield Visitor(driver, server.url, SIZES[size]["viewport"], folder), server

    return visit


@pytest.fixture(scope="module")
def toured(visiting):
    @cache
    def boxes(engine, size):
        with visiting(engine, size) as (visitor, server):
            tour.everywhere(visitor, server)
        return visitor.seen

    return boxes


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
@pytest.mark.parametrize(  # one worker a size, so that Chromium makes each tour once
    "size", [pytest.param(size, marks=pytest.mark.xdist_group(size)) for size in SIZES]
)
def test_every_screen_works_and_is_laid_out_as_in_chromium(toured, engine, size):
    usual = toured("chromium", size)
    found = differences(toured(engine, size), usual)
    assert not found, "\n".join(found)


def test_the_comparison_catches_a_drawing_without_a_size(visiting):
    seen = {}
    for engine in ("chromium", "webkit"):
        with visiting(engine, "phone") as (visitor, _):
            visitor.call(UNSIZE_THE_CYLINDER)
            tour.sit_down(visitor, "showdown")
            visitor.sees(".cylinder")
            visitor.look("town")
        seen[engine] = visitor.seen
    assert any("svg .cylinder" in line for line in differences(seen["webkit"], seen["chromium"]))
