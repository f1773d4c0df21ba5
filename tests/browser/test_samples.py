"""A browser's storage as the first release left it. The sample is never made anew."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.workshop import enter, expect_town, saved

SAMPLE = Path(__file__).parent / "samples" / "storage-1.json"


@pytest.mark.journey
def test_old_drafts_and_an_old_game_on_the_pad_open(device):
    screen = device()
    stored = json.loads(SAMPLE.read_bytes()) | {"origin": screen.url.rstrip("/")}
    screen.context.set_storage_state({"cookies": [], "origins": [stored]})
    enter(screen)
    expect_town(screen, "Red Mesa")
    town = saved(screen)
    assert town["picture"].startswith("data:image/png")
    assert [zone["name"] for zone in town["zones"]] == ["Trail", "Pasture", "Pond", "Jetty"]
    screen.press("Open")
    screen.press("Dry Gulch")
    expect_town(screen, "Dry Gulch")

    screen.page.goto(f"{screen.url}#/pad")
    expect(screen.page.locator(".day")).to_contain_text("311 cards to sundown")
    expect(screen.page.locator(".news")).to_contain_text("Jim Blue")
