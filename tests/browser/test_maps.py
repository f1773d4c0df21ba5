from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from gunslick.showdown.workshop.maps import import_map
from tests.browser.checks import assert_fit_for_all, downloaded
from tests.server.client import eventually
from tests.showdown.workshop.charts import chart, line, painted, portal

PORTALS = [portal((10, 2), (10, 4)), portal((10, 6), (10, 8), closed=False)]
MAP = chart((20, 20), [line((10, 0), (10, 12))], PORTALS, image=painted(colour="navy"))


def assert_drawn(screen):
    page = screen.page
    expect(page.locator(".stage .door")).to_have_count(1)
    expect(page.locator(".stage .pane")).to_have_count(1)
    x, y = screen.spot([0.3, 0.3])  # far from the men, the gold and the exit
    corner = {"x": x, "y": y, "width": 1, "height": 1}

    def colour():
        return Image.open(BytesIO(page.screenshot(clip=corner))).convert("RGB").getpixel((0, 0))

    eventually(lambda: colour() == pytest.approx((0, 0, 128), abs=5))


def test_the_table_and_the_replay_draw_the_picture_under_the_town(device):
    screen = device(sight=False)
    screen.sit_down("showdown", options={"scenario": import_map(MAP).document})
    assert_drawn(screen)
    assert_fit_for_all(screen)
    screen.press("Menu")
    saved = downloaded(screen, "Save the record")
    screen.page.goto(screen.url)
    with screen.page.expect_file_chooser() as chooser:
        screen.press("Open a record")
    chooser.value.set_files(saved)
    assert_drawn(screen)
