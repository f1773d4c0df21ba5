"""A browser's storage as releases left it. A sample is never made anew."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pad import man
from tests.browser.workshop import enter, expect_town, saved

SAMPLES = Path(__file__).parent / "samples"


def restore(screen, sample):
    stored = json.loads((SAMPLES / sample).read_bytes()) | {"origin": screen.url.rstrip("/")}
    screen.context.set_storage_state({"cookies": [], "origins": [stored]})


@pytest.mark.journey
def test_old_drafts_and_an_old_game_on_the_pad_open(device):
    screen = device()
    restore(screen, "storage-1.json")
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


def test_a_draft_and_a_game_on_the_pad_of_format_2_open(device):
    screen = device()
    restore(screen, "storage-2.json")
    enter(screen)
    expect_town(screen, "The Noon Stage")
    town = saved(screen)
    assert (town["format"], town["rules"]["arrest"]) == (2, True)

    screen.page.goto(f"{screen.url}#/pad")
    expect(man(screen, "whip")).to_contain_text("aims at Slim")
